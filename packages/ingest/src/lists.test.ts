import { expect, it } from 'vitest';
import { readGroups } from './lists.ts';
import { file } from './testing/files.ts';

it.each([
  ['among names', 'EU, NA, None, null,', ['EU', 'NA', 'None', 'null']],
  ['alone', 'NA, NA,', ['NA', 'NA']],
  ['among numbers', '1, 2.0, NA, nan,', ['1', '2.0', null, null]],
  ['beside a reason', 'EU, NA, NA,waitlist', ['EU', 'NA', null]],
  ['beside a reason that is missing too', 'EU,NA NA,NA', ['EU', 'NA']],
  ['written with signs', 'EU, -, #N/A, ,', ['EU', null, null, null]],
])('tells a group called NA from a missing one: %s', async (_, rows, groups) => {
  const lines = rows.split(' ').map((row, at) => `u${at},${row}\n`);
  expect((await readGroups(file(`user,group,reason\n${lines.join('')}`))).group).toEqual(groups);
});
