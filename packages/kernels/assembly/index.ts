export { addProducts, clearRow, finishRow, scaleRow, subtractLogCurve, subtractRamp } from './distances';
export { mirror } from './mirror';
export { findNearest } from './nearest';
export { addWhereAlike, barBeyond, barDisjoint, barOutside } from './pairs';
export { closestColumn, relax } from './paths';
export { addField, lastPartner, lastTarget, seatingBytes, startSeating, swap } from './seating';
export { nextSwap, priceBestSwap, priceExchange } from './swaps';
