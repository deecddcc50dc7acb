import { DisjointSets } from '@convene/core';
import { joinLabels, pickLabels, withoutLabels } from './labels.ts';
import type { Pairs, RuleInput, RuleKind } from './rule.ts';

function partiesOf({ first, second }: Pairs, userCount: number): Int32Array {
  const sets = new DisjointSets(userCount);
  const parties = new Int32Array(userCount).fill(-1);
  for (let pair = 0; pair < first.length; pair++) sets.join(first[pair], second[pair]);
  for (const users of [first, second]) for (const user of users) parties[user] = sets.find(user);
  return parties;
}

/** Each user's party by `--together` and `--pin`, or -1. */
export function askedParties({ together: pairs, pins, userIds: { length } }: RuleInput): Int32Array {
  return joinLabels([...(pairs ? [partiesOf(pairs, length)] : []), ...(pins ? [pins.groupOf] : [])], length);
}

/** Pairs who must share a group. Pairs that overlap form one party. */
export const together: RuleKind<Int32Array> = {
  name: 'together',
  state: ({ together: pairs, userIds }) => (pairs ? [partiesOf(pairs, userIds.length)] : []),
  slice: pickLabels,
  bind: (parties) => ({ kind: 'bond', label: '--together', labels: parties }),
  release: withoutLabels,
};
