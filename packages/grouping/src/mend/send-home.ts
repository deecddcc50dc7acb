import type { MemberLists } from '@convene/core';
import { type Draft, without } from '../draft.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/**
 * Swaps people back into the drafts that they had `before`, wherever the constraints allow. No draft changes its size.
 * Each swap brings one more party home, so this ends.
 */
export function sendHome(drafts: readonly Draft[], before: MemberLists, rules: RuleSet): void {
  const homeOf = new Map<number, Draft>();
  for (const [index, members] of before.entries()) for (const user of members) homeOf.set(user, drafts[index]);

  const swapHome = (party: readonly number[], away: Draft): boolean => {
    const home = homeOf.get(party[0]);
    if (!home || home === away) return false;
    const stayAway = without(away.members, party);
    for (const guest of rules.partiesAmong(home.members)) {
      if (guest.length !== party.length || homeOf.get(guest[0]) === home) continue;
      const stayHome = without(home.members, guest);
      if (!rules.couldComplete(party, stayHome, home.seats) || !rules.couldComplete(guest, stayAway, away.seats))
        continue;
      [home.members, away.members] = [
        [...stayHome, ...party],
        [...stayAway, ...guest],
      ];
      return true;
    }
    return false;
  };

  for (let hasSwapped = true; hasSwapped; ) {
    hasSwapped = false;
    for (const draft of drafts)
      while (rules.partiesAmong(draft.members).some((party) => swapHome(party, draft))) hasSwapped = true;
  }
}
