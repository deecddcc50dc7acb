// A row of a matrix of costs is started, lowered by each further similarity, and then rounded. Until then it holds floats.
// Only the entries up to the diagonal are worked out, and `mirror` copies the rest.
import { Ints, Shorts } from './arrays';
import { squaredDistances } from './pairs';

/** How many entries of the user's row are worked out: up to the diagonal, in eights. */
function lengthFor(user: i32): i32 {
  return (user + 8) & ~7;
}

export function clearRow(row: Ints, user: i32): void {
  memory.fill(changetype<usize>(row), 0, lengthFor(user) << 2);
}

/** Adds the user's dot products with everyone, as integers. `columns` has `stride` entries for each pair of terms. */
export function addProducts(row: Ints, stride: i32, user: i32, columns: Ints, columnCount: i32, negates: bool): void {
  const length = lengthFor(user);
  for (let pair = 0; pair < columnCount; pair++) {
    const column = columns.from(pair * stride);
    if (column[user] === 0) continue;
    const own = negates ? i16x8.neg(i32x4.splat(column[user])) : i32x4.splat(column[user]);
    for (let other = 0; other < length; other += 8) {
      row.setFour(other, i32x4.add(row.four(other), i32x4.dot_i16x8_s(own, column.four(other))));
      row.setFour(other + 4, i32x4.add(row.four(other + 4), i32x4.dot_i16x8_s(own, column.four(other + 4))));
    }
  }
}

/** Turns the products into floats of `top - scale × product`. */
export function scaleRow(row: Ints, user: i32, top: f32, scale: f32): void {
  const length = lengthFor(user);
  const tops = f32x4.splat(top);
  const scales = f32x4.splat(scale);
  for (let other = 0; other < length; other += 4) {
    row.setFour(other, f32x4.sub(tops, f32x4.mul(f32x4.convert_i32x4_s(row.four(other)), scales)));
  }
}

/** Lowers the row by `atZero - perDoubling × log2(1 + distance)`. `points` is all x, then all y, then all z. */
export function subtractLogCurve(row: Ints, stride: i32, user: i32, points: Ints, atZero: f32, perDoubling: f32): void {
  // Constants are read from memory: V8 would otherwise rebuild each of them on every turn of the loop.
  const constants = changetype<Ints>(memory.data(96, 16));
  constants.setFour(0, f32x4.splat(1));
  constants.setFour(4, i32x4.splat(0x007fffff));
  constants.setFour(8, f32x4.splat(LOG_CUBIC));
  constants.setFour(12, f32x4.splat(LOG_SQUARE));
  constants.setFour(16, f32x4.splat(LOG_LINEAR));
  constants.setFour(20, f32x4.splat(LOG_CONSTANT - EXPONENT_BIAS));
  const one = constants.four(0);
  const mantissaBits = constants.four(4);
  const top = f32x4.splat(atZero);
  const slope = f32x4.splat(perDoubling);
  const x = i32x4.splat(points[user]);
  const y = i32x4.splat(points[stride + user]);
  const z = i32x4.splat(points[2 * stride + user]);
  const length = lengthFor(user);
  for (let other = 0; other < length; other += 4) {
    const distance = f32x4.sqrt(inline.always(squaredDistances(points, stride, other, x, y, z)));
    const onePlus = f32x4.add(distance, one);
    // log2 is the float's exponent plus a cubic in its mantissa.
    const mantissa = v128.or(v128.and(onePlus, mantissaBits), one);
    let log = f32x4.add(f32x4.mul(mantissa, constants.four(8)), constants.four(12));
    log = f32x4.add(f32x4.mul(log, mantissa), constants.four(16));
    log = f32x4.add(f32x4.mul(log, mantissa), constants.four(20));
    log = f32x4.add(log, f32x4.convert_i32x4_s(i32x4.shr_u(onePlus, 23)));
    // An unknown point is NaN, which equals nothing, and so scores 0.
    const similarity = v128.and(f32x4.sub(top, f32x4.mul(log, slope)), f32x4.eq(distance, distance));
    row.setFour(other, f32x4.sub(row.four(other), similarity));
  }
}

/** Lowers the row by `atZero + change × min(1, gap)`. A value of NaN leaves it as it is. */
export function subtractRamp(row: Ints, user: i32, values: Ints, atZero: f32, change: f32): void {
  const own = i32x4.splat(values[user]);
  const starts = f32x4.splat(atZero);
  const changes = f32x4.splat(change);
  const ones = f32x4.splat(1);
  const length = lengthFor(user);
  for (let other = 0; other < length; other += 4) {
    const gap = f32x4.abs(f32x4.sub(values.four(other), own));
    const similarity = f32x4.add(starts, f32x4.mul(f32x4.pmin(gap, ones), changes));
    row.setFour(other, f32x4.sub(row.four(other), v128.and(similarity, f32x4.eq(gap, gap))));
  }
}

/** Rounds the row into the user's row of the matrix. */
export function finishRow(row: Ints, stride: i32, user: i32, matrix: Shorts): void {
  const constants = changetype<Ints>(memory.data(16, 16));
  constants.setFour(0, f32x4.splat(ROUNDER));
  const costs = matrix.from(user * stride);
  const length = lengthFor(user);
  for (let other = 0; other < length; other += 8) {
    const rounder = constants.four(0);
    const low = i32x4.sub(f32x4.add(row.four(other), rounder), rounder);
    const high = i32x4.sub(f32x4.add(row.four(other + 4), rounder), rounder);
    costs.setEight(other, i16x8.narrow_i32x4_s(low, high));
  }
  costs[user] = 0;
}

// A minimax cubic for log2 on [1, 2), good to 0.0007.
const LOG_CUBIC: f32 = 0.15824871;
const LOG_SQUARE: f32 = -1.051875;
const LOG_LINEAR: f32 = 3.0478842;
const LOG_CONSTANT: f32 = -2.1536207;
const EXPONENT_BIAS: f32 = 127;
// Adding 1.5 × 2^23 leaves the nearest whole number in a float's low bits.
const ROUNDER: f32 = 12582912;
