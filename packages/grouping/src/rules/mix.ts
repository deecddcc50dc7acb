import { pairsAlikeInGroups, pickLabels } from './labels.ts';
import type { Column, RuleKind } from './rule.ts';

/** A column's values are spread evenly, which is when the fewest pairs of group mates agree. Blanks do not count. */
export const mix: RuleKind<Column> = {
  name: 'mix',
  state: ({ mix: columns = [] }) => [...columns],
  slice: ({ name, labels }, members) => ({ name, labels: pickLabels(labels, members) }),
  bind: ({ name, labels }) => ({
    label: `--mix ${name}`,
    price: (costs, penalty) => costs.addWhereAlike(labels, penalty),
    spread: labels,
    tally: (groups) => ({ pairsAlike: pairsAlikeInGroups(labels, groups) }),
  }),
};
