import { type NumberColumn, pickNumbers, sum } from '@convene/core';
import type { RuleKind } from './rule.ts';

interface Balanced extends NumberColumn {
  /** In standard deviations from the mean, and 0 for a blank. */
  readonly scores: Float64Array;
  /** Each value's place among as many equal bands as a group has seats, or -1. */
  readonly bands: Int32Array;
}

// Further out, one person's price would not fit a cost.
const FURTHEST_SCORE = 3;
/** The price of two people who both lie furthest out on one side. */
const MOST_PENALTIES = 4.5;

function balanced({ name, values }: NumberColumn, seats: number): Balanced {
  const known = values.filter((value) => !Number.isNaN(value)).sort();
  const mean = sum(known) / known.length;
  const deviation = Math.sqrt(sum(known.map((value) => (value - mean) ** 2)) / known.length);
  const scores = values.map(
    (value) => Math.max(-FURTHEST_SCORE, Math.min(FURTHEST_SCORE, (value - mean) / deviation)) || 0,
  );
  const bands = new Int32Array(values.length).fill(-1);
  const order = [...values.keys()].filter((user) => !Number.isNaN(values[user])).sort((a, b) => values[a] - values[b]);
  for (const [rank, user] of order.entries()) bands[user] = Math.floor((rank * seats) / order.length);
  return { name, values, scores, bands };
}

/** The groups' means of a number lie close together. */
export const balance: RuleKind<Balanced> = {
  name: 'balance',
  state: ({ answers, settings, largestGroup }) =>
    (settings.balance ?? []).map((name) => balanced(answers.numbers('--balance', name), largestGroup)),
  slice: ({ name, values, scores, bands }, members) => ({
    name,
    values: pickNumbers(values, members),
    scores: pickNumbers(scores, members),
    bands: members.map((user) => bands[user]),
  }),
  bind: ({ name, values, scores, bands }) => ({
    kind: 'objective',
    label: `--balance ${name}`,
    // Over a group's pairs this adds up to the square of its total score, and to terms that no seating changes.
    price: (costs, penalty) =>
      costs.addToEach(
        (user, other) => MOST_PENALTIES * penalty * ((scores[user] + scores[other]) / 2 / FURTHEST_SCORE) ** 2,
      ),
    tally(groups): Record<string, number> {
      const known = groups.map((members) =>
        members.map((user) => values[user]).filter((value) => !Number.isNaN(value)),
      );
      const means = Float64Array.from(
        known.filter(({ length }) => length > 0),
        (own) => sum(own) / own.length,
      ).sort();
      return means.length > 0 ? { lowestMean: means[0], highestMean: means[means.length - 1] } : {};
    },
    spread: [bands],
  }),
};
