import { sum } from '@convene/core';
import { scratchInts, scratchShorts, simd, strideFor } from '@convene/kernels';

/** A cost that rules a pair out. */
export const FORBIDDEN = 32_767;

const UNREACHED = 2 ** 31 - 1;
const SETTLED = -(2 ** 31);
// Added to every path, so that negative costs give no negative length.
const HEAD_START = 2 ** 15;

/**
 * The Hungarian method in its shortest-augmenting-path form (Jonker and Volgenant, 1987), where a column has a capacity
 * in place of being repeated. Costs are 16-bit integers, so rounding error cannot keep it from ending.
 * It lives in scratch memory.
 */
export class Assignment {
  readonly stride: number;
  /** The caller fills `costs[row * stride + column]`. */
  readonly costs: Int16Array;
  private readonly prices: Int32Array;
  private readonly room: Int32Array;
  private readonly lengths: Int32Array;
  /** The row by way of which each column is reached. */
  private readonly via: Int32Array;
  private readonly columnOf: Int32Array;
  private readonly rowsIn: number[][];
  private readonly settled: Int32Array;
  private readonly settledLengths: Int32Array;

  constructor(
    maxRows: number,
    private readonly columns: number,
  ) {
    this.stride = strideFor(columns);
    this.costs = scratchShorts(maxRows * this.stride).fill(FORBIDDEN);
    this.prices = scratchInts(this.stride);
    this.room = scratchInts(this.stride);
    this.lengths = scratchInts(this.stride);
    this.via = scratchInts(this.stride);
    this.columnOf = new Int32Array(maxRows);
    this.rowsIn = Array.from({ length: columns }, () => []);
    this.settled = new Int32Array(columns);
    this.settledLengths = new Int32Array(columns);
  }

  /** The column of each of the first `rows` rows, at the least total cost. It may be called again with new costs. */
  solve(rows: number, capacities: readonly number[]): Int32Array | 'infeasible' {
    // When every slot must be filled any prices are valid, and the last ones are nearly right. Otherwise they start at 0.
    const isTight = sum(capacities) === rows;
    const cheapest = Math.min(...this.prices.subarray(0, this.columns));
    for (let column = 0; column < this.columns; column++) {
      this.prices[column] = isTight ? this.prices[column] - cheapest : 0;
      this.room[column] = capacities[column];
      this.rowsIn[column].length = 0;
    }
    for (let row = 0; row < rows; row++) {
      const end = this.findPath(row);
      if (end < 0) return 'infeasible';
      this.shiftAlongPath(row, end);
    }
    return this.columnOf.slice(0, rows);
  }

  /** Dijkstra's search from a new row to the nearest column with room. It raises the prices of those that it passes. */
  private findPath(newRow: number): number {
    const { costs, stride, prices, room, lengths, settled, settledLengths } = this;
    const [lengthsAt, viaAt, pricesAt, costsAt] = [
      lengths.byteOffset,
      this.via.byteOffset,
      prices.byteOffset,
      costs.byteOffset,
    ];
    const roomAt = room.byteOffset;
    lengths.fill(UNREACHED);
    simd.relax(lengthsAt, viaAt, pricesAt, costsAt + 2 * newRow * stride, stride, HEAD_START, newRow);
    for (let passed = 0; ; passed++) {
      const column = simd.closestColumn(lengthsAt, roomAt, stride);
      if (column < 0) return -1;
      const length = lengths[column];
      if (room[column] > 0) {
        for (let at = 0; at < passed; at++) prices[settled[at]] += length - settledLengths[at];
        return column;
      }
      settled[passed] = column;
      settledLengths[passed] = length;
      lengths[column] = SETTLED;
      for (const row of this.rowsIn[column]) {
        const base = length - costs[row * stride + column] - prices[column];
        simd.relax(lengthsAt, viaAt, pricesAt, costsAt + 2 * row * stride, stride, base, row);
      }
    }
  }

  private shiftAlongPath(newRow: number, end: number): void {
    const { via, columnOf, rowsIn } = this;
    this.room[end]--;
    let column = end;
    let slot = rowsIn[end].length;
    for (;;) {
      const row = via[column];
      const left = columnOf[row];
      rowsIn[column][slot] = row;
      columnOf[row] = column;
      if (row === newRow) return;
      column = left;
      slot = rowsIn[left].indexOf(row);
    }
  }
}
