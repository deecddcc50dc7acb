import { pickLabels, usersByLabel } from './labels.ts';
import type { Column, RuleKind } from './rule.ts';

/** Members agree on a column. Those who left it blank agree with each other. */
export const same: RuleKind<Column> = {
  name: 'same',
  state: ({ same: columns = [] }) =>
    columns.map(({ name, labels }) => ({ name, labels: labels.map((label) => label + 1) })),
  slice({ name, labels }, members) {
    const picked = pickLabels(labels, members);
    return picked.every((label) => label === picked[0]) ? undefined : { name, labels: picked };
  },
  bind: ({ name, labels }) => ({
    label: `--same ${name}`,
    admits: (user, mates) => mates.length === 0 || labels[mates[0]] === labels[user],
    whyNot: (party) =>
      party.length > 1 ? `must be together with someone of another ${name}` : `nobody available has the same ${name}`,
    separate: (users) => ({ sets: Array.from(usersByLabel(labels, users).values(), (set) => Int32Array.from(set)) }),
  }),
};
