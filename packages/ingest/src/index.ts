export { readSummedInput, type SummedInput } from './blocks/read-summed.ts';
export { checkInput, type InputCheck } from './check/check.ts';
export { describeCheck } from './check/describe.ts';
export { type IdTables, readIdTablesAlone } from './lists/id-tables.ts';
export type { PairRows } from './lists/pairs.ts';
export { type Input, readInput, readVenueInput } from './network/read-network.ts';
export { readFreeDays } from './time/free-days.ts';
