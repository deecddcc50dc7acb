import { pairsAlike, pairsAlikeInGroups, pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

const LABEL = '--continuity keep';

interface LastRun {
  readonly groupOf: Int32Array;
  readonly margin: number;
}

/** The latest run's groups stay as they were, unless a move gains more than the margin for each pair that it parts. */
export const keep: RuleKind<LastRun> = {
  name: 'keep',
  state({ previous, settings: { continuity, keepMargin = 0 } }) {
    return continuity === 'keep' ? previous.slice(-1).map((groupOf) => ({ groupOf, margin: keepMargin })) : [];
  },
  slice: ({ groupOf, margin }, members) => ({ groupOf: pickLabels(groupOf, members), margin }),
  bind: ({ groupOf, margin }) => [
    { kind: 'bond', label: LABEL, labels: groupOf, lasts: false },
    {
      kind: 'objective',
      label: LABEL,
      price: (costs) => costs.addWhereAlike(groupOf, -Math.round(margin * costs.unit)),
      tally: (groups) => ({
        keptPairs: pairsAlikeInGroups(groupOf, groups),
        remainingPairs: pairsAlike(groupOf, groups.flat()),
      }),
      spread: [],
    },
  ],
};
