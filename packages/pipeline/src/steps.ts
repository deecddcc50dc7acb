// What threads do for the pipeline.

export { cutCells, growBranches, linkBranch, searchBranch } from './regions/branch-steps.ts';
export { cutArea } from './regions/cut-large.ts';
export { solveRegion } from './regions/solve-region.ts';
export { applyToParts } from './tasks/part-steps.ts';
