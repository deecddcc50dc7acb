import { FORBIDDEN, UNREACHED } from './constants.ts';
import type { Address } from './exports.ts';
import { scratchInts, scratchShorts, simd, strideFor } from './scratch.ts';

// No path is shorter, so nothing shortens it.
const SETTLED = -(2 ** 31);

/** The steps of Dijkstra's search over the columns of an assignment, in scratch memory. */
export class ShortestPaths {
  readonly stride: number;
  /** The caller fills `costs[row * stride + column]`, and keeps `prices` and `room` by column. */
  readonly costs: Int16Array;
  readonly prices: Int32Array;
  readonly room: Int32Array;
  /** Of the shortest known path to each column that is not settled. None may be negative. */
  readonly lengths: Int32Array;
  /** The row by way of which each column is reached. */
  readonly via: Int32Array;
  // Reading `byteOffset` is slow enough to show in a profile.
  private readonly at: Record<'costs' | 'prices' | 'room' | 'lengths' | 'via', Address>;

  constructor(rows: number, columns: number) {
    this.stride = strideFor(columns);
    this.costs = scratchShorts(rows * this.stride).fill(FORBIDDEN);
    this.prices = scratchInts(this.stride);
    this.room = scratchInts(this.stride);
    this.lengths = scratchInts(this.stride);
    this.via = scratchInts(this.stride);
    this.at = {
      costs: this.costs.byteOffset,
      prices: this.prices.byteOffset,
      room: this.room.byteOffset,
      lengths: this.lengths.byteOffset,
      via: this.via.byteOffset,
    };
  }

  restart(): void {
    this.lengths.fill(UNREACHED);
  }

  /** Shortens the paths to all columns by way of one row, to `base` plus the cost plus the price. */
  relax(row: number, base: number): void {
    const { at, stride } = this;
    simd.relax(at.lengths, at.via, at.prices, at.costs + 2 * row * stride, stride, base, row);
  }

  /** The unsettled column with the shortest path, or -1 if none is reached. Of equals, one with room is best. */
  closest(): number {
    return simd.closestColumn(this.at.lengths, this.at.room, this.stride);
  }

  settle(column: number): void {
    this.lengths[column] = SETTLED;
  }
}
