import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check, evaluateGroups, group, groupByDistance } from '../../dist/index.js';
import { convene, scratchFolder } from '../support/convene.ts';
import { asFlags, writeTables } from '../support/dinner.ts';
import { GUESTS, planOf, rowsOf } from './guests.ts';

const folder = scratchFolder();
const users = GUESTS;
const run = (command, tables, options) =>
  convene([...command.split(' '), ...asFlags({ ...writeTables(folder, tables), ...options })]);
const SHORT_OF_HOSTS = { size: 2, count: 'host=yes:1', within: 'age=10' };
const SHORTFALL = '4 tables need 4 hosts, and there are 2.';

describe('the summary', () => {
  it('counts blanks, says what cannot be met, and names the groups that miss a soft rule', async () => {
    const { groups, summary } = await group({ users, ...SHORT_OF_HOSTS, soft: 'count' });
    const hostless = groups.filter((table) => !table.users.includes('ann') && !table.users.includes('dov'));
    expect(hostless).toHaveLength(2);
    expect(summary).toMatchObject({ blanks: { age: 1, host: 0 }, shortfalls: [SHORTFALL] });
    expect(summary.rules).toEqual([
      { rule: '--count host=yes:1', soft: true, brokenBy: hostless.map((table) => table.group) },
    ]);
    expect(run('group', { users }, { ...SHORT_OF_HOSTS, soft: 'count' }).stderr).toContain(
      `  Shortfalls     ${SHORTFALL}\n` +
        `  Rules          --count host=yes:1 (soft): missed by groups ${hostless[0].group} and ${hostless[1].group}\n` +
        '  Blanks         1 in age\n',
    );
  });

  it('has no tally for the spreading of people who lack a signal', async () => {
    const blanks = users.map((row, at) => ({ ...row, age: at < 3 ? '' : row.age }));
    expect((await group({ users: blanks, alike: 'age', size: 4 })).summary.softRules).toEqual({});
  });

  it('says nothing of check-ins to a guest list with answers, but tells of a signal with nothing to compare', async () => {
    const notesOf = async (options) =>
      (await group({ users: rowsOf('user,age,town\na,30,\nb,40,'), ...options })).summary.notes;
    expect(await notesOf({ alike: 'age' })).toEqual([]);
    expect(await notesOf({ alike: ['age', 'town'] })).toEqual([
      '--alike town did nothing, as it has nothing to compare.',
    ]);
    expect(await notesOf({ within: 'age=10' })).toEqual([
      'No signal says who is alike, so only the rules shape the groups.',
    ]);
    expect(await notesOf({ alike: 'age', pin: [] })).toEqual(['--pin did nothing, as it gives nobody a group.']);
  });
});

describe('a placeholder in a column of tags', () => {
  const answering = (cells) => cells.map((lang, at) => ({ user: `u${at}`, lang }));

  it('is a blank if it is a sign', async () => {
    const { unplaced, summary } = await group({
      users: answering(['en', 'en', 'n/a', '-', '#N/A', '?']),
      share: 'lang',
    });
    expect(unplaced).toEqual([]);
    expect(summary.blanks).toEqual({ lang: 4 });
  });

  it('is a tag if it is a word', async () => {
    const cells = ['NA', 'NA', 'None', 'None', 'no', 'no', '', 'n/a'];
    const { groups, summary } = await group({ users: answering(cells), same: 'lang' });
    expect(groups.map((table) => table.users.join()).sort()).toEqual(['u0,u1', 'u2,u3', 'u4,u5', 'u6,u7']);
    expect(summary.blanks).toEqual({ lang: 2 });
  });
});

describe("the library's results", () => {
  it('have the names of pinned groups, and the tags of --share', async () => {
    const pin = planOf({ Window: 'ann', Terrace: 'dov' });
    const { rows, summary } = await group({ users, size: 4, pin, share: 'languages', within: 'age=10' });
    expect(rows).toContainEqual({ group: 'Window', user: 'cai', reason: null, languages: 'en' });
    expect(rows).toContainEqual({ group: 'Terrace', user: 'fay', reason: null, languages: 'de' });
    expect(summary.worstGroups.map((worst) => worst.group).sort()).toEqual(['Terrace', 'Window']);
  });

  it.each([
    ['7', [1, 7]],
    ['Window', ['1', 'Window']],
  ])('name groups by numbers only if all are: %s', async (name, names) => {
    const line = { ids: [...'abcd'], distance: (a, b) => Math.abs(a - b), size: 2 };
    const { groups } = await groupByDistance({ ...line, pin: planOf({ [name]: 'a' }) });
    expect(groups.map((one) => one.group)).toEqual(names);
  });
});

describe('check', () => {
  it('says what is planned and what cannot be met, in the library, as JSON and as text', async () => {
    const foreseen = {
      plan: { users: 8, groups: 2, sizes: { 2: 2 }, withoutSeat: 4 },
      shortfalls: [SHORTFALL],
      blanks: { age: 1, host: 0 },
    };
    expect(await check({ users, ...SHORT_OF_HOSTS })).toMatchObject(foreseen);
    expect(JSON.parse(run('check --json', { users }, SHORT_OF_HOSTS).stdout)).toMatchObject(foreseen);
    const { status, stdout } = run('check', { users }, SHORT_OF_HOSTS);
    expect(status).toBe(0);
    expect(stdout).toContain(
      `seats for 4 of 8 users in 2 groups.\n  Sizes          2 of 2\n  Shortfalls     ${SHORTFALL}`,
    );
  });

  it('still shows how the files were read when the rules contradict themselves, and exits 2', () => {
    const pair = [{ user: 'ann', other: 'bob' }];
    expect(run('check', { users, together: pair, apart: pair })).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/users +8\n/),
      stderr: expect.stringContaining('must be apart by --apart, but together by --together'),
    });
  });

  it.each([
    [{ alike: 'height' }, '--alike height: --users has no such column.'],
    [{ alike: ['age', 'age=1'] }, '--alike age is given twice'],
    [{ within: 'host=1' }, '--within host needs a column of numbers, but "ann" has "yes"'],
    [{ alike: 'age=0' }, 'No signal counts: alike age has the weight 0, and the input lacks preference,'],
    [{ soft: 'count' }, '--soft count names no hard rule'],
    [{ sizes: '2x2' }, '--sizes adds up to 4 seats'],
  ])('gives the refusal of group for %j', async (options, message) => {
    expect(await check({ users, ...options })).toMatchObject({
      users: 8,
      plan: null,
      refusal: expect.stringContaining(message),
    });
    await expect(group({ users, ...options })).rejects.toThrow(message);
  });

  it('has no plan for nobody', async () => {
    expect(await check({ users, minCheckins: 1 })).toMatchObject({ users: 8, plan: null, refusal: undefined });
  });
});

describe('evaluate groups', () => {
  const groups = planOf({ Window: 'ann bob cai dov', 2: 'eli fay ivy' });

  it.each([
    ['--within age=10', { within: 'age=10' }, ['Window']],
    ['--within age=21', { within: 'age=21' }, []],
    ['--share interests', { share: 'interests' }, ['2', 'Window']],
    ['--share languages', { share: 'languages' }, []],
    ['--count host=yes:1+', { count: 'host=yes:1+' }, ['2']],
    ['--same host', { same: 'host' }, ['Window']],
    ['--min-size 4', { minSize: 4 }, ['2']],
    ['--sizes 3,4', { sizes: '3,4' }, []],
    ['--sizes 3x2', { sizes: '3x2' }, ['Window']],
    ['--sizes 6', { sizes: '6' }, ['2']],
    ['--sizes 2x9', { sizes: '2x9', pin: planOf({ Window: 'ann bob cai' }) }, ['2', 'Window']],
    ['--strangers', { strangers: true, friends: [{ user: 'eli', friend: 'ivy' }] }, ['2']],
    ['--apart', { apart: [{ user: 'ann', other: 'dov' }] }, ['Window']],
    ['--together', { together: [{ user: 'eli', other: 'hal' }] }, ['2']],
    ['--pin', { pin: planOf({ Window: 'ann', 3: 'eli' }) }, ['2']],
    ['--pin', { pin: planOf({ Window: 'ann dov', 2: 'eli' }) }, []],
    ['--pin', { pin: planOf({ Window: 'ann bob cai dov eli fay ivy' }) }, ['2', 'Window']],
  ])('judges %s (%#)', async (rule, options, brokenBy) => {
    const { rules } = await evaluateGroups({ users, groups, ...options });
    expect(rules.filter((verdict) => verdict.rule === rule)).toEqual([{ rule, soft: false, brokenBy }]);
  });

  it('takes --sizes as a flag and from a settings file', () => {
    const config = join(folder, 'tables.yaml');
    writeFileSync(config, 'sizes: 3x2\n');
    for (const options of [{ sizes: '3x2' }, { config }])
      expect(run('evaluate groups', { users, groups }, options).stdout).toContain(
        '--sizes 3x2: broken by group Window',
      );
  });

  it('prints each rule and each aim, and exits 0 though one is broken', () => {
    const options = { within: 'age=10', count: 'host=yes:1+', soft: 'count', balance: 'age', mix: 'host' };
    const { status, stdout } = run('evaluate groups', { users, groups }, options);
    expect(status).toBe(0);
    expect(stdout.split('\n\n')[1].split('\n  ')).toEqual([
      'Rules',
      '--within age=10: broken by group Window',
      '--max-km 100: kept',
      '--count host=yes:1+ (soft): missed by group 2',
      '--mix host: 5 pairs alike',
      "--balance age: the groups' means run from 39.33 to 51",
    ]);
  });
});

it.each([
  ['user,other,score\nann,bob,5', 'the score must be a number from -1 to 1.'],
  ['user,other,score\nann,bob,', 'the score must be a number from -1 to 1.'],
  ['user,other,stars\nann,bob,1', 'name it with --columns affinity.score=NAME'],
])('--affinity refuses %j', async (text, message) => {
  await expect(group({ users, affinity: rowsOf(text) })).rejects.toThrow(message);
});

it('--affinity takes two columns as wishes, and a score from the column that its hint names', async () => {
  const pairOf = async (options) => (await group({ users, size: 2, ...options })).groups[0].users;
  expect(await pairOf({ affinity: rowsOf('user,other\nann,ivy') })).toEqual(['ann', 'ivy']);
  const affinity = rowsOf('user,other,stars\nann,ivy,0.1\nann,fay,0.9');
  expect(await pairOf({ affinity, columns: 'affinity.score=stars' })).toEqual(['ann', 'fay']);
});

describe('a column that an option cannot read', () => {
  const users = rowsOf('user,Free days,lat,lon,age\na,Mon,52,13,21\nb,Mon,52,13,22\nc,Mon,52,13,30+');

  it.each([
    [{ share: 'free days' }, /^--share free days: this column of --users is read as free days.*--common-day/],
    [{ within: 'lat=1' }, '--within lat: this column of --users is read as a position'],
    [{ same: 'user' }, "--same user: this column of --users is read as people's ids"],
    [{ within: 'age=5' }, 'needs a column of numbers, but "c" has "30+".'],
  ])('is refused with the reason: %j', async (options, message) => {
    await expect(group({ users, ...options })).rejects.toThrow(message);
  });

  it('has its odd cell quoted in the note of --alike', async () => {
    const { summary } = await group({ users, alike: 'age' });
    expect(summary.notes).toContain('--alike age compares tags, and not numbers, because "c" has "30+".');
  });
});
