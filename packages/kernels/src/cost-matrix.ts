import { BARRED } from './constants.ts';
import type { Address } from './exports.ts';
import { pointsByAxis, scratchInts, scratchShorts, simd, strideFor } from './scratch.ts';

// The kernels hold points as 32-bit floats, which may put one on the Earth's surface this far off.
const POINT_ERROR_KM = 0.002;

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
    this.cells = scratchShorts(this.stride ** 2);
  }

  at(a: number, b: number): number {
    return this.cells[a * this.stride + b];
  }

  /** Changes one pair's cost, both ways. */
  add(a: number, b: number, change: number): void {
    this.cells[a * this.stride + b] += change;
    this.cells[b * this.stride + a] += change;
  }

  /** Changes the cost of every pair with the same label, other than -1. It neither lifts a bar nor makes one. */
  addWhereAlike(labels: Int32Array, change: number): void {
    const within16Bits = Math.max(-BARRED, Math.min(BARRED, change));
    simd.addWhereAlike(this.cells.byteOffset, this.size, this.stride, this.padded(labels), within16Bits, BARRED - 1);
  }

  /** Changes one pair's cost, as `addWhereAlike` does. */
  raise(a: number, b: number, change: number): void {
    const { cells, stride } = this;
    if (cells[a * stride + b] === BARRED) return;
    const cost = Math.min(BARRED - 1, cells[a * stride + b] + change);
    cells[a * stride + b] = cost;
    cells[b * stride + a] = cost;
  }

  /** Changes the cost of every pair by an amount of its own. */
  addToEach(change: (a: number, b: number) => number): void {
    for (let a = 0; a < this.size; a++) for (let b = 0; b < a; b++) this.raise(a, b, Math.round(change(a, b)));
  }

  bar(a: number, b: number): void {
    this.cells[a * this.stride + b] = BARRED;
    this.cells[b * this.stride + a] = BARRED;
  }

  /** Bars every pair with the same label, other than -1. */
  barAlike(labels: Int32Array): void {
    simd.addWhereAlike(this.cells.byteOffset, this.size, this.stride, this.padded(labels), BARRED, BARRED);
  }

  /** Bars every pair whose masks have no bit in common. */
  barDisjoint(masks: Int32Array): void {
    simd.barDisjoint(this.cells.byteOffset, this.size, this.stride, this.padded(masks));
  }

  /** Bars every pair whose ranges, ends included, do not overlap. */
  barOutside(lows: Int32Array, highs: Int32Array): void {
    simd.barOutside(this.cells.byteOffset, this.size, this.stride, this.padded(lows), this.padded(highs));
  }

  private padded(values: Int32Array): Address {
    const copy = scratchInts(this.stride);
    copy.set(values);
    return copy.byteOffset;
  }

  /** Bars every pair whose points, as `toPoints` gives them, are surely further apart than a straight line of `km`. */
  barBeyond(points: ArrayLike<number>, km: number): void {
    const byAxis = pointsByAxis(points, this.stride);
    simd.barBeyond(this.cells.byteOffset, this.size, this.stride, byAxis, km + POINT_ERROR_KM);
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
