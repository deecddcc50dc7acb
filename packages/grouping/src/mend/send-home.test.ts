import { undirectedLists } from '@convene/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RuleSet } from '../rules/rule-set.ts';
import { sendHome } from './send-home.ts';

const BEFORE = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
];
const draftsOf = (order) => BEFORE.map((_, at) => ({ seats: 3, members: order.slice(3 * at, 3 * at + 3) }));
const sorted = (drafts) => drafts.map(({ members }) => members.toSorted());

it('undoes any shuffle that no rule called for', () => {
  const shuffles = fc.shuffledSubarray(BEFORE.flat(), { minLength: 9 });
  fc.assert(
    fc.property(shuffles, (order) => {
      const drafts = draftsOf(order);
      sendHome(drafts, BEFORE, new RuleSet([], 9));
      expect(sorted(drafts)).toEqual(BEFORE);
    }),
  );
});

it('keeps the swap that a rule needs, and undoes the other', () => {
  const apart = { kind: 'apart', data: undirectedLists(9, [0], [1]) };
  const drafts = draftsOf([0, 3, 8, 1, 4, 5, 6, 7, 2]);
  sendHome(drafts, BEFORE, new RuleSet([apart], 9));
  expect(sorted(drafts)).toEqual([
    [0, 2, 3],
    [1, 4, 5],
    [6, 7, 8],
  ]);
});
