export { expandPattern } from '@convene/tables';
export { checkInput, type InputCheck } from './check/check.ts';
export { describeCheck } from './check/describe.ts';
export { type GroupRows, type Pairs, readGroups, readPairs } from './lists.ts';
export { readNetwork, readVenueNetwork } from './network/read-network.ts';
