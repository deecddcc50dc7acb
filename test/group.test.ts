import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@convene/core';
import { beforeAll, describe, expect, it } from 'vitest';
import { BIN, convene, scratchFolder } from './support/convene.ts';
import { groupsIn, pairsIn } from './support/groups.js';

const folder = scratchFolder();
const inFolder = (args, options = {}) => convene(args, { cwd: folder, ...options });
const write = (name, text) => writeFileSync(join(folder, name), text);
const read = (name) => readFileSync(join(folder, name), 'utf8');
const CITY = ['city/checkins.csv', '--friends', 'city/friends.csv'];
let demo;

beforeAll(() => {
  demo = inFolder(['demo', '--folder', 'city', '--population', 1500]);
});

describe('convene demo', () => {
  it('shows groups in words, and keeps its files', () => {
    expect(demo.status).toBe(0);
    expect(demo.stdout).toMatch(
      /Put 1,500 users in 250 groups[\s\S]*Group 1: u\d+, .*\n {2}They like .*; go out on \w+days/,
    );
    expect(readdirSync(join(folder, 'city'))).toEqual(
      expect.arrayContaining(['checkins.csv', 'friends.csv', 'groups.csv']),
    );
  });

  it("does not write over someone's own files", () => {
    mkdirSync(join(folder, 'mine'));
    write('mine/checkins.csv', 'precious');
    expect(inFolder(['demo', '--folder', 'mine']).status).toBe(2);
    expect(read('mine/checkins.csv')).toBe('precious');
  });
});

describe('convene group', () => {
  it('gives the same bytes for any order of rows and any number of threads', () => {
    for (const name of ['checkins', 'friends']) {
      const [header, ...rows] = read(`city/${name}.csv`).trimEnd().split('\n');
      write(`shuffled-${name}.csv`, [header, ...new Random(1).shuffle(rows)].join('\n'));
    }
    const shuffled = inFolder(['group', 'shuffled-checkins.csv', '--friends', 'shuffled-friends.csv', '--threads', 3]);
    expect(shuffled.stdout).toBe(read('city/groups.csv'));
    expect(inFolder(['group', ...CITY, '--threads', 1]).stdout).toBe(shuffled.stdout);
    expect(inFolder(['group', ...CITY, '--seed', 2]).stdout).not.toBe(shuffled.stdout);
  });

  it('writes a summary for programs, and one for people on standard error', () => {
    const { stdout, stderr } = inFolder([
      'group',
      ...CITY,
      '--out',
      'out.jsonl',
      '--summary',
      'summary.json',
      '--effort',
      'low',
    ]);
    expect(stdout).toBe('');
    expect(stderr).toMatch(/Sizes +250 of 6\n +Mean distance +0\.\d{4}/);
    const summary = JSON.parse(read('summary.json'));
    expect(summary).toMatchObject({
      version: 1,
      users: 1500,
      groups: 250,
      sizes: { 6: 250 },
      unplaced: 0,
      rows: { setAside: 0 },
      settings: { effort: 'low' },
    });
    expect(Object.keys(summary.seconds)).toEqual(
      expect.arrayContaining(['read', 'partition', 'solve', 'refine', 'total']),
    );
    expect(JSON.parse(read('out.jsonl').split('\n')[0])).toEqual({ group: 1, user: 'u0001', reason: null, note: null });
  });

  it.each([
    ...['1', '0', '-3', '2.5', 'six', '1001'].map((size) => [
      `--size=${size}`,
      '--size must be a whole number from 2 to 1000',
    ]),
    ['--weights=preference=-1,days=2', '--weights must be'],
    ['--weights=0,0,0,0', 'not all 0'],
    ['--weights=taste=1', '--weights must be'],
    ['--sizes=4x', '--sizes must be a list'],
    ['--sizes=6x10', 'adds up to 60 seats, but 1500 people'],
    ['--max-km=0', '--max-km must be'],
    ['--same=language', 'a column of --users, which was not given'],

    ['--out=missing/out.csv', 'missing'],
    ['--out=city/checkins.csv', 'is also an input'],
    ['--sise=4', 'Did you mean'],
  ])('exits with 2 on %s', (flag, message) => {
    expect(inFolder(['group', ...CITY, flag])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('takes a flag over a variable, and a variable over the settings file', () => {
    write('ten.csv', `user\n${[...'abcdefghij'].join('\n')}\n`);
    write('settings.yaml', 'users: ten.csv\nsize: 2\n');
    const countGroups = (flags, variables) =>
      groupsIn(
        convene(['group', '--config', join(folder, 'settings.yaml'), ...flags], {
          env: { ...process.env, ...variables },
        }).stdout,
      ).length;
    expect([
      countGroups([], {}),
      countGroups([], { CONVENE_SIZE: '5' }),
      countGroups(['--size', 10], { CONVENE_SIZE: '5' }),
    ]).toEqual([5, 2, 1]);
  });

  it('leaves no file behind when interrupted', async () => {
    mkdirSync(join(folder, 'interrupted'));
    const args = [
      BIN,
      'group',
      '-',
      '--effort',
      'high',
      '--out',
      'interrupted/groups.csv',
      '--summary',
      'interrupted/summary.json',
    ];
    const child = spawn(process.execPath, args, { cwd: folder });
    // The pipe holds far less than the file, so once it is written the command is reading, and hears signals.
    await new Promise((resolve) => child.stdin.end(read('city/checkins.csv'), resolve));
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(130);
    expect(readdirSync(join(folder, 'interrupted'))).toEqual([]);
  });
});

describe('rules from files', () => {
  it('follow a roster alone: stated homes, free days and columns', () => {
    const rows = [
      'a,1,1,Mon,EN',
      'b,1,1,Mon;Tue,en ',
      'c,1,1,Tue,fr',
      'd,1,1,Tue,Fr',
      'e,9,9,Mon,en',
      'f,1,1,Sun,fr',
      'g,,,,en',
    ];
    write('roster.csv', `user,lat,lon,free_days,Language\n${rows.join('\n')}\n`);
    const { stdout } = inFolder(['group', '--users', 'roster.csv', '--same', 'language', '--common-day']);
    expect(stdout.trimEnd().split('\n')).toEqual([
      'group,user,reason,note',
      ...['1,a,,', '1,b,,', '2,c,,', '2,d,,'],
      ',e,nobody available lives within 100 km,',
      ',f,shares no free day with anyone available,',
      ',g,no known free day,no known position',
    ]);
  });

  it('report ids that match nobody, and name a contradiction', () => {
    write('together.csv', 'user,other\nu0001,u0002\nu0003,ghost\n');
    const { stdout, stderr } = inFolder(['group', ...CITY, '--together', 'together.csv', '--effort', 'low']);
    expect(pairsIn(groupsIn(stdout))).toContain('u0001 u0002');
    expect(stderr).toContain('--together has 1 id that matches nobody who takes part: "ghost" (together.csv:3)');
    const clash = inFolder([
      'group',
      ...CITY,
      '--together',
      'together.csv',
      '--apart',
      'together.csv',
      '--out',
      'clash.csv',
    ]);
    expect(clash).toMatchObject({ status: 2, stderr: expect.stringContaining('"u0001" and "u0002" must be apart') });
    expect(existsSync(join(folder, 'clash.csv'))).toBe(false);
  });

  it('take each file of a pattern as a run, and refuse them as check-ins', () => {
    write('four.csv', 'user\na\nb\nc\nd\n');
    write('week-2.csv', 'group,user\n1,a\n1,b\n2,c\n2,d\n');
    write('week-10.csv', 'group,user\n1,a\n1,c\n2,b\n2,d\n');
    const next = (...flags) => inFolder(['group', '--users', 'four.csv', '--size', 2, '--previous', ...flags]);
    expect(groupsIn(next('week-*.csv').stdout)).toEqual([
      ['a', 'd'],
      ['b', 'c'],
    ]);
    expect(next('week-*.csv', '--continuity', 'keep').stdout).toContain('1,a,,no known position\n1,c');
    expect(next('week-10.csv', 'week-2.csv')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('week-2.csv holds groups'),
    });
  });

  it('repeat no pair of an earlier run, or keep its groups and their numbers', () => {
    const earlier = pairsIn(groupsIn(read('city/groups.csv')));
    const again = (flags) =>
      inFolder(['group', ...CITY, '--previous', 'city/groups.csv', '--seed', 9, ...flags]).stdout;
    expect([...pairsIn(groupsIn(again([])))].filter((pair) => earlier.has(pair))).toEqual([]);
    write(
      'renumbered.csv',
      read('city/groups.csv').replace(/^(\d+),/gm, (_, number) => `${Number(number) + 500},`),
    );
    const kept = inFolder([
      'group',
      ...CITY,
      '--previous',
      'renumbered.csv',
      '--continuity',
      'keep',
      '--keep-margin',
      0.5,
    ]);
    expect(kept.stdout).toBe(read('renumbered.csv'));
  });
});
