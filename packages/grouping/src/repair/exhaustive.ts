import { sequence } from '@convene/core';
import type { Draft } from '../draft.ts';
import { SMALLEST_GROUP } from '../sizes/sizes.ts';
import type { Party, RepairState } from './repair-state.ts';

const MAX_PARTIES = 14;
const MAX_STEPS = 100_000;

/**
 * For a handful of people, tries every seating and takes one that beats the state's: fewer left standing, then fewer
 * of those who waited last time, then the planned sizes or else fewer groups. `planned` is the seats of the planned groups, largest first.
 */
export function seatExhaustively(state: RepairState, planned: readonly number[]): void {
  const { rules, terms, costs } = state;
  const parties = rules.partiesAmong(sequence(costs.size)).sort((a, b) => b.length - a.length);
  if (parties.length > MAX_PARTIES) return;
  const scale = costs.size + 1;
  const lossOf = (people: Party): number =>
    people.reduce((loss, user) => loss + scale * (scale + terms.waited[user]), 0);
  const seatsAt = (rank: number): number => Math.max(planned[rank] ?? 0, terms.isOnHand ? 0 : terms.spareSeats);
  const smallest = terms.fullOnly ? terms.spareSeats : SMALLEST_GROUP;

  // Straying from the planned sizes costs less than leaving anyone out.
  const judge = (groups: Party[]): { drafts: Draft[]; straying: number } | undefined => {
    const sorted = groups.toSorted((a, b) => b.length - a.length);
    if (sorted.some(({ length }, rank) => length < smallest || length > seatsAt(rank))) return undefined;
    if (!sorted.every((members) => state.isGroup(members))) return undefined;
    const asPlanned = sorted.length === planned.length && sorted.every(({ length }, rank) => length === planned[rank]);
    const drafts = sorted.map((members, rank) => ({
      seats: asPlanned ? members.length : seatsAt(rank),
      members: [...members],
    }));
    return { drafts, straying: asPlanned ? 0 : terms.isOnHand ? planned.length - sorted.length : sorted.length };
  };

  const seated = state.drafts.map((draft) => draft.members);
  let least = lossOf(parties.flat()) - lossOf(seated.flat()) + (judge(seated)?.straying ?? seated.length);
  let steps = 0;
  const groups: Party[] = [];
  const place = (next: number, loss: number): void => {
    if (loss >= least || steps++ > MAX_STEPS) return;
    if (next === parties.length) {
      const judged = judge(groups);
      if (judged && loss + judged.straying < least) [state.drafts, least] = [judged.drafts, loss + judged.straying];
      return;
    }
    const party = parties[next];
    for (let group = 0; group < groups.length; group++) {
      const mates = groups[group];
      const vacancies = seatsAt(0) - mates.length - party.length;
      if (vacancies < 0 || !rules.admits(party, mates, vacancies)) continue;
      groups[group] = [...mates, ...party];
      place(next + 1, loss);
      groups[group] = mates;
    }
    if ((groups.length + 1) * smallest <= costs.size) {
      groups.push(party);
      place(next + 1, loss);
      groups.pop();
    }
    place(next + 1, loss + lossOf(party));
  };
  place(0, 0);
}
