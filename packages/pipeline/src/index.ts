export { EmbeddedRunner, withEmbeddedRunner } from './embedded-runner.ts';
export { findGroups } from './find-groups.ts';
export { type DistanceFunction, type DistanceSummary, groupByFunction } from './group-by-distance.ts';
export * from './group-users.ts';
export { type Participants, participantsOf } from './input/participants.ts';
export { numberGroups } from './merge/numbering.ts';
export type { Placement } from './merge/result.ts';
export { planAreas } from './plan/areas.ts';
export { neighbourGraph } from './plan/neighbour-graph.ts';
export { type Problem, Run, type RunContext } from './run.ts';
export type { Batch, Runner } from './runner.ts';
export { type Bundling, type LinkList, linkList } from './tasks/cut-links.ts';
export { TASK_VERSION, taskVersionOf } from './tasks/format.ts';
/** @public For bench/scaling.js, which loads it by name. */
export { runTask } from './tasks/run-task.ts';
