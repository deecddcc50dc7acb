import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@convene/core';
import { beforeAll, describe, expect, it } from 'vitest';
import { convene, SHARED, scratchFolder } from './support/convene.ts';
import { groupsIn, pairsIn } from './support/groups.js';

const folder = scratchFolder();
let runs = 0;

function filesOf(city) {
  return ['checkins', 'friends'].map((name) => join(SHARED, 'data', city, `${name}.csv.gz`)).filter(existsSync);
}

function run(city, flags = []) {
  const [checkins, friends] = filesOf(city);
  const [out, summary] = ['csv', 'json'].map((ending) => join(folder, `run-${runs}.${ending}`));
  runs++;
  const { status, stderr } = convene([
    'group',
    checkins,
    ...(friends ? ['--friends', friends] : []),
    '--out',
    out,
    '--summary',
    summary,
    ...flags,
  ]);
  expect(status, stderr).toBe(0);
  return { out, groups: groupsIn(readFileSync(out, 'utf8')), summary: JSON.parse(readFileSync(summary, 'utf8')) };
}

function score(city, out, flags = []) {
  return JSON.parse(execFileSync(process.execPath, [join(SHARED, 'tools/score.mjs'), out, ...filesOf(city), ...flags]));
}

function table(name, header, rows) {
  writeFileSync(join(folder, name), [header, ...rows].join('\n'));
  return join(folder, name);
}

describe.skipIf(!SHARED)('real cities, by an independent scorer (skipped without CONVENE_SHARED)', () => {
  it.each([
    ['foursquare-nyc', { 6: 630 }, 0.3, 0.2813],
    ['gowalla-berlin', { 6: 590 }, 0.301, 0.2801],
    ['tsmc-nyc', { 6: 177, 7: 3 }, 0.124, 0.1095],
  ])('%s meets its targets', (city, sizes, paperTarget, target) => {
    const { out, summary } = run(city);
    const scored = score(city, out);
    expect(scored.sizes).toEqual(sizes);
    expect(scored.meanDistance).toBeLessThanOrEqual(target);
    expect(summary.meanDistance).toBeCloseTo(scored.meanDistance, 5);
    expect(summary.widestKm).toBeCloseTo(scored.widestKm, 2);
    expect(run(city, ['--method', 'paper']).summary.meanDistance).toBeLessThanOrEqual(paperTarget);
  });

  it('agrees with the scorer on other settings', () => {
    const flags = ['--idf', 'paper', '--category-level', '2', '--weights', 'preference=1,social=3,spatial=1,days=2'];
    const { out, summary } = run('gowalla-berlin', [...flags, '--size', 10, '--effort', 'low']);
    expect(summary.meanDistance).toBeCloseTo(score('gowalla-berlin', out, flags).meanDistance, 5);
  });
});

describe.skipIf(!SHARED)('rules on foursquare-nyc (skipped without CONVENE_SHARED)', () => {
  const CITY = 'foursquare-nyc';
  const random = new Random(7);
  let plain;
  let users;
  beforeAll(() => {
    plain = run(CITY);
    users = random.shuffle(plain.groups.flat());
  });

  it('seats 200 pairs together and 2,000 apart, with nobody unplaced', () => {
    const together = Array.from({ length: 200 }, (_, pair) =>
      users
        .slice(2 * pair, 2 * pair + 2)
        .sort()
        .join(' '),
    );
    const apart = random.shuffle([...pairsIn(plain.groups)].filter((pair) => !together.includes(pair))).slice(0, 2000);
    const file = (name, pairs) =>
      table(
        name,
        'user,other',
        pairs.map((pair) => pair.replace(' ', ',')),
      );
    const { groups, summary } = run(CITY, [
      '--together',
      file('together.csv', together),
      '--apart',
      file('apart.csv', apart),
    ]);
    const made = pairsIn(groups);
    expect(together.filter((pair) => !made.has(pair))).toEqual([]);
    expect(apart.filter((pair) => made.has(pair))).toEqual([]);
    expect(summary).toMatchObject({ unplaced: 0, sizes: { 6: 630 } });
  });

  it('repeats no pair in ten rounds', () => {
    const rounds = [plain];
    while (rounds.length < 10)
      rounds.push(run(CITY, ['--effort', 'low', ...rounds.flatMap(({ out }) => ['--previous', out])]));
    expect(pairsIn(rounds.flatMap(({ groups }) => groups)).size).toBe(10 * 630 * 15);
  }, 120_000);

  it('keeps 90% of pairs when 2% leave and 2% join, within 3% of a fresh run', () => {
    const before = run(CITY, ['--users', table('before.csv', 'user', users.slice(75))]);
    const staying = new Set(users.slice(0, -75));
    const roster = ['--users', table('after.csv', 'user', staying)];
    const kept = run(CITY, [...roster, '--previous', before.out, '--continuity', 'keep']);
    const remaining = [...pairsIn(before.groups.map((members) => members.filter((user) => staying.has(user))))];
    const made = pairsIn(kept.groups);
    expect(remaining.filter((pair) => made.has(pair)).length / remaining.length).toBeGreaterThanOrEqual(0.9);
    expect(kept.summary.meanDistance / run(CITY, roster).summary.meanDistance).toBeLessThanOrEqual(1.03);
  });

  it('holds to 5 km, and leaves out at most 2%', async () => {
    const { kilometres, loadNetwork } = await import(join(SHARED, 'tools/reference.mjs'));
    const people = loadNetwork(filesOf(CITY)[0]).users;
    const { groups } = run(CITY, ['--max-km', 5]);
    const apartBy = (pair) => kilometres(...pair.split(' ').map((user) => people.get(user).home));
    expect([...pairsIn(groups)].filter((pair) => apartBy(pair) > 5)).toEqual([]);
    expect(groups.flat().length).toBeGreaterThanOrEqual(0.98 * 3780);
  });
});
