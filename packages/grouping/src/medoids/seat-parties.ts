import type { CostMatrix } from '@convene/kernels';
import { type Draft, roomIn } from '../draft.ts';

/** People who are seated as one. If they fit nowhere, their `pieces` are seated apart. */
export interface Bundle {
  readonly members: readonly number[];
  readonly pieces?: readonly (readonly number[])[];
}

export interface PartlySeated {
  readonly drafts: Draft[];
  /** People who are free to sit anywhere. */
  readonly singles: number[];
  /** Parties that fit nowhere. */
  readonly standing: number[];
}

function seatGreedily(
  bundles: readonly Bundle[],
  sizes: readonly number[],
  price: (bundle: Bundle, draft: Draft, group: number) => number,
): PartlySeated {
  const seated: PartlySeated = { drafts: sizes.map((seats) => ({ seats, members: [] })), singles: [], standing: [] };
  const waiting = [...bundles];
  for (const bundle of waiting) {
    if (bundle.members.length === 1) {
      seated.singles.push(bundle.members[0]);
      continue;
    }
    let best: Draft | undefined;
    let bestPrice = Number.POSITIVE_INFINITY;
    for (const [group, draft] of seated.drafts.entries()) {
      if (roomIn(draft) < bundle.members.length) continue;
      const asked = price(bundle, draft, group);
      if (asked < bestPrice) [best, bestPrice] = [draft, asked];
    }
    if (best) best.members.push(...bundle.members);
    else if (bundle.pieces) waiting.push(...bundle.pieces.map((members) => ({ members })));
    else seated.standing.push(...bundle.members);
  }
  return seated;
}

/** Seats bundles, which come largest first, by their nearest medoid. If some then fit nowhere, packs them tightly. */
export function seatParties(
  costs: CostMatrix,
  bundles: readonly Bundle[],
  sizes: readonly number[],
  medoids: readonly number[],
): PartlySeated {
  const nearest = seatGreedily(bundles, sizes, ({ members }, _, group) => costs.toAll(medoids[group], members));
  if (nearest.standing.length === 0) return nearest;
  const tightest = seatGreedily(bundles, sizes, (_, draft) => roomIn(draft));
  return tightest.standing.length < nearest.standing.length ? tightest : nearest;
}
