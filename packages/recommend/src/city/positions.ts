import { toPoints } from '@convene/core';

/** Places on the globe, in degrees and as `toPoints` gives them. NaN where unknown. */
export interface Positions {
  readonly lat: Float64Array;
  readonly lon: Float64Array;
  readonly points: Float64Array;
}

export function positionsOf({ lat, lon }: Pick<Positions, 'lat' | 'lon'>): Positions {
  return { lat, lon, points: toPoints(lat, lon) };
}

/** The squared straight line, in km², between points of two sets. NaN if either is unknown. */
export function squaredGap(first: Float64Array, a: number, second: Float64Array, b: number): number {
  const x = first[3 * a] - second[3 * b];
  const y = first[3 * a + 1] - second[3 * b + 1];
  const z = first[3 * a + 2] - second[3 * b + 2];
  return x * x + y * y + z * z;
}
