import { type MemberLists, Random, sequence } from '@convene/core';
import { type CostMatrix, Seating, withScratch } from '@convene/kernels';
import { roomIn } from '../draft.ts';
import { Annealer, type Cooling } from '../exchange/anneal.ts';
import { mend } from '../mend/mend.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { addPrices, type Part, withCosts } from './part.ts';

// A user tries the groups of this many of their nearest, for each seat in a group, and within these bounds.
const NEAREST_PER_SEAT = 1.7;
const LEAST_NEAREST = 6;
const MOST_NEAREST = 96;
const NEAREST_PER_SEAT_IF_TIGHT = 3;
/** The share of the groups that a restart breaks up. */
const RESEATED_SHARE = 0.2;

export interface Refined {
  /** The users in their new order. Each group has the same stretch of it as before. */
  readonly order: Int32Array;
  /** The total that the search lowers, as a distance. */
  readonly before: number;
  readonly after: number;
}

/**
 * The groups with some of them broken up and seated afresh, or nothing if that fails. Under tight rules, no run of
 * swaps that each keep the rules leads from a seating to all others: a table of men cannot gain its first woman.
 */
function reseated(costs: CostMatrix, rules: RuleSet, groups: MemberLists, random: Random): MemberLists | undefined {
  const drafts = groups.map((members) => ({ seats: members.length, members: [...members] }));
  const brokenUp = random.shuffle([...drafts]).slice(0, Math.max(2, RESEATED_SHARE * drafts.length));
  const standing = brokenUp.flatMap((draft) => draft.members.splice(0));
  mend({ costs, rules, drafts, standing, waited: new Uint8Array(costs.size), random, patience: 1 });
  return drafts.every((draft) => roomIn(draft) === 0) ? drafts.map(({ members }) => members) : undefined;
}

/** Exchanges users between groups, which come one after another: the first has users 0 to `sizes[0] - 1`. */
export function refinePart(part: Part & { readonly sizes: readonly number[]; readonly cooling: Cooling }): Refined {
  return withCosts(part, (costs, rules) => {
    const perSeat = part.cooling.isTight ? NEAREST_PER_SEAT_IF_TIGHT : NEAREST_PER_SEAT;
    const wanted = Math.max(LEAST_NEAREST, Math.round(perSeat * part.groupSize));
    const count = Math.min(wanted, MOST_NEAREST, costs.size - 1);
    const nearest = { users: costs.nearest(count), count };
    const random = new Random(part.seed);
    let next = 0;
    const groups = part.sizes.map((length) => Array.from({ length }, () => next++));
    // The temperature follows the distances of single users. Scaled to an objective's prices, it would melt the groups.
    const typicalPrice = new Annealer(new Seating(costs, groups), nearest, rules, random).typicalPrice();
    addPrices(costs, rules);
    const tied = sequence(costs.size).map((user) => (rules.partyOf(user).length > 1 ? 1 : 0));

    // Someone met before is near in distance, but their group is no longer worth trying.
    const worthTrying = rules.hasPrices ? { users: costs.nearest(count), count } : nearest;
    const cool = (start: MemberLists): Refined & { groups: MemberLists } =>
      withScratch(() => {
        const seating = new Seating(costs, start, tied);
        const before = seating.total();
        new Annealer(seating, worthTrying, rules, random).run(part.cooling, typicalPrice);
        const cooled = start.map((_, group) => Array.from(seating.membersOf(group)));
        return { order: seating.groups.items.slice(), groups: cooled, before, after: seating.total() };
      });
    if (part.cooling.restarts === 0) {
      const { order, before, after } = cool(groups);
      return { order, before, after };
    }
    const before = new Seating(costs, groups).total();
    let best = { order: sequence(costs.size), groups: groups as MemberLists, after: before };
    for (let restart = 0; restart < part.cooling.restarts; restart++) {
      const start = reseated(costs, rules, best.groups, random);
      const cooled = start && cool(start);
      if (cooled && cooled.after < best.after) best = cooled;
    }
    return { order: best.order, before, after: best.after };
  });
}
