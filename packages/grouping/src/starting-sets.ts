import type { RuleSet } from './rules/rule-set.ts';

/** People who start in one group. If they fit nowhere, their `pieces` are seated apart. */
export interface StartingSet {
  readonly members: readonly number[];
  readonly pieces?: readonly (readonly number[])[];
}

/** Gathers users into those who start out as one: a party, or the parties of a group that is to be kept. */
export function startingSets(users: Iterable<number>, rules: RuleSet, largestGroup: number): StartingSet[] {
  const sets: StartingSet[] = [];
  const kept = new Map<number, { members: number[]; pieces: (readonly number[])[] }>();
  for (const party of rules.partiesAmong(users)) {
    const label = rules.startTogether?.[party[0]] ?? -1;
    let set = kept.get(label);
    if (label < 0 || (set && set.members.length + party.length > largestGroup)) {
      sets.push({ members: party });
      continue;
    }
    if (!set) {
      set = { members: [], pieces: [] };
      kept.set(label, set);
      sets.push(set);
    }
    set.members.push(...party);
    set.pieces.push(party);
  }
  return sets;
}
