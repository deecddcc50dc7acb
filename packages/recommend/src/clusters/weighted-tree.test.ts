import { expect, test } from 'vitest';
import { WeightedTree } from './weighted-tree.ts';

const names = ['Food', 'Asian', 'Sushi', 'Thai', 'Bakery', 'Unvisited', 'Park'];
const [FOOD, ASIAN, SUSHI, THAI, BAKERY, , PARK] = names.keys();
const parent = Int32Array.of(-1, FOOD, ASIAN, ASIAN, FOOD, FOOD, -1);
const tree = new WeightedTree({ names, parent }, [0, 0, 1000, 10, 1, 0, 100]);

test('a leaf weighs 1 / (1 + log10 check-ins), and a branch the mean of its visited children', () => {
  const asian = (1 / 4 + 1 / 2) / 2;
  expect([...tree.edgeWeight]).toEqual([(asian + 1) / 2, asian, 1 / 4, 1 / 2, 1, 0, 1 / 3]);
  expect(tree.venueWeight).toBe(1 / 8);
});

test.each([
  ['one category', SUSHI, SUSHI, 0],
  ['siblings', SUSHI, THAI, 0.25 + 0.5],
  ['leaves at different depths', SUSHI, BAKERY, 0.25 + 0.375 + 1],
  ['a leaf and its own branch', THAI, ASIAN, 0.5],
  ['different first levels', BAKERY, PARK, 1 + 0.6875 + 1 / 3],
  ['a category and none', PARK, -1, 1 / 3],
])('similarity is one over the path between two venues: %s', (_, first, second, between) => {
  expect(tree.similarity(first, second)).toBeCloseTo(1 / (0.25 + between), 12);
  expect(tree.similarity(second, first)).toBeCloseTo(1 / (0.25 + between), 12);
});
