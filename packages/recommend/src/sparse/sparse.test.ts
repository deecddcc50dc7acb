import { packLists, unpackLists } from '@convene/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SparseAccumulator } from './sparse-accumulator.ts';
import { TopK } from './top-k.ts';
import { invert } from './weighted-lists.ts';

test('Best keeps what a full sort puts first, with ties to the lower item', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 0, max: 5 }), { maxLength: 60 }),
      fc.integer({ min: 1, max: 20 }),
      (scores, limit) => {
        const all = scores.map((score, item) => ({ item, score }));
        const best = new TopK(limit);
        for (const { item, score } of all.toReversed()) best.offer(item, score);
        expect(best.takeRanked()).toEqual(all.sort((a, b) => b.score - a.score).slice(0, limit));
        expect(best.takeRanked()).toEqual([]);
      },
    ),
  );
});

test('a tally sums by item, and forgets everything when cleared', () => {
  const tally = new SparseAccumulator(10);
  for (const [item, amount] of [
    [7, 1],
    [0, 2],
    [7, 3],
  ])
    tally.add(item, amount);
  expect([7, 0, 5].map((item) => tally.get(item))).toEqual([4, 2, 0]);
  tally.clear();
  tally.add(5, 1);
  expect([7, 0, 5].map((item) => tally.get(item))).toEqual([0, 0, 1]);
});

test('inverted lists say who holds each item, and where', () => {
  const inverted = invert(packLists([[2, 0], [], [2]]), 3);
  expect(unpackLists(inverted).map((list) => [...list])).toEqual([[0], [], [0, 2]]);
  expect([...inverted.source]).toEqual([1, 0, 2]);
});
