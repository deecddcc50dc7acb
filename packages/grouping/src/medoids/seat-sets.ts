import type { CostMatrix } from '@convene/kernels';
import { type Draft, roomIn } from '../draft.ts';

import type { StartingSet } from '../starting-sets.ts';

export interface PartlySeated {
  readonly drafts: Draft[];
  /** People who are free to sit anywhere. */
  readonly singles: number[];
  /** Parties that fit nowhere. */
  readonly standing: number[];
}

function seatGreedily(
  sets: readonly StartingSet[],
  sizes: readonly number[],
  price: (set: StartingSet, draft: Draft, group: number) => number,
): PartlySeated {
  const seated: PartlySeated = { drafts: sizes.map((seats) => ({ seats, members: [] })), singles: [], standing: [] };
  const waiting = [...sets];
  for (const set of waiting) {
    if (set.members.length === 1) {
      seated.singles.push(set.members[0]);
      continue;
    }
    let best: Draft | undefined;
    let bestPrice = Number.POSITIVE_INFINITY;
    for (const [group, draft] of seated.drafts.entries()) {
      if (roomIn(draft) < set.members.length) continue;
      const asked = price(set, draft, group);
      if (asked < bestPrice) [best, bestPrice] = [draft, asked];
    }
    if (best) best.members.push(...set.members);
    else if (set.pieces) waiting.push(...set.pieces.map((members) => ({ members })));
    else seated.standing.push(...set.members);
  }
  return seated;
}

/** Seats sets, which come largest first, by their nearest medoid. If some then fit nowhere, packs them tightly. */
export function seatSets(
  costs: CostMatrix,
  sets: readonly StartingSet[],
  sizes: readonly number[],
  medoids: readonly number[],
): PartlySeated {
  const nearest = seatGreedily(sets, sizes, ({ members }, _, group) => costs.toAll(medoids[group], members));
  if (nearest.standing.length === 0) return nearest;
  const tightest = seatGreedily(sets, sizes, (_, draft) => roomIn(draft));
  return tightest.standing.length < nearest.standing.length ? tightest : nearest;
}
