import { pairsAlike, pairsAlikeInGroups, pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

interface LastRun {
  readonly groupOf: Int32Array;
  readonly margin: number | undefined;
}

/**
 * The latest run's groups stay as they were. The search for that is in `../amend`, and this only judges and explains its
 * result. Whoever leaves a group parts with all of its members, so a margin on each pair is one on their mean distance.
 */
export const keep: RuleKind<LastRun> = {
  name: 'keep',
  state: ({ kept, settings }) => (kept ? [{ groupOf: kept, margin: settings.keepMargin }] : []),
  slice: ({ groupOf, margin }, members) => ({ groupOf: pickLabels(groupOf, members), margin }),
  bind: ({ groupOf, margin }) => ({
    kind: 'objective',
    label: '--continuity keep',
    price: (costs, penalty) =>
      costs.addWhereAlike(groupOf, margin === undefined ? -penalty : -Math.round(margin * costs.unit)),
    tally: (groups) => ({
      keptPairs: pairsAlikeInGroups(groupOf, groups),
      remainingPairs: pairsAlike(groupOf, groups.flat()),
    }),
    spread: [],
  }),
};
