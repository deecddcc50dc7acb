import { type LabelColumn, labelColumn } from '@convene/core';
import { pickLabels, usersByLabel } from './labels.ts';
import { clashingPairs } from './pairwise.ts';
import type { RuleKind } from './rule.ts';

/** Members agree on a column. Those who left it blank agree with each other. */
export const same: RuleKind<LabelColumn> = {
  name: 'same',
  state: ({ roster, settings: { same: names = [] } }) =>
    names.map((name) => ({ name, labels: labelColumn(roster, '--same', name).labels.map((label) => label + 1) })),
  slice({ name, labels }, members) {
    const picked = pickLabels(labels, members);
    return picked.every((label) => label === picked[0]) ? undefined : { name, labels: picked };
  },
  bind: ({ name, labels }) => ({
    kind: 'constraint',
    label: `--same ${name}`,
    breach: clashingPairs((user, other) => labels[user] !== labels[other]),
    whyNot: (party) =>
      party.length > 1 ? `must be together with someone of another ${name}` : `nobody available has the same ${name}`,
    shortcuts: {
      separate: (users) => ({ sets: Array.from(usersByLabel(labels, users).values(), (set) => Int32Array.from(set)) }),
    },
  }),
};
