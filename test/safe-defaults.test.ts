import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random, toRows } from '@convene/core';
import { generateCity } from '@convene/demo-city';
import { globSync } from 'tinyglobby';
import { describe, expect, it } from 'vitest';
import { check, evaluateGroups, group, meetups } from '../dist/index.js';
import { BIN, ROOT, scratchFolder } from './support/convene.ts';

const folder = scratchFolder();

describe('chance', () => {
  it('gives random groups of the demo city the distance that an unrelated shuffle does', async () => {
    const city = generateCity({ users: 600, seed: 1 });
    const input = { checkins: toRows(city.checkins), friends: toRows(city.friends), silhouetteSample: 2 };
    const shuffled = new Random(987).shuffle(toRows(city.users));
    const groups = shuffled.map(({ user }, seat) => ({ user, group: Math.floor(seat / 6) }));
    const { meanDistance, random } = await evaluateGroups({ ...input, groups, seed: 1 });
    expect(Math.abs(random.meanDistance - meanDistance)).toBeLessThan(0.02);
  });

  it("starts a stream from a bare number only in the generator, or from a seed that is already some use's own", () => {
    const sources = globSync('{apps,packages}/*/src/**/*.ts', { cwd: ROOT, ignore: ['**/*.test.ts', '**/testing/**'] });
    const bare = sources.filter((file) => readFileSync(join(ROOT, file), 'utf8').includes('new Random('));
    const allowed =
      /demo-city\/|core\/src\/random|grouping\/src\/steps\/|\/(part|reseat-part|spread-part|partition-graph|plain-medoids|train)\.ts/;
    expect(bare.filter((file) => !allowed.test(file))).toEqual([]);
  });
});

it('takes no notice of a pair with oneself in --apart, as in --friends', async () => {
  const users = ['ann', 'bo', 'cy', 'di'].map((user) => ({ user }));
  const apart = ['ann', 'bo', 'cy'].map((other) => ({ user: 'ann', other }));
  const { groups } = await group({ users, apart, size: 2 });
  expect(groups[0].users).toEqual(['ann', 'di']);
});

describe('a roster of a few', () => {
  const checkins = ['ann', 'bo', 'cy', 'di'].map((user) => ({ user, venue: 'cafe', category: 'Food' }));

  it('lacks the same signals in check as in group', async () => {
    const input = { checkins, users: [{ user: 'ann' }, { user: 'bo' }], friends: [{ user: 'cy', friend: 'di' }] };
    const { missingSignals } = await check(input);
    expect(missingSignals).toContain('social');
    expect(missingSignals).toEqual((await group(input)).summary.missingSignals);
  });

  it('gets no meetups if someone is in two groups', async () => {
    const groups = ['1 ann', '1 bo', '2 ann', '2 cy'].map((row) => ({ group: row[0], user: row.slice(2) }));
    await expect(meetups({ checkins, groups })).rejects.toThrow('"ann" is in two groups');
  });
});

describe.runIf(process.platform === 'linux')('under ulimit -v', () => {
  const guests = join(folder, 'guests.csv');
  writeFileSync(
    guests,
    `user,lat,lon\n${Array.from({ length: 30 }, (_, at) => `guest${at},1,${1 + at / 100}\n`).join('')}`,
  );
  const limited = (gigabytes, command = ['group']) =>
    spawnSync(
      'bash',
      [
        '-c',
        `ulimit -v ${gigabytes}000000 && exec "$@"`,
        '-',
        process.execPath,
        BIN,
        ...command,
        '--users',
        guests,
        '--threads',
        '4',
      ],
      { encoding: 'utf8' },
    );

  it.each([16, 32])('of %i GB, runs on the threads that fit', (gigabytes) => {
    expect(limited(gigabytes)).toMatchObject({ status: 0, stderr: expect.stringContaining('30 users in 5 groups') });
  });

  it('of 16 GB, compares methods too', () => {
    expect(limited(16, ['evaluate', 'groups', '--compare']).stdout).toContain('k-medoids');
  });

  it('of 8 GB, runs or names the cause in one line', () => {
    expect(limited(8).stderr).toMatch(/^Put 30 users|^convene: .*ulimit -v.*\n$/);
  });
});
