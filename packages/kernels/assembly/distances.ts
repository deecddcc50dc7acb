import { Ints, Shorts } from './arrays';
import { squaredDistances } from './pairs';

/** Adds one user's products with everyone, for two terms at once. `column` holds both terms' amounts for each user. */
function addProducts(products: Ints, column: Ints, user: i32, stride: i32): void {
  const own = i32x4.splat(column[user]);
  for (let other = 0; other < stride; other += 8) {
    products.setFour(other, i32x4.add(products.four(other), i32x4.dot_i16x8_s(own, column.four(other))));
    products.setFour(other + 4, i32x4.add(products.four(other + 4), i32x4.dot_i16x8_s(own, column.four(other + 4))));
  }
}

/**
 * Fills a matrix with `unit - productScale × (dot product of terms) - (nearness - falloff × log2(1 + km))`.
 * `columns` is one array of `stride` entries for each pair of terms. `points` is all x, then all y, then all z.
 */
export function fillDistances(
  matrix: Shorts,
  size: i32,
  stride: i32,
  columns: Ints,
  columnCount: i32,
  points: Ints,
  products: Ints,
  unit: f32,
  productScale: f32,
  nearness: f32,
  falloff: f32,
): void {
  // Constants are read from memory: V8 would otherwise rebuild each of them on every turn of the loop.
  const constants = changetype<Ints>(memory.data(160, 16));
  constants.setFour(0, f32x4.splat(1));
  constants.setFour(4, i32x4.splat(0x007fffff));
  constants.setFour(8, f32x4.splat(LOG_CUBIC));
  constants.setFour(12, f32x4.splat(LOG_SQUARE));
  constants.setFour(16, f32x4.splat(LOG_LINEAR));
  constants.setFour(20, f32x4.splat(LOG_CONSTANT - EXPONENT_BIAS));
  constants.setFour(24, f32x4.splat(ROUNDER));
  const one = constants.four(0);
  const mantissaBits = constants.four(4);

  for (let user = 0; user < size; user++) {
    memory.fill(changetype<usize>(products), 0, stride << 2);
    for (let column = 0; column < columnCount; column++) {
      if (columns[column * stride + user] !== 0) addProducts(products, columns.from(column * stride), user, stride);
    }
    const x = i32x4.splat(points[user]);
    const y = i32x4.splat(points[stride + user]);
    const z = i32x4.splat(points[2 * stride + user]);
    for (let other = 0; other < stride; other += 4) {
      const km = f32x4.sqrt(inline.always(squaredDistances(points, stride, other, x, y, z)));
      const reach = f32x4.add(km, one);
      // log2 is the float's exponent plus a cubic in its mantissa.
      const mantissa = v128.or(v128.and(reach, mantissaBits), one);
      let log = f32x4.add(f32x4.mul(mantissa, constants.four(8)), constants.four(12));
      log = f32x4.add(f32x4.mul(log, mantissa), constants.four(16));
      log = f32x4.add(f32x4.mul(log, mantissa), constants.four(20));
      log = f32x4.add(log, f32x4.convert_i32x4_s(i32x4.shr_u(reach, 23)));
      const near = f32x4.sub(f32x4.splat(nearness), f32x4.mul(log, f32x4.splat(falloff)));
      // An unknown home is NaN, which equals nothing, and so scores 0.
      const spatial = v128.and(near, f32x4.eq(km, km));
      const alike = f32x4.mul(f32x4.convert_i32x4_s(products.four(other)), f32x4.splat(productScale));
      const distance = f32x4.sub(f32x4.sub(f32x4.splat(unit), alike), spatial);
      products.setFour(other, i32x4.sub(f32x4.add(distance, constants.four(24)), constants.four(24)));
    }
    const row = matrix.from(user * stride);
    for (let other = 0; other < stride; other += 8) {
      row.setEight(other, i16x8.narrow_i32x4_s(products.four(other), products.four(other + 4)));
    }
    row[user] = 0;
  }
}

// A minimax cubic for log2 on [1, 2), good to 0.0007.
const LOG_CUBIC: f32 = 0.15824871;
const LOG_SQUARE: f32 = -1.051875;
const LOG_LINEAR: f32 = 3.0478842;
const LOG_CONSTANT: f32 = -2.1536207;
const EXPONENT_BIAS: f32 = 127;
// Adding 1.5 × 2^23 leaves the nearest whole number in a float's low bits.
const ROUNDER: f32 = 12582912;
