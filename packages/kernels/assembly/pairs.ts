// Passes over every pair of a matrix, by which rules change costs.
import { BARRED } from '../src/constants';
import { Ints, Shorts } from './arrays';

/** Adds `change` to the cost of each pair with equal labels that are not negative, up to `most`. A higher cost stays. */
export function addWhereAlike(matrix: Shorts, size: i32, stride: i32, labels: Ints, change: i32, most: i32): void {
  const changes = i16x8.splat(<i16>change);
  const highest = i16x8.splat(<i16>most);
  for (let user = 0; user < size; user++) {
    if (labels[user] < 0) continue;
    const own = i32x4.splat(labels[user]);
    const row = matrix.from(user * stride);
    for (let other = 0; other < stride; other += 8) {
      const alike = i16x8.narrow_i32x4_s(i32x4.eq(labels.four(other), own), i32x4.eq(labels.four(other + 4), own));
      const costs = row.eight(other);
      const changed = i16x8.min_s(i16x8.add_sat_s(costs, changes), highest);
      row.setEight(other, v128.bitselect(changed, costs, v128.andnot(alike, i16x8.gt_s(costs, highest))));
    }
    row[user] = 0;
  }
}

/** Bars each pair whose points, given as all x, then all y, then all z, lie further apart than `limit`. */
export function barBeyond(matrix: Shorts, size: i32, stride: i32, points: Ints, limit: f32): void {
  const limits = f32x4.splat(limit * limit);
  const bars = i16x8.splat(<i16>BARRED);
  for (let user = 0; user < size; user++) {
    const row = matrix.from(user * stride);
    const x = i32x4.splat(points[user]);
    const y = i32x4.splat(points[stride + user]);
    const z = i32x4.splat(points[2 * stride + user]);
    for (let other = 0; other < stride; other += 8) {
      const low = f32x4.gt(inline.always(squaredDistances(points, stride, other, x, y, z)), limits);
      const high = f32x4.gt(inline.always(squaredDistances(points, stride, other + 4, x, y, z)), limits);
      inline.always(barEight(row, other, low, high, bars));
    }
  }
}

/** Bars the pairs among eight whose lanes are set in `low` and `high`. */
function barEight(row: Shorts, first: i32, low: v128, high: v128, bars: v128): void {
  row.setEight(first, v128.bitselect(bars, row.eight(first), i16x8.narrow_i32x4_s(low, high)));
}

/** Bars each pair whose masks have no bit in common. */
export function barDisjoint(matrix: Shorts, size: i32, stride: i32, masks: Ints): void {
  const bars = i16x8.splat(<i16>BARRED);
  const none = i32x4.splat(0);
  for (let user = 0; user < size; user++) {
    const row = matrix.from(user * stride);
    const own = i32x4.splat(masks[user]);
    for (let other = 0; other < stride; other += 8) {
      const low = i32x4.eq(v128.and(masks.four(other), own), none);
      const high = i32x4.eq(v128.and(masks.four(other + 4), own), none);
      inline.always(barEight(row, other, low, high, bars));
    }
    row[user] = 0;
  }
}

/** Bars each pair of ranges, from `lows` to `highs`, that do not overlap. */
export function barOutside(matrix: Shorts, size: i32, stride: i32, lows: Ints, highs: Ints): void {
  const bars = i16x8.splat(<i16>BARRED);
  for (let user = 0; user < size; user++) {
    const row = matrix.from(user * stride);
    const from = i32x4.splat(lows[user]);
    const to = i32x4.splat(highs[user]);
    for (let other = 0; other < stride; other += 8) {
      const low = v128.or(i32x4.gt_s(lows.four(other), to), i32x4.lt_s(highs.four(other), from));
      const high = v128.or(i32x4.gt_s(lows.four(other + 4), to), i32x4.lt_s(highs.four(other + 4), from));
      inline.always(barEight(row, other, low, high, bars));
    }
  }
}

/** From one point, splatted, to four of `points`. */
export function squaredDistances(points: Ints, stride: i32, first: i32, x: v128, y: v128, z: v128): v128 {
  const dx = f32x4.sub(points.four(first), x);
  const dy = f32x4.sub(points.four(stride + first), y);
  const dz = f32x4.sub(points.four(2 * stride + first), z);
  return f32x4.add(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)), f32x4.mul(dz, dz));
}
