// The two inner loops of a shortest-path search over the columns of an assignment.
import { FORBIDDEN, UNREACHED } from '../src/constants';
import { Ints, Shorts } from './arrays';

/**
 * Shortens the paths to all columns by way of one row: `base + costs + prices`. A column that is settled holds the
 * least integer in `lengths`, so nothing shortens it.
 */
export function relax(lengths: Ints, via: Ints, prices: Ints, costs: Shorts, stride: i32, base: i32, row: i32): void {
  const bases = i32x4.splat(base);
  const rows = i32x4.splat(row);
  const forbidden = i32x4.splat(FORBIDDEN);
  for (let column = 0; column < stride; column += 4) {
    const cost = costs.fourWidened(column);
    const length = i32x4.add(i32x4.add(cost, prices.four(column)), bases);
    const known = lengths.four(column);
    const shorter = v128.andnot(i32x4.lt_s(length, known), i32x4.eq(cost, forbidden));
    lengths.setFour(column, v128.bitselect(length, known, shorter));
    via.setFour(column, v128.bitselect(rows, via.four(column), shorter));
  }
}

/** The unsettled column with the shortest path, or -1 if none is reached. Of equals, one with room is best. */
export function closestColumn(lengths: Ints, room: Ints, stride: i32): i32 {
  // No path is negative, so as unsigned numbers the settled columns are the longest.
  let least = i32x4.splat(UNREACHED);
  for (let column = 0; column < stride; column += 4) least = i32x4.min_u(least, lengths.four(column));
  least = i32x4.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  least = i32x4.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  if (i32x4.extract_lane(least, 0) === UNREACHED) return -1;
  let closest = -1;
  for (let column = 0; column < stride; column += 4) {
    for (let hits = i32x4.bitmask(i32x4.eq(lengths.four(column), least)); hits !== 0; hits &= hits - 1) {
      closest = column + ctz(hits);
      if (room[closest] > 0) return closest;
    }
  }
  return closest;
}
