import { listAt, packLists, unpackLists } from '@convene/core';
import { expect, test } from 'vitest';
import { hideFriendships } from '../people/hide-friendships.ts';
import { checkin, fitted } from '../testing/networks.ts';
import { accuracyAt } from './accuracy.ts';
import { splitByTime } from './split.ts';

test('precision, recall and NDCG match a hand-worked example', () => {
  const truth = packLists([[1, 2, 3], [], [9]]);
  const { precision, recall, ndcg } = accuracyAt(2, Int32Array.of(0, 2), packLists([[7, 2, 3], [9]]), truth);
  expect([precision, recall]).toEqual([2 / 4, 2 / 4]);
  const second = 1 / Math.log2(3);
  expect(ndcg).toBeCloseTo((second / (1 + second) + 1) / 2, 12);
});

test('the split keeps the earliest 80%, rounded up, and looks for the venues of the rest that are new', async () => {
  const diary = (user, venues) => [...venues].map((id, day) => checkin(user, { id }, day)).reverse();
  const { network } = await fitted({ checkins: [...diary('long', 'abcabcabcabcaxx'), ...diary('short', 'abcy')] });
  const { training, later, discovered } = splitByTime(network, 0.8);
  const spelled = (lists) =>
    unpackLists(lists).map((list) => Array.from(list, (venue) => training.venues.ids[venue] ?? '?').join(''));
  expect(spelled({ start: training.checkins.start, items: training.checkins.venue })).toEqual(['abcabcabcabc', 'abcy']);
  expect(spelled(later)).toEqual(['a?', '']);
  expect(spelled(discovered)).toEqual(['?', '']);
});

test('each friendship is either kept or hidden, and those with outsiders are always kept', () => {
  const everyone = [...Array(60).keys()];
  const friends = packLists(everyone.map((person) => everyone.filter((other) => other !== person)));
  const { kept, hidden } = hideFriendships(friends, 50, 0.2, 1);
  for (const user of everyone.slice(0, 50)) {
    expect(Int32Array.from([...listAt(kept, user), ...listAt(hidden, user)]).sort()).toEqual(listAt(friends, user));
  }
  expect(listAt(kept, 55)).toEqual(listAt(friends, 55));
  expect(hidden.items.length / (50 * 49)).toBeCloseTo(0.2, 1);
});
