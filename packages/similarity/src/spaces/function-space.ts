import { CostMatrix } from '@convene/kernels';
import type { Space } from './space.ts';

/** Distances worked out beforehand: the lower triangle, row by row. */
export interface MatrixSlice {
  readonly kind: 'matrix';
  readonly size: number;
  readonly distances: Float32Array;
}

// Distances beyond this many times the median all count as equally bad, so that a few huge ones cannot blur the rest.
const OUTLIER_RATIO = 16;
const MEDIAN_SAMPLE = 1000;

/** A caller's own distances. A function cannot be sent to a thread, so slices carry its values. */
export class FunctionSpace implements Space {
  readonly ties = [];

  constructor(
    readonly size: number,
    readonly distance: (user: number, other: number) => number,
  ) {}

  roughDistance(user: number, other: number): number {
    return this.distance(user, other);
  }

  slice(members: Int32Array): MatrixSlice {
    const distances = new Float32Array((members.length * (members.length - 1)) / 2);
    for (let row = 1, at = 0; row < members.length; row++) {
      for (let column = 0; column < row; column++) distances[at++] = this.distance(members[row], members[column]);
    }
    return { kind: 'matrix', size: members.length, distances };
  }
}

function largestToldApart(distances: Float32Array): number {
  const step = Math.ceil(distances.length / MEDIAN_SAMPLE);
  const sample: number[] = [];
  let largest = 0;
  for (let at = 0; at < distances.length; at++) if (distances[at] > largest) largest = distances[at];
  for (let at = 0; at < distances.length; at += step) if (distances[at] > 0) sample.push(distances[at]);
  const median = sample.sort((a, b) => a - b)[sample.length >> 1] ?? largest;
  return Math.min(largest, OUTLIER_RATIO * median) || 1;
}

export function costsOfMatrix({ size, distances }: MatrixSlice, resolution: number): CostMatrix {
  const costs = new CostMatrix(size, resolution / largestToldApart(distances));
  const { cells, stride, unit } = costs;
  for (let row = 1, at = 0; row < size; row++) {
    for (let column = 0; column < row; column++) {
      const cost = Math.min(resolution, distances[at++] * unit + 0.5);
      cells[row * stride + column] = cost;
      cells[column * stride + row] = cost;
    }
  }
  return costs;
}
