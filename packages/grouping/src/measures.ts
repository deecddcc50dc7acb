import type { MemberLists } from '@convene/core';
import type { BySignal, SignalSpace, Space } from '@convene/similarity';

export interface Distances {
  /** Each user's mean distance to their group mates, averaged over the users who have any. 0 if nobody has. */
  readonly meanDistance: number;
  /** The mean distance of each group's pairs, or NaN for a group of one. */
  readonly ofGroup: Float64Array;
}

export interface SignalDistances extends Distances {
  /** The mean distance by each signal alone. */
  readonly bySignal: BySignal;
}

/** `distance` is also told what its pair counts for in the mean. */
function average(groups: MemberLists, distance: (user: number, other: number, share: number) => number): Distances {
  const users = groups.reduce((count, { length }) => count + (length > 1 ? length : 0), 0);
  let meanDistance = 0;
  const ofGroup = Float64Array.from(groups, (members) => {
    const share = 2 / (members.length - 1) / users;
    let total = 0;
    for (let at = 1; at < members.length; at++) {
      for (let before = 0; before < at; before++) total += distance(members[at], members[before], share);
    }
    if (members.length > 1) meanDistance += share * total;
    return (2 * total) / members.length / (members.length - 1);
  });
  return { meanDistance, ofGroup };
}

export function measureDistances(space: Pick<Space, 'distance'>, groups: MemberLists): Distances {
  return average(groups, (user, other) => space.distance(user, other));
}

export function measureSignals(space: SignalSpace, groups: MemberLists): SignalDistances {
  const sums = new Float64Array(space.names.length);
  const values = new Float64Array(sums.length);
  const distances = average(groups, (user, other, share) => {
    space.valuesBetween(user, other, values);
    for (let signal = 0; signal < sums.length; signal++) sums[signal] += share * (1 - values[signal]);
    return 1 - space.weigh(values);
  });
  return { ...distances, bySignal: space.byName(sums) };
}

/** How many groups there are of each size. */
export function countSizes(groups: MemberLists): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const { length } of groups) counts[length] = (counts[length] ?? 0) + 1;
  return counts;
}

/** The indexes of the groups with the greatest mean distance, worst first. */
export function worstGroups(ofGroup: Float64Array, count: number): number[] {
  const measured = ofGroup.filter((distance) => !Number.isNaN(distance)).sort();
  const least = measured[Math.max(0, measured.length - count)];
  const worst = [...ofGroup.keys()].filter((group) => ofGroup[group] >= least);
  return worst.sort((a, b) => ofGroup[b] - ofGroup[a]).slice(0, count);
}
