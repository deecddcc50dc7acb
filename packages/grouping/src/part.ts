import { Random, sequence } from '@convene/core';
import { type CostMatrix, Seating, withScratch } from '@convene/kernels';
import { costsOf, type LeafNeighbours, nearestInLeaf, type Slice } from '@convene/similarity';
import type { Draft } from './draft.ts';
import { Annealer, type Cooling } from './exchange/anneal.ts';
import { kMedoids } from './medoids/k-medoids.ts';
import { repair } from './repair/repair.ts';
import { RepairState, type RepairTerms } from './repair/repair-state.ts';
import type { StatedRule } from './rules/kinds.ts';
import { RuleSet } from './rules/rule-set.ts';
import { startingSets } from './starting-sets.ts';

/** Some users, with all that is needed to group them. Here a user is a position among the part's members. */
export interface Part {
  readonly slice: Slice;
  readonly rules: readonly StatedRule[];
  readonly seed: number;
  /** The usual size of a group. */
  readonly groupSize: number;
}

/** The cost of a distance of 1, which leaves room in 16 bits for barred pairs to stand out. */
const FINE_RESOLUTION = 16_384;
/** The price of a soft rule's pair. It stands a few times in 16 bits, and distances shrink to stay well below it. */
const PENALTY = 6000;
const LEAST_RESOLUTION = 128;
// A user tries the groups of this many of their nearest, for each seat in a group, and within these bounds.
const NEAREST_PER_SEAT = 1.7;
const LEAST_NEAREST = 6;
const MOST_NEAREST = 96;

/** Runs `work` with the part's distances, where pairs that a hard rule refuses are barred. */
function withCosts<Result>(part: Part, work: (costs: CostMatrix, rules: RuleSet) => Result): Result {
  return withScratch(() => {
    const { slice } = part;
    const rules = new RuleSet(part.rules, slice.size);
    const coarse = Math.max(LEAST_RESOLUTION, PENALTY / (part.groupSize - 1));
    const costs = costsOf(slice, rules.hasPrices ? coarse : FINE_RESOLUTION);
    for (const { shortcuts } of rules.constraints) shortcuts.bar?.(costs);
    return work(costs, rules);
  });
}

function addPrices(costs: CostMatrix, rules: RuleSet): void {
  for (const rule of rules.objectives) rule.price(costs, PENALTY);
}

/** Each user's nearest among those whom the rules allow. */
export function searchPart(part: Part & { readonly count: number }): LeafNeighbours {
  return withCosts(part, (costs) => nearestInLeaf(costs, part.count));
}

/** Groups of the given sizes by Hungarian k-medoids, within the hard rules. Whoever is in none is unplaced. */
export function solvePart(part: Part & { readonly sizes: readonly number[]; readonly terms: RepairTerms }): Draft[] {
  return withCosts(part, (costs, rules) => {
    addPrices(costs, rules);
    const sets = startingSets(sequence(costs.size), rules, part.sizes[0]);
    const { drafts, standing } = kMedoids(costs, sets, part.sizes.slice(0, costs.size), new Random(part.seed));
    const state = new RepairState(costs, rules, part.terms, drafts);
    repair(state, standing);
    return state.drafts;
  });
}

/** Seats whoever is in none of the drafts, and fills up short groups, as far as the rules allow. */
export function rescuePart(part: Part & { readonly drafts: readonly Draft[]; readonly terms: RepairTerms }): Draft[] {
  return withCosts(part, (costs, rules) => {
    addPrices(costs, rules);
    const seated = new Set(part.drafts.flatMap((draft) => draft.members));
    const state = new RepairState(
      costs,
      rules,
      part.terms,
      part.drafts.map((draft) => ({ ...draft })),
    );
    repair(
      state,
      Array.from(sequence(costs.size)).filter((user) => !seated.has(user)),
    );
    return state.drafts;
  });
}

export interface Refined {
  /** The users in their new order. Each group has the same stretch of it as before. */
  readonly order: Int32Array;
  /** The total that the search lowers, as a distance. */
  readonly before: number;
  readonly after: number;
}

/** Exchanges users between groups, which come one after another: the first has users 0 to `sizes[0] - 1`. */
export function refinePart(part: Part & { readonly sizes: readonly number[]; readonly cooling: Cooling }): Refined {
  return withCosts(part, (costs, rules) => {
    const wanted = Math.max(LEAST_NEAREST, Math.round(NEAREST_PER_SEAT * part.groupSize));
    const count = Math.min(wanted, MOST_NEAREST, costs.size - 1);
    const nearest = { users: costs.nearest(count), count };
    const random = new Random(part.seed);
    let next = 0;
    const groups = part.sizes.map((length) => Array.from({ length }, () => next++));
    // The temperature follows the distances of single users. Scaled to a soft rule's prices, it would melt the groups.
    const untied = new Seating(costs, groups);
    const typicalPrice = new Annealer(untied, nearest, rules, random).typicalPrice();
    addPrices(costs, rules);
    const tied = sequence(costs.size).map((user) => (rules.partyOf(user).length > 1 ? 1 : 0));
    const seating = new Seating(costs, groups, tied);
    // Someone met before is near in distance, but their group is no longer worth trying.
    const worthTrying = rules.hasPrices ? { users: costs.nearest(count), count } : nearest;
    const before = seating.total();
    new Annealer(seating, worthTrying, rules, random).run(part.cooling, typicalPrice);
    return { order: seating.groups.items.slice(), before, after: seating.total() };
  });
}
