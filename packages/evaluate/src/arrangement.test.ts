import { Random } from '@convene/core';
import { expect, test } from 'vitest';
import { arrange } from './arrangement.ts';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const EVERYONE = { users: Int32Array.from(IDS.keys()), excused: new Map() };

function arranged(rows, people = EVERYONE) {
  const [group, user, reason] = [0, 1, 2].map((column) => rows.map((row) => row[column] ?? null));
  return arrange({ group, user, reason, where: (row) => `g.csv:${row + 2}` }, IDS, people);
}

const MIXED = [
  ['10', 'a'],
  ['red', 'c'],
  ['9', 'b'],
  ['red', 'd'],
  [null, 'e', 'ill'],
  ['red', 'zoe'],
  ['red', 'c'],
];

test('numbered groups come first by value, and text labels and groups of one are kept', () => {
  const { groups, groupOf } = arranged(MIXED);
  expect(groups).toEqual([
    { name: '9', members: [1] },
    { name: '10', members: [0] },
    { name: 'red', members: [2, 3] },
  ]);
  expect([...groupOf]).toEqual([1, 0, 2, 2, -1, -1]);
});

test('unknown ids are passed over, users left out are unplaced, and notes say both', () => {
  const { unplaced, unknown, notes } = arranged(MIXED);
  expect([...unplaced]).toEqual([
    [4, 'ill'],
    [5, 'not in the groups file'],
  ]);
  expect(unknown).toEqual(['zoe']);
  expect(notes).toEqual([expect.stringMatching(/1 id .*"zoe"/), expect.stringMatching(/leaves out 1 user/)]);
});

test('the order of the rows makes no difference', () => {
  const rows = [...MIXED, [null, 'a', 'late'], [null, 'e', 'away'], [null, 'e']];
  for (let seed = 0; seed < 20; seed++) expect(arranged(new Random(seed).shuffle([...rows]))).toEqual(arranged(rows));
});

test('a user in two groups is an error that names both lines', () => {
  expect(() =>
    arranged([
      ['1', 'a'],
      ['1', 'b'],
      ['2', 'a'],
    ]),
  ).toThrow('g.csv:4: "a" is in two groups, "1" (g.csv:2) and "2".');
});

test('a file that names nobody is an error that shows an id of each side', () => {
  expect(() => arranged([['1', 'user_a']])).toThrow(/nobody who takes part.*"user_a".*"a"/);
});

test('someone who does not take part counts in no group, whatever the file says', () => {
  const people = { users: Int32Array.of(1, 2), excused: new Map([[0, 'fewer than 8 check-ins']]) };
  const { groups, unplaced, notes } = arranged(
    [
      ['1', 'a'],
      ['1', 'b'],
      ['1', 'c'],
    ],
    people,
  );
  expect(groups).toEqual([{ name: '1', members: [1, 2] }]);
  expect(unplaced.get(0)).toBe('in a group of the file, but not counted: fewer than 8 check-ins');
  expect(notes).toEqual([expect.stringMatching(/places 1 user not taking part/)]);
});
