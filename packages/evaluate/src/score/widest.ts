import { chordOfKm, kmBetween, squaredChord } from '@convene/core';

/** The greatest distance between two known homes of a group of any size, exactly. */
export function widestKmAmong(points: Float64Array, members: readonly number[]): number {
  const known = members.filter((user) => !Number.isNaN(points[3 * user]));
  const centre = [0, 1, 2].map((axis) => known.reduce((sum, user) => sum + points[3 * user + axis], 0) / known.length);
  const outermostFirst = known
    .map((user) => ({ user, radius: Math.hypot(...centre.map((mean, axis) => points[3 * user + axis] - mean)) }))
    .sort((a, b) => b.radius - a.radius);
  let widestKm = 0;
  // A millimetre, so that rounding cannot keep a crowd at one address in the search.
  const slack = 1e-6;
  let toBeat = slack;
  for (const [at, { user, radius }] of outermostFirst.entries()) {
    // Two homes are never further apart than the way through the centre.
    for (let before = 0; before < at && radius + outermostFirst[before].radius > toBeat; before++) {
      const other = outermostFirst[before].user;
      if (squaredChord(points, user, other) <= toBeat * toBeat) continue;
      widestKm = kmBetween(points, user, other);
      toBeat = chordOfKm(widestKm) + slack;
    }
  }
  return widestKm;
}
