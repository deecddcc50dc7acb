export { findGroups, findRounds } from './find-groups.ts';
export { forecast } from './forecast.ts';
export type { Move } from './keep/moves.ts';
export { fittedNowhere } from './merge/reasons.ts';
export { planAreas } from './plan/areas.ts';
export { neighbourGraph } from './plan/neighbour-graph.ts';
export type { EarlierRun, Problem, Solution } from './problem.ts';
export { Run, type RunContext } from './run.ts';

export { type LinkList, linkList } from './tasks/cut-links.ts';
export type { StepInput } from './tasks/part-steps.ts';
