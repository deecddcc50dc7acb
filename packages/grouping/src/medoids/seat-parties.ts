import type { CostMatrix } from '@convene/kernels';
import { type Draft, roomIn } from '../draft.ts';

type Party = readonly number[];

export interface PartlySeated {
  readonly drafts: Draft[];
  /** People who are free to sit anywhere. */
  readonly singles: number[];
  /** Parties that fit nowhere. */
  readonly standing: number[];
}

function seatGreedily(
  parties: readonly Party[],
  sizes: readonly number[],
  price: (party: Party, draft: Draft, group: number) => number,
): PartlySeated {
  const seated: PartlySeated = { drafts: sizes.map((seats) => ({ seats, members: [] })), singles: [], standing: [] };
  for (const party of parties) {
    if (party.length === 1) {
      seated.singles.push(party[0]);
      continue;
    }
    let best: Draft | undefined;
    let bestPrice = Number.POSITIVE_INFINITY;
    for (const [group, draft] of seated.drafts.entries()) {
      if (roomIn(draft) < party.length) continue;
      const asked = price(party, draft, group);
      if (asked < bestPrice) [best, bestPrice] = [draft, asked];
    }
    if (best) best.members.push(...party);
    else seated.standing.push(...party);
  }
  return seated;
}

/** Seats parties, which come largest first, by their nearest medoid. If some then fit nowhere, packs them tightly. */
export function seatParties(
  costs: CostMatrix,
  parties: readonly Party[],
  sizes: readonly number[],
  medoids: readonly number[],
): PartlySeated {
  const nearest = seatGreedily(parties, sizes, (party, _, group) => costs.toAll(medoids[group], party));
  if (nearest.standing.length === 0) return nearest;
  const tightest = seatGreedily(parties, sizes, (_, draft) => roomIn(draft));
  return tightest.standing.length < nearest.standing.length ? tightest : nearest;
}
