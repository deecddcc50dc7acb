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

function eachPair(members: readonly number[], visit: (user: number, other: number) => void): void {
  for (let at = 1; at < members.length; at++)
    for (let before = 0; before < at; before++) visit(members[at], members[before]);
}

function pairsIn({ length }: readonly number[]): number {
  return (length * (length - 1)) / 2;
}

/** The mean of a number that each group has, over the users who have mates. */
function meanOverUsers(groups: MemberLists, ofGroup: (group: number) => number): number {
  let [total, users] = [0, 0];
  for (const [group, { length }] of groups.entries()) {
    if (length < 2) continue;
    total += length * ofGroup(group);
    users += length;
  }
  return total / (users || 1);
}

export function measureDistances(space: Pick<Space, 'distance'>, groups: MemberLists): Distances {
  const ofGroup = Float64Array.from(groups, (members) => {
    let total = 0;
    eachPair(members, (user, other) => {
      total += space.distance(user, other);
    });
    return total / pairsIn(members);
  });
  return { meanDistance: meanOverUsers(groups, (group) => ofGroup[group]), ofGroup };
}

/** For one group after another, each signal's mean over its pairs. `known` gives those that are at hand. */
export function signalsOfGroups(
  space: SignalSpace,
  groups: MemberLists,
  known?: (members: readonly number[]) => Float64Array | undefined,
): Float64Array {
  const count = space.names.length;
  const signals = new Float64Array(groups.length * count);
  const values = new Float64Array(count);
  const measure = (members: readonly number[]): Float64Array => {
    const sums = new Float64Array(count);
    eachPair(members, (user, other) => {
      space.valuesBetween(user, other, values);
      for (let signal = 0; signal < count; signal++) sums[signal] += values[signal];
    });
    return sums.map((total) => total / pairsIn(members));
  };
  for (const [group, members] of groups.entries()) signals.set(known?.(members) ?? measure(members), group * count);
  return signals;
}

export function measureSignals(
  space: SignalSpace,
  groups: MemberLists,
  signals = signalsOfGroups(space, groups),
): SignalDistances {
  const count = space.names.length;
  const ofGroup = Float64Array.from(groups, (_, group) => 1 - space.weigh(signals, group * count));
  const bySignal = space.names.map((_, signal) =>
    meanOverUsers(groups, (group) => 1 - signals[group * count + signal]),
  );
  return { meanDistance: meanOverUsers(groups, (group) => ofGroup[group]), ofGroup, bySignal: space.byName(bySignal) };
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
