import type { LabelColumn } from '@convene/core';
import { pickLabels, usersByLabel } from './labels.ts';
import { clashingPairs } from './pairwise.ts';
import type { RuleKind } from './rule.ts';

/** Members agree on a column. Those who left it blank agree with each other. */
export const same: RuleKind<LabelColumn> = {
  name: 'same',
  state: ({ answers, notes, settings: { same: names = [] } }) =>
    names.map((name) => {
      const { labels, hasSeveralTags } = answers.labels('--same', name);
      if (hasSeveralTags) {
        notes.push(
          `--same ${name} asks for the very same tags, and some people have several. For one in common, give --share ${name}.`,
        );
      }
      return { name, labels: labels.map((label) => label + 1) };
    }),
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
      bar: (costs) => costs.barOutside(labels, labels),
      separate: (users) => ({ sets: Array.from(usersByLabel(labels, users).values(), (set) => Int32Array.from(set)) }),
    },
  }),
};
