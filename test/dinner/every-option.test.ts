import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Random, sum } from '@convene/core';
import { describe, expect, it } from 'vitest';
import { evaluateGroups, group } from '../../dist/index.js';
import { convene, SHARED, scratchFolder } from '../support/convene.ts';
import { asFlags, fullDinner, writeTables } from '../support/dinner.ts';
import { planOf } from './guests.ts';

const folder = scratchFolder();
const { tables, options } = fullDinner(60);
const { checkins, friends, users } = tables;

describe('a dinner with every option', () => {
  it('is the same in the command and the library, and for rows in any order', async () => {
    const random = new Random(1);
    const shuffled = Object.entries(tables).map(([name, rows]) => [name, random.shuffle([...rows])]);
    const files = writeTables(folder, Object.fromEntries(shuffled));
    const { stdout } = convene(['group', ...asFlags({ ...files, ...options })]);
    const { rows } = await group({ ...tables, ...options });
    const lines = rows.map((row) => [row.group, row.user, row.reason, '', row.slots].join());
    expect(lines).toHaveLength(57);
    expect(stdout.replaceAll('"', '')).toBe(`group,user,reason,note,slots\n${lines.join('\n')}\n`);
  });

  it('is judged by evaluate groups as by its own summary', async () => {
    const { rows, summary } = await group({ ...tables, ...options });
    const evaluation = await evaluateGroups({ ...tables, ...options, groups: rows });
    expect(evaluation.meanDistance).toBeCloseTo(summary.meanDistance, 12);
    expect(evaluation.softRules).toEqual(summary.softRules);
    expect(evaluation.rules.filter(({ soft }) => soft)).toEqual(summary.rules);
    expect(evaluation.rules.filter(({ soft }) => !soft).map(({ brokenBy }) => brokenBy)).toEqual(new Array(8).fill([]));
  });
});

describe('with six signals', () => {
  const input = { checkins, friends, users, alike: ['interests', 'age'] };

  it('--compare groups by each, and its silhouettes are those of evaluate groups', async () => {
    const { comparison } = await evaluateGroups({ ...input, compare: true, effort: 'low' });
    const alone = comparison.weightings.slice(0, -1);
    expect(alone.map(({ name }) => name)).toEqual([
      'preference',
      'social',
      'spatial',
      'days',
      'alike interests',
      'alike age',
    ]);
    for (const { name, bySignal } of alone)
      expect(bySignal[name]).toBe(Math.min(...alone.map((other) => other.bySignal[name])));

    // Two groups of planted twins are found by any search, so both ways measure the same groups.
    const twins = [...'abcd'].map((user, at) => ({
      user,
      age: [20, 22, 50, 60][at],
      interests: at < 2 ? 'jazz' : 'chess',
    }));
    const visits = twins.map(({ user }, at) => ({
      user,
      venue: 'v',
      category: 'Food',
      time: '2025-03-03',
      lat: 52 + at / 100,
      lon: 13,
    }));
    const small = { checkins: visits, friends: [{ user: 'a', friend: 'b' }], users: twins, alike: input.alike };
    const both = await evaluateGroups({ ...small, size: 2, compare: true, groups: planOf({ 1: 'a b', 2: 'c d' }) });
    expect(both.missingSignals).toEqual([]);
    expect(both.comparison.weightings.at(-1).silhouette).toBeCloseTo(both.silhouette.value, 5);
  });

  it('a silhouette by age is as worked by hand', async () => {
    const ages = [0, 10, 30, 40].map((age, at) => ({ user: 'abcd'[at], age }));
    const { silhouette } = await evaluateGroups({ users: ages, alike: 'age', groups: planOf({ 1: 'a b', 2: 'c d' }) });
    expect(silhouette.value).toBeCloseTo(sum([1 - 10 / 35, 1 - 10 / 25]) / 2, 9);
  });

  it.skipIf(!SHARED)('the mean distance agrees with the independent audit', async () => {
    const { rows, summary } = await group({ ...input, effort: 'low' });
    const files = writeTables(folder, { checkins, friends, users, groups: rows });
    const audit = [join(SHARED, 'tools/audit.mjs'), files.groups, files.users, files.checkins, files.friends];
    const { meanDistance, broken } = JSON.parse(spawnSync(process.execPath, audit).stdout);
    const evaluation = await evaluateGroups({ ...input, groups: rows, within: 'age=10', share: 'slots' });
    expect(summary.meanDistance).toBeCloseTo(meanDistance, 4);
    expect(evaluation.meanDistance).toBeCloseTo(meanDistance, 4);
    expect(evaluation.rules.map(({ brokenBy }) => brokenBy.length)).toEqual([broken.slots, broken.age, broken.km]);
  });
});
