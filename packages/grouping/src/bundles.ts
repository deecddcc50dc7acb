import type { Bundle } from './medoids/seat-parties.ts';
import type { RuleSet } from './rules/rule-set.ts';

/** Gathers users into those who start out as one: a party, or the parties of a group that is to be kept. */
export function bundlesOf(users: Iterable<number>, rules: RuleSet, largestGroup: number): Bundle[] {
  const bundles: Bundle[] = [];
  const kept = new Map<number, { members: number[]; pieces: (readonly number[])[] }>();
  for (const party of rules.partiesAmong(users)) {
    const label = rules.startTogether?.[party[0]] ?? -1;
    let bundle = kept.get(label);
    if (label < 0 || (bundle && bundle.members.length + party.length > largestGroup)) {
      bundles.push({ members: party });
      continue;
    }
    if (!bundle) {
      bundle = { members: [], pieces: [] };
      kept.set(label, bundle);
      bundles.push(bundle);
    }
    bundle.members.push(...party);
    bundle.pieces.push(party);
  }
  return bundles;
}
