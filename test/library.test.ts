import { toRows } from '@convene/core';
import { generateCity, plantedCity } from '@convene/demo-city';
import { describe, expect, it } from 'vitest';
import { group, groupByDistance, InputError } from '../dist/index.js';
import { pairsIn } from './support/groups.js';

const rowsOf = (city) => ({ checkins: [...toRows(city.checkins)], friends: [...toRows(city.friends)] });
const membersOf = ({ groups }) => groups.map(({ users }) => users);

describe('group', () => {
  it.each([
    [400, 6],
    [300, 2],
    [60, 10],
  ])('recovers %i planted groups of %i from rows in memory', async (groups, size) => {
    const city = plantedCity({ groups, size, seed: 3 });
    expect(membersOf(await group({ ...rowsOf(city), size })).sort()).toEqual(city.groups.toSorted());
  });

  it('reports progress, takes its own rows as an earlier run, and keeps rows out of the summary', async () => {
    const input = rowsOf(generateCity({ users: 120, seed: 1 }));
    const stages = new Set();
    const first = await group({ ...input, onProgress: ({ stage }) => stages.add(stage) });
    const second = await group({ ...input, previous: first.rows });
    expect([...stages]).toEqual(expect.arrayContaining(['solve', 'refine-1']));
    expect([...pairsIn(membersOf(second))].filter((pair) => pairsIn(membersOf(first)).has(pair))).toEqual([]);
    expect(second.summary.settings).toMatchObject({
      previous: ['120 rows in memory'],
      checkins: `${input.checkins.length} rows in memory`,
    });
  });

  it("stops with the signal's reason", async () => {
    const stop = new AbortController();
    const onProgress = ({ stage }) => stage === 'refine-2' && stop.abort(new Error('enough'));
    await expect(
      group({ ...rowsOf(generateCity({ users: 60, seed: 1 })), signal: stop.signal, onProgress }),
    ).rejects.toThrow('enough');
  });

  it('refuses a misspelt option', async () => {
    await expect(group({ checkins: [], max_km: 5 })).rejects.toThrow(
      new InputError('max_km is not a setting. Did you mean maxKm?'),
    );
  });
});

describe('groupByDistance', () => {
  // Three thousand points on a line, in tight runs of five.
  const places = Array.from({ length: 3000 }, (_, at) => 100 * Math.floor(at / 5) + (at % 5));
  const byPlace = (list) => ({ ids: list.map(String), distance: (a, b) => Math.abs(list[a] - list[b]), size: 5 });

  it('finds the runs, in whatever order the ids come', async () => {
    const result = await groupByDistance(byPlace(places));
    expect(result.summary.meanDistance).toBeCloseTo(2, 9);
    expect((await groupByDistance(byPlace(places.toReversed()))).groups).toEqual(result.groups);
  });

  it('takes rules on pairs', async () => {
    const { groups } = await groupByDistance({
      ...byPlace(places.slice(0, 10)),
      together: [{ user: '0', other: '104' }],
    });
    expect(groups[0].users).toEqual(expect.arrayContaining(['0', '104']));
  });

  it.each([
    [{ ids: ['a', 'b'], distance: () => Number.NaN }, 'got NaN for'],
    [{ ids: ['a', 'b'], distance: () => -1 }, 'got -1 for'],
    [{ ids: ['a', 'a'], distance: () => 1 }, '"a" twice'],
  ])('refuses %j', async (options, message) => {
    await expect(groupByDistance(options)).rejects.toThrow(message);
  });
});

it.each([undefined, 'checkins.csv'])('asks for an object of options when given %s', async (call) => {
  await expect(group(call)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('one object'),
  });
});

it('lets nobody wait a second time while others have never waited', async () => {
  const users = Array.from({ length: 15 }, (_, at) => ({ name: `guest ${at}` }));
  const previous = [];
  const waiting = [];
  for (let week = 0; week < 5; week++) {
    const { rows, unplaced } = await group({ users, size: 4, remainder: 'waitlist', previous, threads: 1 });
    previous.push(rows);
    waiting.push(...unplaced.map(({ user }) => user));
  }
  expect(waiting.toSorted()).toEqual(users.map(({ name }) => name).toSorted());
});

it('has newcomers wait before anyone whose group is kept', async () => {
  const users = Array.from({ length: 14 }, (_, at) => ({ name: `guest ${at}` }));
  const options = { size: 4, remainder: 'waitlist', threads: 1 };
  const { rows } = await group({ ...options, users: users.slice(0, 12) });
  const { unplaced } = await group({ ...options, users, previous: rows, continuity: 'keep' });
  expect(unplaced.map(({ user }) => user)).toEqual(['guest 12', 'guest 13']);
});
