import { Random, sequence } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';
import type { Draft } from '../draft.ts';
import { kMedoids } from '../medoids/k-medoids.ts';
import { mend } from '../mend/mend.ts';
import { repair } from '../repair/repair.ts';
import { RepairState, type RepairTerms } from '../repair/repair-state.ts';
import type { RuleSet } from '../rules/rule-set.ts';

import { addPrices, type Part, withCosts } from './part.ts';

// What a part does not soon find, it mostly does not have. A later search across parts is more patient.
const FIRST_PATIENCE = 0.5;

/** A part whose people already have drafts. Those in none have no seat. */
export interface DraftedPart extends Part {
  readonly drafts: readonly Draft[];
  readonly terms: RepairTerms;
}

function standingBeside(drafts: readonly Draft[], size: number): number[] {
  const seated = new Set(drafts.flatMap((draft) => draft.members));
  return Array.from(sequence(size)).filter((user) => !seated.has(user));
}

/** A draft for each of the sizes, by Hungarian k-medoids, as full as the constraints let it be made. */
export function solvePart(part: Part & { readonly sizes: readonly number[]; readonly waited: Uint8Array }): Draft[] {
  return withCosts(part, (costs, rules) => {
    addPrices(costs, rules);
    const random = new Random(part.seed);
    const parties = rules.partiesAmong(sequence(costs.size));
    const { drafts, standing } = kMedoids(costs, parties, part.sizes.slice(0, costs.size), random);
    if (rules.binds) mend({ costs, rules, drafts, standing, waited: part.waited, random, patience: FIRST_PATIENCE });
    return drafts;
  });
}

function mendDrafts(part: DraftedPart, costs: CostMatrix, rules: RuleSet, patience: number, bench?: Set<number>): void {
  const { drafts, terms, seed } = part;
  const standing = standingBeside(drafts, costs.size).filter((user) => !bench?.has(user));
  mend({ costs, rules, drafts, standing, waited: terms.waited, random: new Random(seed), patience });
}

/** The same drafts with fewer free seats. `bench` is those who wait by lot. */
export function mendPart(
  part: DraftedPart & { readonly bench: readonly number[]; readonly patience: number },
): readonly Draft[] {
  return withCosts(part, (costs, rules) => {
    mendDrafts(part, costs, rules, part.patience, new Set(part.bench));
    return part.drafts;
  });
}

/** Groups within the hard rules, with as many seated as they allow. Whoever is in none is unplaced. */
export function repairPart(part: DraftedPart): Draft[] {
  // The soft rules have had their turn, and must now cost nobody a seat.
  const firm = part.rules.filter(({ isSoft }) => !isSoft);
  return withCosts({ ...part, rules: firm }, (costs, rules) => {
    addPrices(costs, rules);
    const { drafts, terms } = part;
    if (firm.length < part.rules.length) mendDrafts(part, costs, rules, FIRST_PATIENCE);
    const state = new RepairState(costs, rules, terms, [...drafts]);
    repair(state, standingBeside(drafts, costs.size));
    return state.drafts;
  });
}
