import { type CostMatrix, withScratch } from '@convene/kernels';
import { costsOf, type LeafNeighbours, nearestInLeaf, type Slice } from '@convene/similarity';
import type { StatedRule } from '../rules/kinds.ts';
import { RuleSet } from '../rules/rule-set.ts';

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
/** The price of an objective's pair. It stands a few times in 16 bits, and distances shrink to stay well below it. */
const PENALTY = 6000;
const LEAST_RESOLUTION = 128;

/** Runs `work` with the part's distances, where pairs that a constraint refuses are barred: any, or only a hard one. */
export function withCosts<Result>(
  part: Part,
  work: (costs: CostMatrix, rules: RuleSet) => Result,
  barring: 'any' | 'hard' = 'any',
): Result {
  return withScratch(() => {
    const { slice } = part;
    const rules = new RuleSet(part.rules, slice.size);
    const coarse = Math.max(LEAST_RESOLUTION, PENALTY / (part.groupSize - 1));
    const costs = costsOf(slice, rules.hasPrices ? coarse : FINE_RESOLUTION);
    for (const { shortcuts } of barring === 'any' ? rules.allConstraints : rules.constraints) shortcuts.bar?.(costs);
    return work(costs, rules);
  });
}

export function addPrices(costs: CostMatrix, rules: RuleSet): void {
  for (const rule of rules.objectives) rule.price(costs, PENALTY);
}

/** Each user's nearest among those whom the rules allow. */
export function searchPart(part: Part & { readonly count: number }): LeafNeighbours {
  return withCosts(part, (costs) => nearestInLeaf(costs, part.count));
}
