import { expect, test } from 'vitest';
import { matchGroups } from './match-groups.ts';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const EVERYONE = { users: Int32Array.from(IDS.keys()), excused: new Map() };

test('unknown ids are passed over, users left out are unplaced, and notes say both', () => {
  const groups = [
    { group: '9', users: ['a', 'b'] },
    { group: 'red', users: ['c', 'd', 'zoe'] },
  ];
  const { grouping, unknown, notes } = matchGroups({ groups, unplaced: [{ user: 'e', reason: 'ill' }] }, IDS, EVERYONE);
  expect(grouping).toEqual({
    groups: [
      { group: '9', users: [0, 1] },
      { group: 'red', users: [2, 3] },
    ],
    unplaced: [
      { user: 4, reason: 'ill' },
      { user: 5, reason: 'not in the groups file' },
    ],
  });
  expect(unknown).toEqual(['zoe']);
  expect(notes).toEqual([expect.stringMatching(/1 id .*"zoe"/), expect.stringMatching(/leaves out 1 user/)]);
});

test('a file that names nobody is an error that shows an id of each side', () => {
  const file = { groups: [{ group: '1', users: ['user_a'] }], unplaced: [] };
  expect(() => matchGroups(file, IDS, EVERYONE)).toThrow(/nobody who takes part.*"user_a".*"a"/);
});

test('someone who does not take part counts in no group, whatever the file says', () => {
  const people = { users: Int32Array.of(1, 2), excused: new Map([[0, 'fewer than 8 check-ins']]) };
  const { grouping, notes } = matchGroups(
    { groups: [{ group: '1', users: ['a', 'b', 'c'] }], unplaced: [] },
    IDS,
    people,
  );
  expect(grouping).toEqual({
    groups: [{ group: '1', users: [1, 2] }],
    unplaced: [{ user: 0, reason: 'in a group of the file, but not counted: fewer than 8 check-ins' }],
  });
  expect(notes).toEqual([expect.stringMatching(/places 1 user not taking part/)]);
});
