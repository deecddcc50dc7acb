import type { LabelColumn } from '@convene/core';
import { pairsAlikeInGroups, pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

/** A column's values are spread evenly, which is when the fewest pairs of group mates agree. Blanks do not count. */
export const mix: RuleKind<LabelColumn> = {
  name: 'mix',
  state: ({ answers, settings: { mix: names = [] } }) => names.map((name) => answers.labels('--mix', name)),
  slice: ({ name, labels }, members) => ({ name, labels: pickLabels(labels, members) }),
  bind: ({ name, labels }) => ({
    kind: 'objective',
    label: `--mix ${name}`,
    price: (costs, penalty) => costs.addWhereAlike(labels, penalty),
    spread: [labels],
    tally: (groups) => ({ pairsAlike: pairsAlikeInGroups(labels, groups) }),
  }),
};
