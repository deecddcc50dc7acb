import { pairsAlike, pairsAlikeInGroups, pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

interface LastRun {
  readonly groupOf: Int32Array;
  readonly margin: number | undefined;
}

/**
 * The latest run's groups stay as they were, unless a move gains more than the margin for each pair that it parts.
 * The search for such groups is in `../amend`. This is for whatever judges or explains them.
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
