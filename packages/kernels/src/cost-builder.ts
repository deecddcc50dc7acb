import { type AmountLists, packLists, renumberItems, unpackLists } from '@convene/core';
import { CostMatrix } from './cost-matrix.ts';
import type { Address } from './exports.ts';
import { pointsByAxis, scratchFloats, scratchInts, scratchShorts, simd } from './scratch.ts';

/** A similarity of `atZero - perDoubling × log2(1 + d)`, for points d apart. */
export interface LogCurve {
  readonly atZero: number;
  readonly perDoubling: number;
}

interface Vectors {
  readonly lists: AmountLists;
  readonly weight: number;
}

/** An amount of 1 as a 16-bit integer. */
const FULL_AMOUNT = 32_000;

/**
 * Makes a matrix of 1 less a weighted sum of similarities, rounded. It knows the shapes that a similarity can have,
 * and nothing of what they measure. The weights must add up to at most 1.
 */
export class CostBuilder {
  private readonly costs: CostMatrix;
  private readonly vectors: Vectors[] = [];
  private readonly negatedVectors: Vectors[] = [];
  private constant = 0;
  private readonly rowSteps: ((row: Address, user: number) => void)[] = [];
  private readonly corrections: ((costs: CostMatrix) => void)[] = [];

  /** `unit` is the cost of a distance of 1. */
  constructor(size: number, unit: number) {
    this.costs = new CostMatrix(size, unit);
  }

  addConstant(similarity: number, weight: number): void {
    this.constant += similarity * weight;
  }

  /** The dot products of sparse vectors, none longer than 1. `isTurned` takes them from 1, unless a vector is empty. */
  addProducts(lists: AmountLists, weight: number, isTurned = false): void {
    (isTurned ? this.negatedVectors : this.vectors).push({ lists, weight });
    if (!isTurned) return;
    const ones = packLists(unpackLists(lists).map(({ length }) => (length > 0 ? [0] : [])));
    this.vectors.push({ lists: { ...ones, amounts: new Float32Array(ones.items.length).fill(1) }, weight });
  }

  /** Falls from 1 to 0, or with `isTurned` rises, as the gap between two values grows to 1. NaN scores 0 with everyone. */
  addRamp(values: Float64Array, weight: number, isTurned: boolean): void {
    const { stride, unit } = this.costs;
    const copy = scratchFloats(stride);
    copy.set(values);
    const at = copy.byteOffset;
    const [atZero, change] = isTurned ? [0, unit * weight] : [unit * weight, -unit * weight];
    this.rowSteps.push((row, user) => simd.subtractRamp(row, user, at, atZero, change));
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
    const [added, negated] = [this.vectors, this.negatedVectors].map((vectors) => termColumns(vectors, stride));
    const top = unit * (1 - this.constant);
    const row = scratchInts(stride).byteOffset;
    const matrix = costs.cells.byteOffset;
    for (let user = 0; user < size; user++) {
      simd.clearRow(row, user);
      simd.addProducts(row, stride, user, added.columns, added.count, false);
      if (negated.count > 0) simd.addProducts(row, stride, user, negated.columns, negated.count, true);
      simd.scaleRow(row, user, top, unit / FULL_AMOUNT ** 2);
      for (const step of this.rowSteps) step(row, user);
      simd.finishRow(row, stride, user, matrix);
    }
    simd.mirror(matrix, stride);
    for (const correct of this.corrections) correct(costs);
    return costs;
  }
}

/** Lays all vectors out two terms to a column, scaled so that one dot product gives their weighted sum. */
function termColumns(given: readonly Vectors[], stride: number): { columns: Address; count: number } {
  const vectors = given.map(({ lists, weight }) => ({ ...renumberItems(lists), amounts: lists.amounts, weight }));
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
