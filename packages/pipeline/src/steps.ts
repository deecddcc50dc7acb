// What threads do for the pipeline.
export { cutArea } from './regions/cut-large.ts';
export { growBranches, searchBranch } from './regions/cut-vast.ts';
export { solveRegion } from './regions/solve-region.ts';
export { applyToParts } from './tasks/part-steps.ts';
