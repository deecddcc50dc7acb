import { pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

interface Gap {
  /** 0 for those who lack some signals, and -1 for the rest. */
  readonly labels: Int32Array;
  /** Of those signals together. */
  readonly weight: number;
}

/**
 * Someone who lacks a signal scores 0 on it with everyone, so a table of such people would waste the fewest scores.
 * Charging each pair of them the signal's weight takes that gain away.
 */
export const newcomers: RuleKind<Gap> = {
  name: 'newcomers',
  state({ gaps = [], users, userIds }) {
    const byPeople = new Map<string, Gap>();
    for (const { weight, lacking } of gaps) {
      if (lacking.length < 2 || lacking.length === users.length) continue;
      const key = lacking.join();
      const labels = new Int32Array(userIds.length).fill(-1);
      for (const user of lacking) labels[user] = 0;
      byPeople.set(key, { labels, weight: weight + (byPeople.get(key)?.weight ?? 0) });
    }
    return [...byPeople.values()];
  },
  slice: ({ labels, weight }, members) => ({ labels: pickLabels(labels, members), weight }),
  bind: ({ labels, weight }) => ({
    kind: 'objective',
    label: 'the spreading of newcomers',
    price: (costs) => costs.addWhereAlike(labels, Math.round(weight * costs.unit)),
    tally: () => ({}),
    spread: [labels],
  }),
};
