import { DisjointSets, InputError, shownId } from '@convene/core';
import { pickLabels, usersByLabel } from './labels.ts';
import type { Pairs, RuleInput, RuleKind } from './rule.ts';

const NAMES_SHOWN = 12;

function partiesOf({ first, second }: Pairs, userCount: number): Int32Array {
  const sets = new DisjointSets(userCount);
  const parties = new Int32Array(userCount).fill(-1);
  for (let pair = 0; pair < first.length; pair++) sets.join(first[pair], second[pair]);
  for (const users of [first, second]) for (const user of users) parties[user] = sets.find(user);
  return parties;
}

function refuseContradictions(parties: Int32Array, { userIds, largestGroup, apart }: RuleInput): void {
  const members = usersByLabel(parties);
  const named = (party: number[]): string =>
    party
      .slice(0, NAMES_SHOWN)
      .map((user) => shownId(userIds[user]))
      .join(', ') + (party.length > NAMES_SHOWN ? ', …' : '');
  for (const party of members.values()) {
    if (party.length <= largestGroup) continue;
    throw new InputError(
      `--together ties ${party.length} people (${named(party)}), but a group holds at most ${largestGroup}.`,
    );
  }
  apart?.first.forEach((user, pair) => {
    const party = members.get(parties[user]);
    if (!party?.includes(apart.second[pair])) return;
    const through = party.length > 2 ? `, in the party of ${named(party)}` : '';
    const both = `${named([user])} and ${named([apart.second[pair]])}`;
    throw new InputError(`${both} must be apart by --apart, but together by --together${through}.`);
  });
}

/** Pairs who must share a group. Pairs that overlap form one party. */
export const together: RuleKind<Int32Array> = {
  name: 'together',
  state(input) {
    if (!input.together) return [];
    const parties = partiesOf(input.together, input.userIds.length);
    refuseContradictions(parties, input);
    return [parties];
  },
  slice: pickLabels,
  bind: (parties) => ({ kind: 'bond', label: '--together', labels: parties, lasts: true }),
};
