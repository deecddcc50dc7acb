import { type NumberColumn, pickNumbers, sequence } from '@convene/core';
import { columnAndNumber } from '@convene/settings';
import { clashingPairs } from './pairwise.ts';
import type { RuleKind, Separation } from './rule.ts';

interface Span extends NumberColumn {
  readonly span: number;
}

// 1.1 less 0.8 is a little over 0.3 in binary.
const ROUNDING = 1 + 1e-9;

/** Those of `users` who have a value, from the lowest up. */
function inOrder(values: Float64Array, users: Int32Array): Int32Array {
  return users.filter((user) => !Number.isNaN(values[user])).sort((a, b) => values[a] - values[b]);
}

/** For each user a range of ranks, such that two ranges overlap if the users may meet. */
function rankRanges(values: Float64Array, limit: number): [lows: Int32Array, highs: Int32Array] {
  const order = inOrder(values, sequence(values.length));
  const lows = new Int32Array(values.length);
  const highs = new Int32Array(values.length).fill(values.length);
  for (let rank = 0, last = 0; rank < order.length; rank++) {
    while (last + 1 < order.length && values[order[last + 1]] - values[order[rank]] <= limit) last++;
    lows[order[rank]] = rank;
    highs[order[rank]] = last;
  }
  return [lows, highs];
}

/** Cuts at every gap that no group can span. Someone with no value could join either side, so then it cuts nowhere. */
function splitAtGaps(values: Float64Array, limit: number, users: Int32Array): Separation {
  const order = inOrder(values, users);
  if (order.length < users.length) return { sets: [users] };
  const starts = [...order.keys()].filter(
    (rank) => rank === 0 || values[order[rank]] - values[order[rank - 1]] > limit,
  );
  return { sets: starts.map((start, set) => order.slice(start, starts[set + 1]).sort()) };
}

/** A group's numbers in a column span at most so much. A blank is exempt. */
export const within: RuleKind<Span> = {
  name: 'within',
  state: ({ answers, settings }) =>
    (settings.within ?? []).map((clause) => {
      const { column = '', number: span = 0 } = columnAndNumber(clause) ?? {};
      return { ...answers.numbers('--within', column), span };
    }),
  slice({ name, values, span }, members) {
    const picked = pickNumbers(values, members);
    let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const value of picked) {
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
    }
    return highest - lowest > span * ROUNDING ? { name, values: picked, span } : undefined;
  },
  bind({ name, values, span }) {
    const limit = span * ROUNDING;
    return {
      kind: 'constraint',
      label: `--within ${name}=${span}`,
      // False for a blank, which is NaN.
      breach: clashingPairs((user, other) => Math.abs(values[user] - values[other]) > limit),
      whyNot: (party) =>
        party.length > 1
          ? `must be together with someone whose ${name} differs by over ${span}`
          : `nobody available is within ${span} in ${name}`,
      shortcuts: {
        bar: (costs) => costs.barOutside(...rankRanges(values, limit)),
        shareOfLimit: (user, other) => Math.abs(values[user] - values[other]) / (limit || 1) || 0,
        separate: (users) => splitAtGaps(values, limit, users),
      },
    };
  },
};
