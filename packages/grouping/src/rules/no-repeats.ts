import { pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

// Meeting again is worse than an uneven mix.
const PENALTIES_PER_REPEAT = 3;

/** No pair of an earlier run meets again, where that is possible. The data is each run's group of each user. */
export const noRepeats: RuleKind<readonly Int32Array[]> = {
  name: 'no-repeats',
  state: ({ previous, settings: { continuity } }) => (previous.length > 0 && continuity !== 'keep' ? [previous] : []),
  slice: (runs, members) => runs.map((groupOf) => pickLabels(groupOf, members)),
  bind: (runs) => ({
    kind: 'objective',
    label: '--continuity mix',
    spread: [],
    price(costs, penalty) {
      for (const groupOf of runs) costs.addWhereAlike(groupOf, PENALTIES_PER_REPEAT * penalty);
    },
    tally(groups) {
      let repeatedPairs = 0;
      for (const members of groups) {
        for (const [at, user] of members.entries()) {
          for (let before = 0; before < at; before++) {
            if (runs.some((groupOf) => groupOf[user] >= 0 && groupOf[user] === groupOf[members[before]]))
              repeatedPairs++;
          }
        }
      }
      return { repeatedPairs };
    },
  }),
};
