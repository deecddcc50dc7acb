import { expect, it } from 'vitest';
import { readIdTablesAlone } from '../index.ts';
import { file, refusal } from '../testing/files.ts';

const read = (lines, options) =>
  readIdTablesAlone({ ...options, previous: [file(`${lines.replaceAll(' / ', '\n')}\n`)] });
/** Runs apart by `|`, and in them each group as `name=members`. */
const runsIn = async (lines, options) =>
  (await read(lines, options)).previous[0]
    .map(({ groups }) => groups.map(({ group, users }) => `${group}=${users.join('+')}`).join(' '))
    .join(' | ');

it.each([
  ['pairs with no header', 'Cy Ek,Di Fox / Al Bo,Bea Cox', '1=Al Bo+Bea Cox 2=Cy Ek+Di Fox'],
  ['rows of different lengths', 'a;b / c;d;e / f;g', '1=a+b 2=c+d+e 3=f+g'],
  [
    'a wider row far down',
    `${Array.from({ length: 60 }, () => 'a,b').join(' / ')} / a,b,c`,
    `${'1=a+b | '.repeat(60)}1=a+b+c`,
  ],
  ['numbered people in the header', 'Person 1,Person 2,Person 3 / a,b, / c,d,e', '1=a+b 2=c+d+e'],
  ['ids that look like a header', 'user1,user2 / user3,user4', '1=user1+user2 2=user3+user4'],
  ['numbers under such a header', 'user1,user2 / 17,18', '1=17+18'],
  ['a partner', 'name,partner,comment / a,b,nice / c,d,', '1=a+b 2=c+d'],
  ['a column of names of groups', 'table,member 1,member 2 / Window,a,b / Door,c,d', 'Door=c+d Window=a+b'],
  ['such a column with no header', 'Table 7,a,b / Table 2,c,d', 'Table 2=c+d Table 7=a+b'],
  ['numbers of groups before names', '7,a,b / 2,c,d', '2=c+d 7=a+b'],
  ['people in several rows, oldest first', 'a,b / c,d / a,c / b,d', '1=a+b 2=c+d | 1=a+c 2=b+d'],
  ['a column of weeks', 'week,person a,person b / 10,a,c / 9,a,b / 9,c,d', '1=a+b 2=c+d | 1=a+c'],
  ['a host', 'table,host,guest 1,guest 2 / 4,a,b,c / 5,d,e,f', '4=a+b+c 5=d+e+f'],
  ['a column that says whether there was a host', 'host,guest 1,guest 2 / yes,a,b / yes,c,d', '1=a+b 2=c+d'],
  ['dates that do not sort', 'date,person 1,person 2 / Jan 29,b,c / Feb 5,a,c', '1=b+c | 1=a+c'],
  ['rounds with names', 'group,user,round / 1,a,starter / 1,b,starter / 1,a,main / 1,c,main', '1=a+b | 1=a+c'],
  ['dates with no header', '2024-02-01,a,c / 2024-01-01,a,b', '1=a+b | 1=a+c'],
  ['a person on each row, in rounds', 'group,user,round / 1,a,10 / 1,c,10 / 4,a,2.0 / 4,b,2', '4=a+b | 1=a+c'],
])('reads a history with %s', async (_, lines, runs) => {
  expect(await runsIn(lines)).toBe(runs);
});

it.each([
  ['a,1 / b,1 / c,2 / d,2', { 'groups.user': '1', 'groups.group': '2' }],
  ['a,red / b,red / c,blue / d,blue', { 'groups.user': '1', 'groups.group': '2' }],
  ['11,1 / 12,1 / 13,2 / 14,2', { 'groups.user': '1', 'groups.group': '2' }],
  ['user,cohort / a,1 / b,1 / c,2 / d,2', { 'groups.group': 'cohort' }],
  ['name,email,cohort / a,x,1 / b,y,1 / c,z,2 / d,w,2', { 'groups.group': 'cohort' }],
])('does not take people and their groups for pairs: %s', async (lines, columns) => {
  expect(await refusal(read(lines))).toContain('--columns');
  expect(await runsIn(lines, { columns })).toMatch(/^\w+=\w+\+\w+ \w+=\w+\+\w+$/);
});

it('tells how to read several runs from one file, and that works', async () => {
  const lines = 'week,group,user / 1,1,a / 1,1,b / 2,2,a / 2,2,c';
  expect(await refusal(read(lines))).toContain('--columns groups.round=NAME');
  expect(await runsIn(lines, { columns: { 'groups.round': 'week' } })).toBe('1=a+b | 2=a+c');
});

it('takes one round of --groups, and asks which', async () => {
  const groups = file('group,user,round\n1,a,1\n1,b,1\n1,a,2\n1,c,2\n');
  expect(await refusal(readIdTablesAlone({ groups }))).toMatch(/has 2 rounds\. Say which with --round, from 1 to 2\./);
  expect((await readIdTablesAlone({ groups, round: 2 })).groups.groups).toEqual([{ group: '1', users: ['a', 'c'] }]);
  expect(await refusal(readIdTablesAlone({ groups, round: 3 }))).toContain('from 1 to 2');
});
