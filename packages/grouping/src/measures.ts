import { kmBetween } from '@convene/core';
import { type BySignal, bySignal, type SignalSpace, type Space, weigh } from '@convene/similarity';

export type Groups = readonly (readonly number[])[];

export interface Distances {
  /** Each user's mean distance to their group mates, averaged over the users who have any. 0 if nobody has. */
  readonly meanDistance: number;
  /** The mean distance of each group's pairs, or NaN for a group of one. */
  readonly ofGroup: Float64Array;
}

export interface SignalDistances extends Distances {
  /** The mean distance by each signal alone. */
  readonly bySignal: BySignal;
  /** The greatest distance between the known homes of two group mates. */
  readonly widestKm: number;
}

/** `distance` is also told what its pair counts for in the mean. */
function average(groups: Groups, distance: (user: number, other: number, share: number) => number): Distances {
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

export function measureDistances(space: Space, groups: Groups): Distances {
  return average(groups, (user, other) => space.distance(user, other));
}

export function measureSignals({ signals, weights }: SignalSpace, groups: Groups): SignalDistances {
  const sums = bySignal(() => 0);
  let widestKm = 0;
  const distances = average(groups, (user, other, share) => {
    const values = signals.between(user, other);
    sums.preference += share * (1 - values.preference);
    sums.social += share * (1 - values.social);
    sums.spatial += share * (1 - values.spatial);
    sums.days += share * (1 - values.days);
    const km = kmBetween(signals.points, user, other);
    if (km > widestKm) widestKm = km;
    return 1 - weigh(values, weights);
  });
  return { ...distances, bySignal: sums, widestKm };
}

/** How many groups there are of each size. */
export function countSizes(groups: Groups): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const { length } of groups) counts[length] = (counts[length] ?? 0) + 1;
  return counts;
}

/** How many are unplaced for each reason. A map, because a reason may be anyone's text, such as `constructor`. */
export function countReasons(unplaced: ReadonlyMap<number, string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const reason of unplaced.values()) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return counts;
}

/** The indexes of the groups with the greatest mean distance, worst first. */
export function worstGroups(ofGroup: Float64Array, count: number): number[] {
  const measured = ofGroup.filter((distance) => !Number.isNaN(distance)).sort();
  const least = measured[Math.max(0, measured.length - count)];
  const worst = [...ofGroup.keys()].filter((group) => ofGroup[group] >= least);
  return worst.sort((a, b) => ofGroup[b] - ofGroup[a]).slice(0, count);
}
