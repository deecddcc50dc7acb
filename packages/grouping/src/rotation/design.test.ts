import { expect, it } from 'vitest';
import { designedRounds } from './design.ts';

it.each([
  [16, 4, 5],
  [32, 8, 9],
  [29, 8, 8],
  [27, 9, 10],
  [35, 7, 7],
  [96, 16, 16],
  [125, 25, 26],
])('seats %i people in %i groups for %i rounds with no repeat', (people, groups, count) => {
  const rounds = designedRounds(people, groups, count);
  expect(rounds).toHaveLength(count);
  for (const round of rounds) {
    expect(round.flat().sort((a, b) => a - b)).toEqual([...Array(people).keys()]);
    expect(round.every(({ length }) => Math.abs(length - people / groups) < 1)).toBe(true);
  }
  const pairs = rounds
    .flat()
    .flatMap((members) => members.flatMap((a) => members.filter((b) => a < b).map((b) => `${a} ${b}`)));
  expect(new Set(pairs).size).toBe(pairs.length);
});

it('has no design for six groups, for groups larger than their number, or for a round too many', () => {
  expect([designedRounds(24, 6, 3), designedRounds(24, 4, 2), designedRounds(16, 4, 6)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
