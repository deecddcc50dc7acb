import { chordOfKm, kmBetween, type MemberLists, squaredChord } from '@convene/core';

/** The greatest distance between the known homes of two group mates, exactly, for groups of any size. */
export function widestKm(points: Float64Array, groups: MemberLists): number {
  return groups.reduce((widest, members) => widenBy(points, members, widest), 0);
}

/** The greater of `km` and the distance across the group. */
function widenBy(points: Float64Array, members: readonly number[], km: number): number {
  // No two are further apart than twice the furthest from one of them, which spares most groups the search.
  if (members.every((user) => 4 * squaredChord(points, user, members[0]) <= chordOfKm(km) ** 2)) return km;
  const known = members.filter((user) => !Number.isNaN(points[3 * user]));
  const centre = [0, 1, 2].map((axis) => known.reduce((sum, user) => sum + points[3 * user + axis], 0) / known.length);
  const outermostFirst = known
    .map((user) => ({ user, radius: Math.hypot(...centre.map((mean, axis) => points[3 * user + axis] - mean)) }))
    .sort((a, b) => b.radius - a.radius);
  let widest = km;
  // A millimetre, so that rounding cannot keep a crowd at one address in the search.
  const slack = 1e-6;
  let toBeat = chordOfKm(widest) + slack;
  for (const [at, { user, radius }] of outermostFirst.entries()) {
    // Two homes are never further apart than the way through the centre.
    for (let before = 0; before < at && radius + outermostFirst[before].radius > toBeat; before++) {
      const other = outermostFirst[before].user;
      if (squaredChord(points, user, other) <= toBeat * toBeat) continue;
      widest = kmBetween(points, user, other);
      toBeat = chordOfKm(widest) + slack;
    }
  }
  return widest;
}
