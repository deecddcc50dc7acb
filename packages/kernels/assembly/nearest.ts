import { Ints, Shorts } from './arrays';

/** Inserts into a sorted list, four places at a time and with no branch to mispredict. `list[-1]` is below every key. */
function insert(list: Ints, count: i32, key: i32): void {
  const keys = i32x4.splat(key);
  for (let rank = (count - 1) & ~3; rank >= 0; rank -= 4) {
    list.setFour(rank, i32x4.min_s(list.four(rank), i32x4.max_s(list.four(rank - 1), keys)));
  }
}

/**
 * Writes each user's `count` nearest others, nearest first. `count` is less than `size`, and every cost is less than
 * the largest 16-bit number. `work` has room for `count + 8` entries.
 */
export function findNearest(matrix: Shorts, size: i32, stride: i32, count: i32, nearest: Ints, work: Ints): void {
  // Keys are `cost << 16 | turn`, where `turn` counts from the start of the scan.
  const best = work.from(4);
  best[-1] = i32.MIN_VALUE;
  for (let user = 0; user < size; user++) {
    const row = matrix.from(user * stride);
    for (let rank = 0; rank < count + 4; rank++) best[rank] = i32.MAX_VALUE;
    // Each scan starts at the user, so that ties do not all go to the same few.
    const first = user & ~7;
    let worst = i16x8.splat(i16.MAX_VALUE);
    for (let turn = 0; turn < stride; turn += 8) {
      const block = first + turn < stride ? first + turn : first + turn - stride;
      let hits = i16x8.bitmask(i16x8.lt_s(row.eight(block), worst));
      if (hits === 0) continue;
      for (; hits !== 0; hits &= hits - 1) {
        const other = block + ctz(hits);
        if (other !== user && other < size) insert(best, count, (row[other] << 16) | (turn + ctz(hits)));
      }
      worst = i16x8.splat(<i16>(best[count - 1] >> 16));
    }
    for (let rank = 0; rank < count; rank++) nearest[user * count + rank] = (first + (best[rank] & 0xffff)) % stride;
  }
}
