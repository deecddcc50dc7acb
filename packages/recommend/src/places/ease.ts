import { indexesByLabel, type Lists, listAt, listLength, loadOnUse, Random } from '@convene/core';
import type { Arrivals } from './arrivals.ts';

// EASE (Steck, 2019) regresses each venue on all others. With G the matrix of common visitors, its weights are
// G (G + λ)⁻¹, with column j divided by 1 less its diagonal entry. That inverse would take cubic time. But it treats all
// directions with small eigenvalues much alike, so it is G / m, for one number m, less a correction in the few others.

export const EASE_LAMBDA = 300;
/** How many directions are corrected. */
export const EASE_RANK = 16;
const ITERATIONS = 4;

/** The weight from venue i to venue j is `scale[j] × (common visitors − factors[i] · factors[j])`, within a region. */
export interface Ease {
  /** `EASE_RANK` numbers for each venue. */
  readonly factors: Float32Array;
  readonly scale: Float32Array;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function addTimes(target: Float64Array, source: Float64Array, times: number): void {
  for (let at = 0; at < target.length; at++) target[at] += times * source[at];
}

/** Gram-Schmidt, in place. A vector that the earlier ones span becomes 0. */
function orthonormalise(vectors: readonly Float64Array[]): void {
  for (const [index, vector] of vectors.entries()) {
    const before = dot(vector, vector);
    for (const earlier of vectors.slice(0, index)) addTimes(vector, earlier, -dot(vector, earlier));
    const after = dot(vector, vector);
    const scale = after > 1e-16 * before ? 1 / Math.sqrt(after) : 0;
    for (let at = 0; at < vector.length; at++) vector[at] *= scale;
  }
}

/** G times a vector over the venues. `byUser` is all zeros before and after. */
function timesGram({ start, items }: Lists, venues: Int32Array, vector: Float64Array, byUser: Float64Array) {
  const product = new Float64Array(venues.length);
  for (let row = 0; row < venues.length; row++) {
    for (let at = start[venues[row]], end = start[venues[row] + 1]; at < end; at++) byUser[items[at]] += vector[row];
  }
  for (let row = 0; row < venues.length; row++) {
    let sum = 0;
    for (let at = start[venues[row]], end = start[venues[row] + 1]; at < end; at++) sum += byUser[items[at]];
    product[row] = sum;
  }
  for (let row = 0; row < venues.length; row++) {
    for (let at = start[venues[row]], end = start[venues[row] + 1]; at < end; at++) byUser[items[at]] = 0;
  }
  return product;
}

interface Direction {
  readonly value: number;
  readonly vector: Float64Array;
}

/** The leading eigenvectors of a symmetric map, by subspace iteration and a Rayleigh-Ritz step. */
function leadingDirections(size: number, times: (vector: Float64Array) => Float64Array, random: Random): Direction[] {
  const { EigenvalueDecomposition, Matrix } = loadOnUse<typeof import('ml-matrix')>('ml-matrix');
  let basis: Float64Array[] = Array.from({ length: Math.min(EASE_RANK, size) }, () =>
    new Float64Array(size).map(() => random.fraction() - 0.5),
  );
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    basis = basis.map(times);
    orthonormalise(basis);
  }
  const within = new Matrix(basis.map(times).map((image) => basis.map((vector) => dot(image, vector))));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(within, { assumeSymmetric: true });
  return realEigenvalues.map((value, column) => {
    const vector = new Float64Array(size);
    for (const [row, part] of basis.entries()) addTimes(vector, part, eigenvectorMatrix.get(row, column));
    return { value: Math.max(0, value), vector };
  });
}

export function fitEase(arrivals: Arrivals, userCount: number, seed: number): Ease {
  const { regionOf } = arrivals;
  const regions = indexesByLabel(regionOf, regionOf.length);
  const factors = new Float32Array(regionOf.length * EASE_RANK);
  const scale = new Float32Array(regionOf.length);
  const byUser = new Float64Array(userCount);
  const random = Random.for(seed, 'ease');
  for (const region of new Set(regionOf)) {
    const venues = listAt(regions, region);
    // No eigenvalue exceeds the number of visits, and those well below λ need no correction.
    const visits = venues.reduce((sum, venue) => sum + listLength(arrivals, venue), 0);
    const times = (vector: Float64Array): Float64Array => timesGram(arrivals, venues, vector, byUser);
    const directions = 4 * visits < EASE_LAMBDA ? [] : leadingDirections(venues.length, times, random);
    // The other eigenvalues lie between 0 and the least that was found.
    const m = EASE_LAMBDA + (directions[0]?.value ?? 0) / 2;
    const lengths = directions.map(({ value }) => Math.sqrt(Math.max(0, value - (m * value) / (value + EASE_LAMBDA))));
    for (const [row, venue] of venues.entries()) {
      const visitors = listLength(arrivals, venue);
      let diagonal = visitors;
      for (let column = 0; column < directions.length; column++) {
        factors[venue * EASE_RANK + column] = lengths[column] * directions[column].vector[row];
        diagonal -= factors[venue * EASE_RANK + column] ** 2;
      }
      // The exact diagonal never exceeds that of a venue that stands alone.
      scale[venue] = 1 / (m * (1 - Math.min(diagonal / m, visitors / (visitors + EASE_LAMBDA))));
    }
  }
  return { factors, scale };
}
