import { sum } from '@convene/core';
import { ShortestPaths } from '@convene/kernels';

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
  private readonly paths: ShortestPaths;
  private readonly columnOf: Int32Array;
  private readonly rowsIn: number[][];
  private readonly settled: Int32Array;
  private readonly settledLengths: Int32Array;

  constructor(
    maxRows: number,
    private readonly columns: number,
  ) {
    this.paths = new ShortestPaths(maxRows, columns);
    this.stride = this.paths.stride;
    this.costs = this.paths.costs;
    this.columnOf = new Int32Array(maxRows);
    this.rowsIn = Array.from({ length: columns }, () => []);
    this.settled = new Int32Array(columns);
    this.settledLengths = new Int32Array(columns);
  }

  /** The column of each of the first `rows` rows, at the least total cost. It may be called again with new costs. */
  solve(rows: number, capacities: readonly number[]): Int32Array | 'infeasible' {
    // When every slot must be filled any prices are valid, and the last ones are nearly right. Otherwise they start at 0.
    const isTight = sum(capacities) === rows;
    const { prices, room } = this.paths;
    const cheapest = Math.min(...prices.subarray(0, this.columns));
    for (let column = 0; column < this.columns; column++) {
      prices[column] = isTight ? prices[column] - cheapest : 0;
      room[column] = capacities[column];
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
    const { costs, stride, paths, settled, settledLengths } = this;
    const { prices, room, lengths } = paths;
    paths.restart();
    paths.relax(newRow, HEAD_START);
    for (let passed = 0; ; passed++) {
      const column = paths.closest();
      if (column < 0) return -1;
      const length = lengths[column];
      if (room[column] > 0) {
        for (let at = 0; at < passed; at++) prices[settled[at]] += length - settledLengths[at];
        return column;
      }
      settled[passed] = column;
      settledLengths[passed] = length;
      paths.settle(column);
      for (const row of this.rowsIn[column]) paths.relax(row, length - costs[row * stride + column] - prices[column]);
    }
  }

  private shiftAlongPath(newRow: number, end: number): void {
    const { columnOf, rowsIn } = this;
    const { via, room } = this.paths;
    room[end]--;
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
