// Every run's summary needs this, so it is an entry of its own, which loads none of the rest of the package.

export { printable } from '../printable.ts';
export { LARGEST_JUDGED, type RuleReport, reportOnRules, rulesBrokenBy } from './rule-report.ts';
export { ruleLines } from './rule-text.ts';
export { verdictOnTables } from './table-verdict.ts';
