import { type Constraint, measureDistances, type Rule, RuleSet } from '@convene/grouping';
import { CostMatrix, withScratch } from '@convene/kernels';
import type { Distance, Space } from '@convene/similarity';
import { PIN } from '../rules/rule-report.ts';
import type { Obstacle } from './explanation.ts';

type Members = readonly number[];

/** Trying every swap takes time by the cube of a group's size. */
const LARGEST_EXAMINED = 200;
// Less than this is rounding.
const LEAST_GAIN = 1e-9;
// Only the sign of a change in a soft rule's price is read, so any scale will do at which every price fits 16 bits.
const PRICE_UNIT = 1024;
const PENALTY = 64;

export function without(members: Members, user: number): number[] {
  return members.filter((member) => member !== user);
}

export function totalDistance(space: Space, user: number, others: Members): number {
  let total = 0;
  for (const other of others) total += space.distance(user, other);
  return total;
}

function refuses(rule: Constraint, user: number, mates: Members): boolean {
  return rule.breach([...mates, user], 0, mates.length) > 0;
}

/** The constraints that each refuse the user a seat in a group, whichever member gives it up. */
export function refusersOf(rules: RuleSet, user: number, members: Members): Constraint[] {
  if (members.length > LARGEST_EXAMINED) return [];
  return rules.constraints.filter(
    (rule) => refuses(rule, user, members) && members.every((leaver) => refuses(rule, user, without(members, leaver))),
  );
}

/** A user's group and another. Here a person is a position in `people`, where the user is first. */
class TwoGroups {
  readonly people: Int32Array;
  readonly own: number[];
  readonly theirs: number[];

  constructor(own: Members, theirs: Members) {
    this.people = Int32Array.from([...own, ...theirs]);
    this.own = own.map((_, at) => at);
    this.theirs = theirs.map((_, at) => own.length + at);
  }

  /** For each of theirs, how a swap with the user changes the mean distance, which is measured before and after. */
  changes(distance: Distance): number[] {
    const { own, theirs } = this;
    const meanOf = (...groups: Members[]): number => measureDistances({ distance }, groups).meanDistance;
    const before = meanOf(own, theirs);
    return theirs.map((other, seat) => meanOf(own.with(0, other), theirs.with(seat, 0)) - before);
  }

  changesIn(space: Space): number[] {
    const rows = Array.from(this.people, (user) =>
      Float64Array.from(this.people, (other) => space.distance(user, other)),
    );
    return this.changes((user, other) => rows[user][other]);
  }

  /** For each of theirs, the soft rules that a swap with the user goes against. */
  objectivesAgainst(rules: RuleSet): Rule[][] {
    const { objectives } = new RuleSet(rules.slice(this.people), this.people.length);
    const changes = objectives.map(({ price }) =>
      withScratch(() => {
        const costs = new CostMatrix(this.people.length, PRICE_UNIT);
        price(costs, PENALTY);
        return this.changes((user, other) => costs.at(user, other));
      }),
    );
    return this.theirs.map((_, seat) => objectives.filter((_rule, at) => changes[at][seat] > LEAST_GAIN));
  }
}

/** The hard rules against two people who change places. Each joins those whom the other leaves behind. */
function hardRulesAgainst(rules: RuleSet, user: number, mates: Members, other: number, theirMates: Members): Rule[] {
  const leavesParty = (labels: Int32Array, leaver: number, left: Members): boolean =>
    labels[leaver] >= 0 && left.some((mate) => labels[mate] === labels[leaver]);
  // A pin holds someone to a table even if nobody else is pinned there.
  const unpins = (labels: Int32Array): boolean => labels[user] >= 0 || labels[other] >= 0;
  return rules.limits.filter((rule) =>
    rule.kind === 'bond'
      ? (rule.label === PIN && unpins(rule.labels)) ||
        leavesParty(rule.labels, user, mates) ||
        leavesParty(rule.labels, other, theirMates)
      : refuses(rule, user, theirMates) || refuses(rule, other, mates),
  );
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
  const groups = new TwoGroups([user, ...mates], members);
  const changes = groups.changesIn(space);
  const gainful = [...members.keys()]
    .filter((seat) => changes[seat] < -LEAST_GAIN)
    .sort((a, b) => changes[a] - changes[b]);
  if (gainful.length === 0) return { kind: 'no-gain' };
  const objectives = groups.objectivesAgainst(rules);
  const barring = new Set<string>();
  for (const seat of gainful) {
    const other = members[seat];
    const hard = hardRulesAgainst(rules, user, mates, other, without(members, other));
    const against = hard.length > 0 ? hard : objectives[seat];
    if (against.length === 0) return { kind: 'none', swapWith: userIds[other] };
    for (const { label } of against) barring.add(label);
  }
  return { kind: 'swap-barred', rules: [...barring] };
}
