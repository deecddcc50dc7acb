import { type MemberLists, Random } from '@convene/core';
import { countSizes, groupSizes, measureSignals, type SignalDistances, worstGroups } from '@convene/grouping';
import type { SignalSpace } from '@convene/similarity';

export interface GroupScores extends SignalDistances {
  /** Some groups were so large that their distances come from a seeded sample of their pairs. */
  readonly sampled: boolean;
}

export interface Scores extends GroupScores {
  /** How many groups have each size. */
  readonly sizes: Record<number, number>;
  /** People in groups of one, who count in no mean. */
  readonly alone: number;
  /** Indexes of the groups with the greatest mean distance, worst first. */
  readonly worst: readonly number[];
  /** The same people, dealt by lot into groups of the same sizes. */
  readonly random: GroupScores & { readonly groups: MemberLists };
}

const MOST_EXACT_PAIRS = 8_000_000;
const SAMPLED_PAIRS = 1_000_000;
const SMALLEST_HAND = 12;

/** Groups of the given sizes, by lot. */
export function deal(people: readonly number[], sizes: readonly number[], random: Random): number[][] {
  const shuffled = random.shuffle([...people]);
  let dealt = 0;
  return sizes.map((size) => {
    dealt += size;
    return shuffled.slice(dealt - size, dealt);
  });
}

/** As `measureSignals`, at a cost that stays in proportion to the number of people however large the groups are. */
function measureGroups(space: SignalSpace, groups: MemberLists, random: Random): GroupScores {
  const pairs = groups.reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0);
  const people = groups.reduce((sum, { length }) => sum + length, 0);
  const size = Math.max(SMALLEST_HAND, Math.floor((2 * SAMPLED_PAIRS) / people));
  if (pairs <= MOST_EXACT_PAIRS || groups.every(({ length }) => length <= size))
    return { ...measureSignals(space, groups), sampled: false };

  // Someone's mean distance to a random hand of their group is an unbiased estimate of that to the whole group.
  const hands = groups.map((members) =>
    members.length > size
      ? deal(members, groupSizes(members.length, { size, remainder: 'spread' }), random)
      : [members],
  );
  const measured = measureSignals(space, hands.flat());
  let next = 0;
  const ofGroup = Float64Array.from(
    hands,
    (ofOne, group) =>
      ofOne.reduce((sum, { length }) => sum + length * measured.ofGroup[next++], 0) / groups[group].length,
  );
  return { ...measured, ofGroup, sampled: true };
}

/** Scores groups beside random groups of the same sizes. */
export function scoreGroups(
  space: SignalSpace,
  groups: MemberLists,
  { seed, worst }: { readonly seed: number; readonly worst: number },
): Scores {
  const random = Random.for(seed, 'random groups');

  // In an order that owes nothing to the groups or their names, so that any two files of the same sizes meet the same lot.
  const byLot = deal(
    groups.flat().sort((a, b) => a - b),
    groups.map(({ length }) => length).sort((a, b) => b - a),
    random,
  );
  const scores = measureGroups(space, groups, random);
  const sizes = countSizes(groups);
  return {
    ...scores,
    sizes,
    alone: sizes[1] ?? 0,
    worst: worstGroups(scores.ofGroup, worst),
    random: { ...measureGroups(space, byLot, random), groups: byLot },
  };
}
