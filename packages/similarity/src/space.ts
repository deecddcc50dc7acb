import type { Lists } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';
import { costsOfMatrix, type MatrixSlice } from './function-space.ts';
import { costsOfSignals, type SignalSlice } from './signal-costs.ts';

/** All that a worker needs to work out the distances among some users. */
export type Slice = SignalSlice | MatrixSlice;

/** Users and the distances between them, whether from the four signals or from a caller's function. */
export interface Space {
  readonly size: number;
  /** Sorted lists of people worth trying as mates however unlike they look. They may name people beyond `size`. */
  readonly friends?: Lists;
  /** Exact. Quickest when successive calls have the same `user`. */
  distance(user: number, other: number): number;
  /** Good enough for planning, and cheaper. */
  roughDistance(user: number, other: number): number;
  slice(members: Int32Array): Slice;
}

/** A slice's distances in scratch memory. `resolution` is the cost of the largest distance that it tells apart. */
export function costsOf(slice: Slice, resolution: number): CostMatrix {
  return slice.kind === 'signals' ? costsOfSignals(slice, resolution) : costsOfMatrix(slice, resolution);
}
