import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toRows } from '@convene/core';
import { generateCity, plantedCity } from '@convene/demo-city';
import { writeTable } from '@convene/tables';
import { beforeAll, describe, expect, test } from 'vitest';
import { evaluateGroups, explain, group, tune } from '../dist/index.js';
import { convene, SHARED, scratchFolder } from './support/convene.ts';

const folder = scratchFolder();
const at = (name) => join(folder, name);
const city = generateCity({ users: 150, seed: 4 });
const rows = { checkins: toRows(city.checkins), friends: toRows(city.friends) };
const FILES = [at('checkins.csv'), '--friends', at('friends.csv')];
const GROUPS = ['--groups', at('groups.csv')];

function printed(...args) {
  const { status, stdout, stderr } = convene(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

const json = (...args) => JSON.parse(printed(...args, '--json'));

function fileOf(name, text) {
  writeFileSync(at(name), text);
  return at(name);
}

const made = await group(rows);
beforeAll(async () => {
  await writeTable(city.checkins, at('checkins.csv'));
  await writeTable(city.friends, at('friends.csv'));
  printed('group', ...FILES, '--out', at('groups.csv'));
});

describe('evaluate groups', () => {
  test("repeats a run's own summary, and the command and the library agree", async () => {
    const evaluation = await evaluateGroups({ ...rows, groups: made.rows });
    const { users, groups, sizes, meanDistance, bySignal, widestKm, unplaced } = made.summary;
    expect(evaluation).toMatchObject({ users, groups, sizes, meanDistance, bySignal, widestKm, unplaced });
    expect(evaluation.random.meanDistance).toBeGreaterThan(1.2 * meanDistance);
    expect(json('evaluate', 'groups', ...FILES, ...GROUPS)).toEqual(evaluation);
  });

  test("scores another tool's file, and states what it made of each oddity", () => {
    const text = 'user,group\nu0001,red\nu0002,red\nu0003,"bl\u001bue"\nu0004,"bl\u001bue"\nu0005,solo\nghost,red\n';
    const { stdout, stderr } = convene(['evaluate', 'groups', ...FILES, '--groups', fileOf('theirs.csv', text)]);
    expect(stdout).toContain('5 of 150 users in 3 groups: 1 of 1 and 2 of 2.');
    expect(stdout).toContain('1 alone, 145 unplaced');
    expect(stdout).toContain('bl\uFFFDue');
    expect(stderr).toContain('"ghost"');
  });

  test('gives no mean distance, and not a perfect one, when nobody has a mate', async () => {
    const groups = made.rows.map(({ user }) => ({ user, group: user }));
    expect(await evaluateGroups({ ...rows, groups })).toMatchObject({
      alone: 150,
      meanDistance: null,
      worstGroups: [],
    });
  });

  test('labels a sampled silhouette', () => {
    expect(printed('evaluate', 'groups', ...FILES, ...GROUPS, '--silhouette-sample', 40)).toContain(
      'seeded sample of 40 users',
    );
  });
});

describe('--compare', () => {
  test('prints the four tables, and says that they come from a sample', () => {
    const text = printed('evaluate', 'groups', ...FILES, ...GROUPS, '--compare', '--sample', 60);
    expect(text).toMatch(
      /Worst groups.*seeded sample of 60 of the 150 users.*Table 2.*Table 3.*Table 4.*Table 5.*spectral/s,
    );
  });

  test('groups everyone by every method, and each signal is served best when it stands alone', async () => {
    const { comparison, silhouette } = await evaluateGroups({ ...rows, groups: made.rows, compare: true });
    const { weightings, methods } = comparison;
    for (const { name, bySignal } of weightings.slice(0, 4))
      expect(bySignal[name]).toBe(Math.min(...weightings.map((other) => other.bySignal[name])));
    expect(weightings[4].meanDistance).toBe(made.summary.meanDistance);
    expect(weightings[4].silhouette).toBeCloseTo(silhouette.value, 5);
    expect(methods.map(({ method }) => method)).toEqual([
      'refined',
      'paper',
      'k-way',
      'k-medoids',
      'spectral',
      'random',
    ]);
    for (const { sizes, usersUnderFour, meanDistance, meanDistanceFromFour, ratioToKWay } of methods) {
      const usersIn = (least, most) =>
        Object.entries(sizes).reduce(
          (sum, [size, count]) => sum + (size >= least && size <= most ? size * count : 0),
          0,
        );
      expect([usersIn(1, 150), usersIn(1, 3)]).toEqual([150, usersUnderFour]);
      expect(meanDistanceFromFour === meanDistance).toBe(usersIn(2, 3) === 0);
      expect(ratioToKWay).toBeCloseTo(meanDistance / methods[2].meanDistance, 12);
    }
  });

  test('finds planted groups by k-way partitioning and by spectral clustering, as Convene does', async () => {
    const planted = plantedCity({ groups: 15, size: 6, seed: 1 });
    const groups = planted.groups.flatMap((users, group) => users.map((user) => ({ group, user })));
    const input = { checkins: toRows(planted.checkins), friends: toRows(planted.friends) };
    const { meanDistance, comparison } = await evaluateGroups({ ...input, groups, compare: true });
    const finders = comparison.methods.filter((trial) => Math.abs(trial.meanDistance - meanDistance) < 1e-6);
    expect(finders.map(({ method }) => method)).toEqual(expect.arrayContaining(['refined', 'k-way', 'spectral']));
  });

  test('copes with people who are all alike, and leaves out the signals that the input lacks', async () => {
    const checkins = Array.from({ length: 24 }, (_, user) => ({ ...rows.checkins[0], user: `twin${user}` }));
    const { comparison } = await evaluateGroups({ checkins, compare: true, size: 2 });
    expect(comparison.weightings.map(({ name }) => name)).toEqual(['preference', 'spatial', 'days', 'combined']);
    for (const trial of comparison.methods) expect(trial).toMatchObject({ silhouette: 0, ratioToKWay: null });
  });
});

describe('tune', () => {
  test('gives the same bytes on any number of threads and for any order of rows', async () => {
    const options = { sample: 60, grid: 2, effort: 'low' };
    const [one, three] = await Promise.all([
      tune({ ...rows, ...options, threads: 1 }),
      tune({ ...rows, checkins: rows.checkins.toReversed(), ...options, threads: 3 }),
    ]);
    expect(JSON.stringify(three)).toBe(JSON.stringify(one));
    expect(one.sample).toMatchObject({ users: 60, of: 150, sampled: true });
  });

  test('prints a flag and a setting that, once pasted, give the silhouette that it showed', () => {
    const text = printed('tune', ...FILES, '--grid', 1, '--step', 0.25);
    const [, flag, setting] = /--weights (\S+)\n +(weights: .*)/.exec(text);
    printed('group', ...FILES, '--weights', flag, '--out', at('tuned.csv'));
    const config = ['--config', fileOf('tuned.yaml', setting)];
    const { silhouette } = json('evaluate', 'groups', ...FILES, ...config, '--groups', at('tuned.csv'));
    expect(Math.abs(/^ +1 +(\S+)/m.exec(text)[1] - silhouette.value)).toBeLessThan(0.0006);
    expect(text).toMatch(/which ignores .*at least 0\.1/s);
  });

  test('can be stopped', async () => {
    const stop = new AbortController();
    const onProgress = ({ stage }) => stage === 'tune' && stop.abort('enough');
    await expect(tune({ ...rows, signal: stop.signal, onProgress })).rejects.toBe('enough');
  });
});

describe('explain', () => {
  test('says the same from a groups file as from grouping afresh', async () => {
    const { group: number, users } = made.groups[7];
    const explanation = await explain({ ...rows, user: users[0] });
    expect(explanation.group.name).toBe(`${number}`);
    expect(explanation.group.mates.map(({ user }) => user).sort()).toEqual(users.slice(1));
    const tables = { ...explanation.tables, groups: expect.objectContaining({ used: 150 }) };
    expect(json('explain', users[0], ...FILES, ...GROUPS)).toEqual({ ...explanation, tables });
    expect(printed('explain', users[0], ...FILES, ...GROUPS)).toContain(explanation.sentences.join('\n'));
  });

  test('gives the reason of someone whom a rule left out', async () => {
    const users = made.rows.map(({ user }) => ({ user, language: user === 'u0001' ? 'eu' : 'en' }));
    const { sentences } = await explain({ ...rows, users, same: 'language', user: 'u0001' });
    expect(sentences[0]).toBe('u0001 is in no group: nobody available has the same language.');
    expect(sentences).toContain('--same language keeps them out of 25 of the 25 groups.');
  });
});

test.each([
  [() => ['evaluate', 'groups', ...FILES], '--groups FILE'],
  [
    () => ['evaluate', 'groups', ...FILES, '--groups', fileOf('twice.csv', 'group,user\n1,u0001\n2,u0001\n')],
    'twice.csv:3',
  ],
  [() => ['tune', ...FILES, '--sample', 6], 'Raise --sample'],
  [() => ['explain', 'nobody', ...FILES, ...GROUPS], 'no user "nobody"'],
])('bad usage exits with 2, and says what is wrong (%#)', (args, message) => {
  expect(convene(args())).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

describe.skipIf(!SHARED)('on real cities (needs CONVENE_SHARED)', () => {
  test('the measures agree with the independent scorer', () => {
    const [checkins, friends] = ['checkins', 'friends'].map((name) => `${SHARED}/data/foursquare-nyc/${name}.csv.gz`);
    const input = [checkins, '--friends', friends];
    printed('group', ...input, '--sizes', '2x90,6x500,30x20', '--effort', 'low', '--out', at('nyc.csv'));
    const ours = json('evaluate', 'groups', ...input, '--groups', at('nyc.csv'), '--silhouette-sample', 10);
    const theirs = JSON.parse(
      execFileSync(process.execPath, [`${SHARED}/tools/score.mjs`, at('nyc.csv'), checkins, friends]),
    );
    expect(ours.sizes).toEqual(theirs.sizes);
    expect(ours.meanDistance).toBeCloseTo(theirs.meanDistance, 4);
    expect(ours.widestKm).toBeCloseTo(theirs.widestKm, 2);
    for (const [signal, distance] of Object.entries(theirs.bySignal))
      expect(ours.bySignal[signal]).toBeCloseTo(distance, 4);
  });

  test('the silhouette agrees with scikit-learn on independent distances', { timeout: 300_000 }, async () => {
    const checkins = `${SHARED}/data/tsmc-nyc/checkins.csv.gz`;
    const groups = (await group({ checkins, effort: 'low' })).rows;
    const { loadNetwork, similarities, weightsFor } = await import(`${SHARED}/tools/reference.mjs`);
    const network = loadNetwork(checkins);
    const weights = Object.entries(weightsFor(network));
    const people = groups.map(({ user }) => network.users.get(user));
    const distance = (a, b) => {
      const alike = similarities(network, a, b);
      return a === b ? 0 : weights.reduce((left, [signal, weight]) => left - weight * alike[signal], 1);
    };
    writeFileSync(at('distances'), Float64Array.from(people.flatMap((a) => people.map((b) => distance(a, b)))));
    const script = `import json, sys, numpy, sklearn.metrics as m
labels = json.load(sys.stdin)
print(m.silhouette_score(numpy.fromfile(sys.argv[1]).reshape(len(labels), -1), labels, metric='precomputed'))`;
    const input = JSON.stringify(groups.map((row) => row.group));
    const theirs = Number(execFileSync(`${SHARED}/tools/peer-python`, ['-c', script, at('distances')], { input }));
    const { silhouette } = await evaluateGroups({ checkins, groups });
    expect(silhouette).toMatchObject({ sampled: false, value: expect.closeTo(theirs, 4) });
  });
});
