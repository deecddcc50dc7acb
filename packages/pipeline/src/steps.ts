// What threads do for the pipeline.
export { solveRegion } from './regions/solve-region.ts';
export { searchBranch } from './regions/top-cut.ts';
export { applyToParts } from './tasks/part-steps.ts';
