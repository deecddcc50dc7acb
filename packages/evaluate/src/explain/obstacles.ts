import { type Rule, RuleSet } from '@convene/grouping';
import { CostMatrix, withScratch } from '@convene/kernels';
import type { Space } from '@convene/similarity';
import type { Obstacle } from './explanation.ts';

type Members = readonly number[];

/** Trying every swap takes time by the square of a group's size. */
export const LARGEST_EXAMINED = 200;
// Less than this is rounding.
const LEAST_GAIN = 1e-6;
// Only the sign of a change in a soft rule's price is read, so any scale that fits 16 bits will do.
const PRICE_UNIT = 16_384;
const PENALTY = 64;

export function without(members: Members, user: number): number[] {
  return members.filter((member) => member !== user);
}

export function totalDistance(space: Space, user: number, others: Members): number {
  let total = 0;
  for (const other of others) total += space.distance(user, other);
  return total;
}

/** The hard rules that each refuse the user a seat in a group, whichever member gives it up. */
export function refusersOf(rules: RuleSet, user: number, members: Members): Rule[] {
  if (members.length > LARGEST_EXAMINED) return [];
  return rules.hard.filter(
    (rule) => !rule.admits(user, members) && members.every((leaver) => !rule.admits(user, without(members, leaver))),
  );
}

/** Two people change places. Each joins those whom the other leaves behind. */
interface Swap {
  readonly user: number;
  readonly mates: Members;
  readonly other: number;
  readonly theirMates: Members;
}

type Total = (user: number, others: Members) => number;

/** How a swap changes the sum, over both groups, of each member's mean cost to their mates. */
function changeFrom({ user, mates, other, theirMates }: Swap, total: Total): number {
  const here = (total(other, mates) - total(user, mates)) / mates.length;
  const there = (total(user, theirMates) - total(other, theirMates)) / theirMates.length;
  return 2 * (here + there);
}

function softRulesAgainst(rules: RuleSet, swap: Swap): Rule[] {
  if (!rules.hasPrices) return [];
  const people = Int32Array.from([swap.user, swap.other, ...swap.mates, ...swap.theirMates]);
  const position = new Map(Array.from(people, (person, at) => [person, at]));
  const at = (person: number): number => position.get(person) ?? -1;
  return new RuleSet(rules.slice(people), people.length).rules.filter(({ price }) =>
    withScratch(() => {
      const costs = new CostMatrix(people.length, PRICE_UNIT);
      price?.(costs, PENALTY);
      return changeFrom(swap, (user, others) => costs.toAll(at(user), others.map(at))) > 0;
    }),
  );
}

function rulesAgainst(rules: RuleSet, swap: Swap): Rule[] {
  const { user, mates, other, theirMates } = swap;
  const leavesParty = (leaver: number, left: Members): boolean =>
    rules.partyOf(leaver).some((tied) => left.includes(tied));
  const hard = rules.rules.filter(({ parties, admits }) =>
    parties
      ? leavesParty(user, mates) || leavesParty(other, theirMates)
      : admits && !(admits(user, theirMates) && admits(other, mates)),
  );
  return hard.length > 0 ? hard : softRulesAgainst(rules, swap);
}

/** Why a user, who has `mates`, is not in a closer group of two or more. It tries a swap with each of its members. */
export function obstacleTo(
  { space, rules, userIds }: { space: Space; rules: RuleSet; userIds: readonly string[] },
  user: number,
  mates: Members,
  members: Members,
): Obstacle {
  const refusers = refusersOf(rules, user, members);
  if (refusers.length > 0) return { kind: 'refused', rules: refusers.map(({ label }) => label) };
  if (mates.length === 0 || Math.max(mates.length + 1, members.length) > LARGEST_EXAMINED)
    return { kind: 'not-examined' };

  const gainful = members
    .map((other) => ({ user, mates, other, theirMates: without(members, other) }))
    .map((swap) => ({ swap, change: changeFrom(swap, (from, others) => totalDistance(space, from, others)) }))
    .filter(({ change }) => change < -LEAST_GAIN)
    .sort((a, b) => a.change - b.change);
  if (gainful.length === 0) return { kind: 'no-gain' };
  const barring = new Set<string>();
  for (const { swap } of gainful) {
    const against = rulesAgainst(rules, swap);
    if (against.length === 0) return { kind: 'none', swapWith: userIds[swap.other] };
    for (const { label } of against) barring.add(label);
  }
  return { kind: 'swap-barred', rules: [...barring] };
}
