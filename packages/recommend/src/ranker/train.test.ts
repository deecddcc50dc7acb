import { Random, sequence } from '@convene/core';
import { expect, test } from 'vitest';
import { rankerShares } from './ranker.ts';
import { exampleOf, trainRanker } from './train.ts';

const ROWS = 10;

/** Rows of two features on very different scales, and the row that `merit` prefers. */
function quiz(random, merit) {
  const rows = Array.from({ length: ROWS }, () => [random.fraction(), random.fraction()]);
  const merits = rows.map((row) => merit(...row));
  return {
    features: Float32Array.from(rows.flatMap(([x, y]) => [x, 500 + 100 * y])),
    right: merits.indexOf(Math.max(...merits)),
  };
}

function shareRight(merit, exampleCount, prior) {
  const random = new Random(1);
  const examples = Array.from({ length: exampleCount }, () => quiz(random, merit)).flatMap(({ features, right }) =>
    exampleOf(sequence(ROWS), features, new Set([right])),
  );
  const ranker = trainRanker(examples, { prior, hiddenUnits: 16, epochs: 12, damping: 0.5 }, 1);
  const isRight = ({ features, right }) => {
    const shares = rankerShares(ranker, features);
    return shares[right] === Math.max(...shares);
  };
  return Array.from({ length: 300 }, () => quiz(random, merit)).filter(isRight).length / 300;
}

test('it unlearns a wrong prior', () => {
  expect(shareRight((x, y) => x - y, 1000, [-1, 0.01])).toBeGreaterThan(0.9);
});

test('it learns a rule that no linear score can express', () => {
  expect(shareRight((x, y) => -Math.abs(x - 0.5) - Math.abs(y - 0.5), 1000, [0, 0])).toBeGreaterThan(0.8);
});

test('with few examples it keeps the prior', () => {
  expect(shareRight((x) => x, 5, [1, 0])).toBe(1);
});

test('candidates of which all or none were chosen teach nothing', () => {
  const features = Float32Array.of(1, 2);
  expect([[], [0, 1]].flatMap((chosen) => exampleOf(sequence(2), features, new Set(chosen)))).toEqual([]);
});
