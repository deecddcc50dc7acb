import { EARTH_RADIUS_KM, kmBetween, pickPoints } from '@convene/core';
import type { LogCurve } from '@convene/kernels';
import type { SignalKind, Similarity } from './signal.ts';

/** 1 for the same address, and 0 for opposite ends of the Earth. */
const NEARNESS: LogCurve = { atZero: 1, perDoubling: 1 / Math.log2(1 + Math.PI * EARTH_RADIUS_KM) };

class Nearness implements Similarity {
  constructor(private readonly points: Float64Array) {}

  knows(user: number): boolean {
    return !Number.isNaN(this.points[3 * user]);
  }

  between(user: number, other: number): number {
    const km = kmBetween(this.points, user, other);
    return Number.isNaN(km) ? 0 : NEARNESS.atZero - NEARNESS.perDoubling * Math.LOG2E * Math.log(1 + km);
  }

  roughly(user: number, other: number): number {
    return this.between(user, other);
  }
}

/** People live near each other. The data is their homes, as `toPoints` gives them. */
export const spatial: SignalKind<Float64Array, Float32Array> = {
  kind: 'spatial',
  state: ({ traits, settings }) => [
    { name: 'spatial', topic: 'home', weight: settings.weights.spatial, data: traits.points },
  ],
  bind: (points) => new Nearness(points),
  pick: pickPoints,
  slice: (points, members) => new Float32Array(pickPoints(points, members)),
  addCosts: (builder, points, weight) => builder.addLogCurve(points, NEARNESS, weight),
};
