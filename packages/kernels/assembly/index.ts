export { finishRow, startRow, subtractLogCurve } from './distances';
export { mirror } from './mirror';
export { findNearest } from './nearest';
export { addWhereAlike, barBeyond } from './pairs';
export { closestColumn, relax } from './paths';
export { lastPartner, lastTarget, seatingBytes, startSeating, swap } from './seating';
export { nextSwap, priceBestSwap, priceExchange } from './swaps';
