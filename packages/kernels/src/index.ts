export { BARRED, FORBIDDEN, NO_SWAP } from './constants.ts';
export { CostBuilder, type LogCurve } from './cost-builder.ts';
export { CostMatrix } from './cost-matrix.ts';
export { withScratch } from './scratch.ts';
export { Seating } from './seating.ts';
export { ShortestPaths } from './shortest-paths.ts';
export { type Nearest, SwapOffers } from './swap-offers.ts';
