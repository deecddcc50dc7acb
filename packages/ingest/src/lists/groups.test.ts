import { Random } from '@convene/core';
import { expect, it } from 'vitest';
import { readIdTablesAlone } from '../index.ts';
import { file, readGroups } from '../testing/files.ts';

const MIXED = ['10,a,', 'red,c,', '9,b,', 'red,d,', ',e,ill', 'red,c,', 'Table 10,f,', 'Table 2,g,'];
const fileOf = (lines) => file(`group,user,reason\n${lines.join('\n')}\n`);
const groupingOf = async (lines) => (await readIdTablesAlone({ groups: fileOf(lines) })).groups;

it('puts numbered groups first by value, and keeps text labels and groups of one', async () => {
  expect(await groupingOf(MIXED)).toEqual({
    groups: [
      { group: '9', users: ['b'] },
      { group: '10', users: ['a'] },
      { group: 'Table 2', users: ['g'] },
      { group: 'Table 10', users: ['f'] },
      { group: 'red', users: ['c', 'd'] },
    ],
    unplaced: [{ user: 'e', reason: 'ill' }],
  });
});

it('gives the same for rows in any order', async () => {
  const lines = [...MIXED, ',a,late', ',e,away', ',e,'];
  const expected = await groupingOf(lines);
  for (let seed = 0; seed < 8; seed++) expect(await groupingOf(new Random(seed).shuffle([...lines]))).toEqual(expected);
});

it('refuses a user in two groups, and names both lines', async () => {
  await expect(groupingOf(['1,a,', '1,b,', '2,a,'])).rejects.toThrow(
    /:4: "a" is in two groups, "1" \(.*:2\) and "2"\.$/,
  );
});

it.each([
  ['among names', 'EU, NA, None, null,', ['EU', 'NA', 'None', 'null']],
  ['alone', 'NA, NA,', ['NA', 'NA']],
  ['among numbers', '1, 2.0, NA, nan,', ['1', '2', null, null]],
  ['beside a reason', 'EU, NA, NA,waitlist', ['EU', 'NA', null]],
  ['beside a reason that is missing too', 'EU,NA NA,NA', ['EU', 'NA']],
  ['written with signs', 'EU, -, #N/A, ,', ['EU', null, null, null]],
])('tells a group called NA from a missing one: %s', async (_, rows, groups) => {
  const lines = rows.split(' ').map((row, at) => `u${at},${row}\n`);
  expect((await readGroups(file(`user,group,reason\n${lines.join('')}`))).map(([group]) => group)).toEqual(groups);
});
