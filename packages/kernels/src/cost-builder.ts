import { type AmountLists, renumberItems } from '@convene/core';
import { CostMatrix } from './cost-matrix.ts';
import type { Address } from './exports.ts';
import { pointsByAxis, scratchInts, scratchShorts, simd } from './scratch.ts';

/** A similarity of `atZero - perDoubling × log2(1 + d)`, for points d apart. */
export interface LogCurve {
  readonly atZero: number;
  readonly perDoubling: number;
}

/** An amount of 1 as a 16-bit integer. */
const FULL_AMOUNT = 32_000;

/**
 * Makes a matrix of 1 less a weighted sum of similarities, rounded. It knows the shapes that a similarity can have,
 * and nothing of what they measure. The weights must add up to at most 1.
 */
export class CostBuilder {
  private readonly costs: CostMatrix;
  private readonly vectors: { readonly lists: AmountLists; readonly weight: number }[] = [];
  private readonly rowSteps: ((row: Address, user: number) => void)[] = [];
  private readonly corrections: ((costs: CostMatrix) => void)[] = [];

  /** `unit` is the cost of a distance of 1. */
  constructor(size: number, unit: number) {
    this.costs = new CostMatrix(size, unit);
  }

  /** The dot products of sparse vectors, none longer than 1. */
  addProducts(lists: AmountLists, weight: number): void {
    this.vectors.push({ lists, weight });
  }

  /** `points` has x, y and z for each user. A point of NaN scores 0 with everyone. */
  addLogCurve(points: ArrayLike<number>, { atZero, perDoubling }: LogCurve, weight: number): void {
    const { stride, unit } = this.costs;
    const byAxis = pointsByAxis(points, stride);
    const full = unit * weight;
    this.rowSteps.push((row, user) =>
      simd.subtractLogCurve(row, stride, user, byAxis, full * atZero, full * perDoubling),
    );
  }

  /** A similarity that few pairs have. `list` gives each of them once to its argument. */
  addPairs(list: (add: (user: number, other: number, similarity: number) => void) => void, weight: number): void {
    this.corrections.push((costs) => {
      const full = costs.unit * weight;
      list((user, other, similarity) => costs.add(user, other, -Math.round(full * similarity)));
    });
  }

  build(): CostMatrix {
    const { costs } = this;
    const { size, stride, unit } = costs;
    const { columns, count } = this.termColumns();
    const row = scratchInts(stride).byteOffset;
    const matrix = costs.cells.byteOffset;
    for (let user = 0; user < size; user++) {
      simd.startRow(row, stride, user, columns, count, unit, unit / FULL_AMOUNT ** 2);
      for (const step of this.rowSteps) step(row, user);
      simd.finishRow(row, stride, user, matrix);
    }
    simd.mirror(matrix, stride);
    for (const correct of this.corrections) correct(costs);
    return costs;
  }

  /** Lays all vectors out two terms to a column, scaled so that one dot product gives their weighted sum. */
  private termColumns(): { columns: Address; count: number } {
    const { stride } = this.costs;
    const vectors = this.vectors.map(({ lists, weight }) => ({
      ...renumberItems(lists),
      amounts: lists.amounts,
      weight,
    }));
    const count = Math.ceil(vectors.reduce((terms, { numberOf }) => terms + numberOf.size, 0) / 2);
    const columns = scratchShorts(2 * count * stride);
    let firstTerm = 0;
    for (const { numbers, numberOf, owner, amounts, weight } of vectors) {
      const scale = FULL_AMOUNT * Math.sqrt(weight);
      for (let at = 0; at < numbers.length; at++) {
        const term = firstTerm + numbers[at];
        columns[2 * ((term >> 1) * stride + owner[at]) + (term & 1)] = amounts[at] * scale + 0.5;
      }
      firstTerm += numberOf.size;
    }
    return { columns: columns.byteOffset, count };
  }
}
