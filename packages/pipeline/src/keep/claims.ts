import { sum } from '@convene/core';
import { LOSS, MOST_CLAIMS } from '@convene/grouping';
import type { Area } from '../plan/areas.ts';
import type { EarlierRun } from '../problem.ts';
import type { Run } from '../run.ts';

/** By user, as `Amendment` describes them. A party has the strongest claim of any of its members. */
export interface Claims {
  readonly worth: Float64Array;
  readonly mayStretch: Uint8Array;
}

/**
 * Whoever had a group comes first, then whoever waited, and then those who are new. Those whom the earlier run could not
 * place are given no more than it could have given them, so that unchanged input keeps its groups.
 */
export function claimsOf(run: Run, areas: readonly Area[], { groupOf, waited, fittedNowhere }: EarlierRun): Claims {
  const { claimToSeat, pins } = run.problem;
  const worth = new Float64Array(groupOf.length);
  const mayStretch = new Uint8Array(groupOf.length);
  for (const { members, sizes } of areas) {
    const hasNewcomers = members.some((user) => groupOf[user] < 0 && !waited[user]);
    const hasRoom = sum(sizes) >= members.length || !members.some((user) => waited[user] === 1);
    const worthOf = (user: number): number => {
      if (pins && pins.groupOf[user] >= 0 && !fittedNowhere[user]) return LOSS.pinnedLeftOut;
      if (groupOf[user] >= 0) return LOSS.keptLeftOut;
      const claims = Math.min(MOST_CLAIMS, (claimToSeat?.[user] ?? 0) + (waited[user] * MOST_CLAIMS) / 2);
      return hasNewcomers
        ? LOSS.leftOut + LOSS.claim * Math.floor(claims)
        : LOSS.stillWaiting + Math.floor(claims) / 2 ** 6;
    };
    for (const user of members) {
      for (const mate of run.rules.partyOf(user)) {
        worth[user] = Math.max(worth[user], worthOf(mate));
        if (worth[user] >= LOSS.keptLeftOut || (hasRoom && !fittedNowhere[mate])) mayStretch[user] = 1;
      }
    }
  }
  return { worth, mayStretch };
}
