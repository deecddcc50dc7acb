import { type Lists, sequence, undirectedLists } from '@convene/core';
import { avoidedAmong, avoiding } from './apart.ts';
import type { RuleKind } from './rule.ts';
import { askedParties } from './together.ts';

/** No two friends share a group, unless the organiser has put them in one party. */
export const strangers: RuleKind<Lists> = {
  name: 'strangers',
  state(input) {
    const { settings, friends, userIds, notes } = input;
    if (!settings.strangers) return [];
    if (!friends || friends.items.length === 0)
      notes.push('--strangers did nothing, as no friendship is known. --friends may give them.');
    const parties = askedParties(input);
    const areSeparate = (user: number, other: number): boolean => parties[user] < 0 || parties[user] !== parties[other];
    return [
      (friends && avoidedAmong(friends, sequence(userIds.length), areSeparate)) ??
        undirectedLists(userIds.length, [], []),
    ];
  },
  slice: (friends, members) => avoidedAmong(friends, members),
  bind: (friends) => avoiding(friends, { label: '--strangers', whyNot: () => 'is friends with everyone available' }),
};
