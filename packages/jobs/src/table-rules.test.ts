import { Random } from '@convene/core';
import { forecast } from '@convene/pipeline';
import { describe, expect, it } from 'vitest';
import { crowd } from '../../pipeline/src/testing/inline.ts';
import { seat } from './testing/diners.ts';

const withHosts = (count, hosts) =>
  crowd(count, (user) => ({ host: user < hosts ? 'yes' : 'no', km: (user * 7) % 13 }));
const ONE_HOST = { count: 'host=yes:1' };
const reasonsIn = ({ unplaced }) => [...new Set(unplaced.map(({ reason }) => reason))];

describe('one host at each table', () => {
  it('makes as many tables as there are hosts, and says so beforehand', async () => {
    const outcome = await seat(withHosts(588, 81), ONE_HOST);
    expect(outcome.sizes).toEqual(crowd(81, () => 6));
    expect(reasonsIn(outcome)).toEqual(['too few hosts for another group']);
    expect(forecast(outcome.posed.problem)).toMatchObject({
      shortfalls: ['98 tables need 98 hosts, and there are 81.'],
      withoutSeat: 102,
    });
  });

  it('if soft, is missed by just the tables that there is no host for', async () => {
    const { tables, sizes } = await seat(withHosts(1800, 250), { ...ONE_HOST, soft: 'count:host' });
    expect(sizes).toEqual(crowd(300, () => 6));
    expect(tables.filter((users) => users.filter((user) => user < 250).length !== 1)).toHaveLength(50);
  });

  it('makes more and smaller tables for more hosts, or has them wait', async () => {
    expect((await seat(withHosts(60, 12), ONE_HOST)).sizes).toEqual(crowd(12, () => 5));
    const waiting = await seat(withHosts(60, 12), { ...ONE_HOST, remainder: 'waitlist' });
    expect(waiting.sizes).toEqual(crowd(9, () => 6));
    expect(waiting.unplaced.filter(({ user }) => user < 12)).toHaveLength(3);
  });

  it('never has the lot take a host who is needed', async () => {
    for (let seed = 0; seed < 10; seed++) {
      expect((await seat(withHosts(35, 5), { ...ONE_HOST, remainder: 'waitlist', seed })).sizes).toEqual(
        crowd(5, () => 6),
      );
    }
  });

  it('holds in every part, though all the hosts live in one district', async () => {
    const people = crowd(2400, (user) => ({ host: user < 400 ? 'yes' : 'no', km: user / 60 }));
    expect((await seat(people, ONE_HOST)).sizes).toEqual(crowd(400, () => 6));
  });
});

describe('tables on hand', () => {
  it.each([
    [50, '6x10', {}, crowd(10, () => 5)],
    [15, '4,4,10', {}, [7, 4, 4]],
    [13, '8,8,2', {}, [6, 5, 2]],
    [13, '6x10', { minSize: 4 }, [5, 4, 4]],
    [13, '6,4', { remainder: 'waitlist' }, [6, 4]],
  ])('take %i people at %s with %j as %j', async (count, sizes, options, expected) => {
    expect((await seat(withHosts(count, 0), { sizes, ...options })).sizes).toEqual(expected);
  });

  it('are shared out between cities, and number no more than the hosts', async () => {
    const people = crowd(30, (user) => ({ km: user < 10 ? 900 : 0, host: user % 5 === 0 ? 'yes' : 'no' }));
    expect((await seat(people, { sizes: '6x7' })).sizes).toEqual([5, 5, 4, 4, 4, 4, 4]);
    expect((await seat(people, { sizes: '6x7', ...ONE_HOST })).sizes).toEqual(crowd(6, () => 5));
  });
});

describe('a least size', () => {
  it.each([
    [4, [], 4],
    [9, [6], 3],
    [14, [7, 7], 0],
    [15, [5, 5, 5], 0],
  ])('of 5 makes of %i people %j, with %i unplaced', async (count, sizes, unplaced) => {
    const outcome = await seat(withHosts(count, 0), { minSize: 5 });
    expect([outcome.sizes, outcome.unplaced.length]).toEqual([sizes, unplaced]);
    if (unplaced > 0) expect(reasonsIn(outcome)).toEqual(['too few people are left for a group of 5']);
  });
});

describe('a soft rule', () => {
  it('lets a hermit join the nearer city, and keeps the cities apart', async () => {
    const people = [...crowd(7, () => ({ km: 0 })), ...crowd(10, () => ({ km: 3000 })), { km: 2700 }];
    const { tables } = await seat(people, { soft: 'max-km' });
    expect(tables.find((users) => users.includes(0))).toEqual(crowd(7, (user) => user));
    expect(tables.flat()).toHaveLength(18);
  });

  it('splits a party that is too large as little as it can', async () => {
    const together = crowd(6, (user) => [0, user + 1]);
    const { tables } = await seat(withHosts(18, 0), { together, soft: 'together' });
    expect(tables.map((users) => users.filter((user) => user < 7).length).sort()).toEqual([0, 1, 6]);
  });

  it('must be one of the run', async () => {
    await expect(seat(withHosts(6, 1), { ...ONE_HOST, soft: 'count:age' })).rejects.toThrow(
      /names no hard rule.*count:host/,
    );
  });
});

describe('people with no known home', () => {
  const CITIES = [0, 1000, 2000];

  it('host the tables of whichever city lacks them', async () => {
    const people = crowd(24, (user) => (user < 4 ? { host: 'yes' } : { host: 'no', km: CITIES[user % 2] }));
    expect(forecast((await seat(people, ONE_HOST)).posed.problem)).toEqual({
      sizes: [6, 6, 6, 6],
      withoutSeat: 0,
      shortfalls: [],
    });
  });

  it('make up whole tables in every city, and outnumber the locals at none', async () => {
    const people = crowd(360, (user) => ({ age: (user * 7) % 40, ...(user >= 40 && { km: CITIES[user % 3] }) }));
    const { tables, sizes } = await seat(people, { alike: 'age' });
    expect(sizes).toEqual(crowd(60, () => 6));
    expect(tables.filter((users) => users.filter((user) => user < 40).length > 3)).toEqual([]);
  });

  it('are found the city that needs them, though either would suit them', async () => {
    // Each city needs one woman and one man, which no count of heads shows.
    const local = (km, genders) => [...genders].map((gender) => ({ km, gender }));
    const people = [...local(0, 'wm'), ...local(1000, 'wm'), ...local(undefined, 'wwmm')];
    for (let seed = 0; seed < 6; seed++) {
      const { sizes } = await seat(people, {
        size: 4,
        minSize: 4,
        count: 'gender=w:0,2,4',
        remainder: 'waitlist',
        seed,
      });
      expect(sizes).toEqual([4, 4]);
    }
  });
});

it.each([
  [23, '6x4,10x2', 6, [9, 8, 6]],
  [14, '5x3,8x2', 5, [7, 7]],
])('seats %i people at the tables %s, none with fewer than %i', async (people, sizes, minSize, expected) => {
  expect((await seat(withHosts(people, 0), { sizes, minSize })).sizes).toEqual(expected);
});

it('gives the large tables to the city that has few hosts', async () => {
  const city = (km, people, hosts) => withHosts(people, hosts).map((person) => ({ ...person, km }));
  const { sizes } = await seat([...city(0, 12, 3), ...city(1000, 16, 2)], { ...ONE_HOST, sizes: '8x2,4x4' });
  expect(sizes).toEqual([8, 8, 4, 4, 4]);
});

it('says before and after that one woman cannot sit with another', async () => {
  const people = crowd(12, (user) => ({ gender: user === 0 ? 'woman' : 'man' }));
  const outcome = await seat(people, { count: 'gender=woman:0,2+' });
  expect(reasonsIn(outcome)).toEqual(['no group has a seat within --count gender=woman:0,2+']);
  expect(forecast(outcome.posed.problem).shortfalls).toEqual([
    'A table takes none or at least 2 people with gender=woman, and there is 1.',
  ]);
});

it('gives pinned groups their names, and makes a table for each', async () => {
  const pins = [
    [0, 'Window'],
    [1, '2'],
    [2, '2'],
    [3, '7'],
    [4, 'Bar'],
  ];
  const { groups } = await seat(withHosts(18, 0), { pins });
  expect(groups.map(({ group, users }) => [group, users.filter((user) => user < 5)])).toEqual([
    ['2', [1, 2]],
    ['7', [3]],
    ['Bar', [4]],
    ['Window', [0]],
  ]);
});

it('brings the means of a number close together across parts, though it follows the district', async () => {
  const people = crowd(2400, (user) => ({ km: user / 60, age: 20 + Math.floor(user / 60) }));
  const { tables } = await seat(people, { balance: 'age', effort: 'normal' });
  const means = tables.map((users) => users.reduce((sum, user) => sum + people[user].age, 0) / users.length);
  // Ages have a standard deviation of 11.5, so random tables would lie some 25 years apart.
  expect(Math.max(...means) - Math.min(...means)).toBeLessThan(6);
});

it('spreads people of whom nothing is known over the tables', async () => {
  const random = new Random(1);
  const people = crowd(2400, (user) =>
    user % 10 === 0 ? {} : { km: 30 * random.fraction(), age: 20 + random.below(40) },
  );
  const { tables } = await seat(people, { alike: 'age' });
  expect(Math.max(...tables.map((users) => users.filter((user) => user % 10 === 0).length))).toBeLessThanOrEqual(3);
});

it('lets a table on hand go to another city than it was planned for', async () => {
  const cities = [
    [0, 'en en'],
    [500, 'en en de de de en;de en'],
    [1000, 'en;de en en'],
  ];
  const people = cities.flatMap(([km, tags]) => tags.split(' ').map((lang) => ({ km, lang })));
  const { sizes, unplaced } = await seat([...people, { km: Number.NaN, lang: 'en;de' }], {
    sizes: '7x2,5',
    share: 'lang',
  });
  expect(sizes).toHaveLength(3);
  expect(unplaced.length).toBeLessThanOrEqual(3);
});
