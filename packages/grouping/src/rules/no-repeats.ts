import type { MemberLists } from '@convene/core';
import { meetingsIn, weightAt } from '../rotation/meetings.ts';
import type { StatedRule } from './kinds.ts';
import { pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

interface History {
  readonly label: string;
  /** Each run's group of each user, oldest run first. */
  readonly runs: readonly Int32Array[];
}

// Meeting again is worse than an uneven mix. The pair that has met most costs the second number more.
const PENALTIES_PER_REPEAT = 3;
const PENALTIES_FOR_MOST = 1.9;

/** How many pairs of the groups were together in any of the runs. */
export function repeatsIn(groups: MemberLists, runs: readonly Int32Array[]): number {
  let repeats = 0;
  for (const members of groups) {
    for (const [at, user] of members.entries()) {
      for (let before = 0; before < at; before++)
        if (runs.some((groupOf) => groupOf[user] >= 0 && groupOf[user] === groupOf[members[before]])) repeats++;
    }
  }
  return repeats;
}

/** No pair of an earlier run meets again, where that is possible. Otherwise those meet who have met least. */
export const noRepeats: RuleKind<History> = {
  name: 'no-repeats',
  state: ({ previous, settings }) =>
    previous.length > 0
      ? [{ label: settings.continuity === 'keep' ? '--previous' : '--continuity mix', runs: previous }]
      : [],
  slice: (history, members) => ({ ...history, runs: history.runs.map((groupOf) => pickLabels(groupOf, members)) }),
  bind: ({ label, runs }) => ({
    kind: 'objective',
    label,
    spread: [],
    price(costs, penalty) {
      const { pairs, levels, recency } = meetingsIn(runs, costs.size);
      const weightOf = (pair: number): number => weightAt(levels[pair]) + recency[pair];
      const heaviest = pairs.reduce((most, pair) => Math.max(most, weightOf(pair)), 0);
      for (const pair of pairs) {
        const penalties = PENALTIES_PER_REPEAT + (PENALTIES_FOR_MOST * weightOf(pair)) / heaviest;
        costs.raise(Math.floor(pair / costs.size), pair % costs.size, Math.round(penalties * penalty));
      }
    },
    tally: (groups) => ({ repeatedPairs: repeatsIn(groups, runs) }),
  }),
};

/** The runs whose meetings the rules avoid, and the rules apart from that. */
export function earlierMeetings(rules: readonly StatedRule[]): { runs: readonly Int32Array[]; others: StatedRule[] } {
  const history = rules.find(({ kind }) => kind === noRepeats.name)?.data as History | undefined;
  return { runs: history?.runs ?? [], others: rules.filter(({ kind }) => kind !== noRepeats.name) };
}

/** The rules with later runs added to the history. Their labels are read when a part is made, so they may change. */
export function alsoAvoiding(rules: readonly StatedRule[], later: readonly Int32Array[]): StatedRule[] {
  const { runs, others } = earlierMeetings(rules);
  return [
    ...others,
    { kind: noRepeats.name, data: { label: '--rounds', runs: [...runs, ...later] } satisfies History },
  ];
}
