export { fillDistances } from './distances';
export { findNearest } from './nearest';
export { addWhereAlike, barBeyond } from './pairs';
export { closestColumn, relax } from './paths';
export { addRow, exchangeRows } from './sums';
export { nextSwap, priceSwap } from './swaps';
