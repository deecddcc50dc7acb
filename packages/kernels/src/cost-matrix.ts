import { scratchInts, scratchShorts, simd, strideFor } from './simd.ts';

/** The cost of a pair that a hard rule refuses. It is one below the largest 16-bit number, which marks a forbidden pair in an assignment. */
export const BARRED = 32_766;

/** A barred pair stays barred, and no sum of prices makes another pair look so. */
function changed(cost: number, change: number): number {
  return cost === BARRED ? cost : Math.max(-BARRED, Math.min(BARRED - 1, cost + change));
}

/** The cost of each pair of a part's users, as small integers in scratch memory: symmetric, and 0 on the diagonal. */
export class CostMatrix {
  readonly stride: number;
  readonly cells: Int16Array;

  /** `unit` is the cost of a distance of 1. */
  constructor(
    readonly size: number,
    readonly unit: number,
  ) {
    this.stride = strideFor(size);
    this.cells = scratchShorts(size * this.stride);
  }

  at(a: number, b: number): number {
    return this.cells[a * this.stride + b];
  }

  /** Changes a pair's cost both ways, within what 16 bits hold. */
  add(a: number, b: number, cost: number): void {
    const total = changed(this.at(a, b), cost);
    this.cells[a * this.stride + b] = total;
    this.cells[b * this.stride + a] = total;
  }

  /** Changes the cost of every pair among `users`, a row at a time, which is far kinder to the cache than `add`. */
  addWithin(users: readonly number[], cost: number): void {
    const { cells, stride } = this;
    for (const user of users) {
      for (const other of users) cells[user * stride + other] = changed(cells[user * stride + other], cost);
      cells[user * stride + user] = 0;
    }
  }

  toAll(user: number, others: ArrayLike<number>): number {
    let total = 0;
    for (let at = 0; at < others.length; at++) total += this.cells[user * this.stride + others[at]];
    return total;
  }

  /** Each user's `count` cheapest others, cheapest first, as one row of `count` for each user. */
  nearest(count: number): Int32Array {
    const nearest = scratchInts(this.size * count);
    const work = scratchInts(count + 8);
    simd.findNearest(this.cells.byteOffset, this.size, this.stride, count, nearest.byteOffset, work.byteOffset);
    return nearest;
  }
}
