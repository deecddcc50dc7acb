import type { Lists } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';
import { costsOfMatrix, FunctionSpace, type MatrixSlice } from './function-space.ts';
import { sampleSpace } from './sample-space.ts';
import { costsOfSignals, type SignalSlice, SignalSpace, type SignalsData } from './signal-space.ts';

/** All that a worker needs to work out the distances among some users. */
export type Slice = SignalSlice | MatrixSlice;

export type Distance = (user: number, other: number) => number;

/** Users and the distances between them, whether from signals or from a caller's function. */
export interface Space {
  readonly size: number;
  /** By signal, sorted lists of people worth trying as mates however unlike they look. They may name people beyond `size`. */
  readonly ties: readonly Lists[];
  /** Exact. Quickest when successive calls have the same `user`. */
  distance(user: number, other: number): number;
  /** Good enough for planning, and cheaper. */
  roughDistance(user: number, other: number): number;
  slice(members: Int32Array): Slice;
}

/** A space as plain data. A caller's function cannot be data, so it is given apart. */
export type SpaceData =
  | SignalsData
  | { readonly kind: 'sample'; readonly of: SpaceData; readonly people: Int32Array }
  | { readonly kind: 'function'; readonly size: number };

export function spaceOf(data: SpaceData, distance?: Distance): Space {
  if (data.kind === 'signals') return new SignalSpace(data);
  if (data.kind === 'sample') return sampleSpace(spaceOf(data.of, distance), data.people);
  if (!distance) throw new Error("This problem needs its caller's distance function.");
  return new FunctionSpace(data.size, distance);
}

/** A slice's distances in scratch memory. `resolution` is the cost of the largest distance that it tells apart. */
export function costsOf(slice: Slice, resolution: number): CostMatrix {
  return slice.kind === 'signals' ? costsOfSignals(slice, resolution) : costsOfMatrix(slice, resolution);
}
