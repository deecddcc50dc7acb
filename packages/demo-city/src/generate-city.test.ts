import { greatCircleKm, toRows } from '@convene/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateCity, plantedCity } from './index.ts';

const allRows = (city) => ['checkins', 'friends', 'venues', 'users'].map((name) => toRows(city[name]));
const share = (items, holds) => items.filter(holds).length / items.length;

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function byUser(checkins) {
  const rows = new Map();
  for (const row of checkins) rows.set(row.user, [...(rows.get(row.user) ?? []), row]);
  return rows;
}

const weekday = ({ time }) => new Date(time.slice(0, 10)).getUTCDay();

test('the tables agree with each other, at any size', () => {
  const seed = fc.integer();
  const cities = fc.oneof(
    fc
      .record({ users: fc.integer({ min: 1, max: 60 }), seed })
      .map((options) => [generateCity(options), options.users]),
    fc
      .record({ groups: fc.integer({ min: 1, max: 9 }), size: fc.integer({ min: 1, max: 7 }), seed })
      .map((options) => [plantedCity(options), options.groups * options.size]),
  );
  fc.assert(
    fc.property(cities, ([city, userCount]) => {
      const [checkins, friends, venues, users] = allRows(city);
      const ids = new Set(users.map(({ user }) => user));
      expect([ids.size, users.length]).toEqual([userCount, userCount]);
      expect(new Set(checkins.map(({ user }) => user))).toEqual(ids);
      const describe = ({ venue, lat, lon, category }) => [venue, lat, lon, category].join();
      const listed = new Set(venues.map(describe));
      expect(checkins.filter((row) => !listed.has(describe(row)))).toEqual([]);
      expect(checkins.filter(({ time }) => !time.endsWith('+05:00') || Number.isNaN(Date.parse(time)))).toEqual([]);
      expect(friends.filter(({ user, friend }) => user === friend || !ids.has(user) || !ids.has(friend))).toEqual([]);
      expect(new Set(friends.map(({ user, friend }) => [user, friend].sort().join())).size).toBe(friends.length);
    }),
    { numRuns: 30 },
  );
});

test('a seed gives the same rows however often they are read, and another seed gives others', () => {
  const city = generateCity({ users: 50, seed: 1 });
  expect(allRows(city)).toEqual(allRows(city));
  expect(allRows(city)).toEqual(allRows(generateCity({ users: 50, seed: 1 })));
  expect(allRows(city)).not.toEqual(allRows(generateCity({ users: 50, seed: 2 })));
});

test('people go out near home, on their own days, to popular venues, and have friends nearby', () => {
  const city = generateCity({ users: 600, seed: 1 });
  const [checkins, friends, , users] = allRows(city);
  const centres = new Map(city.neighbourhoods.map((place) => [place.name, place]));
  const homeOf = new Map(users.map(({ user, neighbourhood }) => [user, centres.get(neighbourhood)]));
  const isNearHome = ({ user, lat, lon }) => greatCircleKm(lat, lon, homeOf.get(user).lat, homeOf.get(user).lon) < 1;
  expect(share(checkins, isNearHome)).toBeGreaterThan(0.5);
  expect(share(friends, ({ user, friend }) => homeOf.get(user) === homeOf.get(friend))).toBeGreaterThan(0.35);
  const hasHabit = (rows) => tally(rows.map(weekday))[0][1] > (1.5 / 7) * rows.length;
  expect(share([...byUser(checkins).values()], hasHabit)).toBeGreaterThan(0.8);
  const visits = tally(checkins.map(({ venue }) => venue));
  expect(visits[0][1]).toBeGreaterThan(10 * visits[visits.length >> 1][1]);
});

test('a home is visited by one person alone', () => {
  const atHome = toRows(generateCity({ users: 200, seed: 1 }).checkins).filter(
    ({ category }) => category === 'Residence > Home (private)',
  );
  const homes = new Set(atHome.map(({ venue }) => venue));
  expect(homes.size).toBeGreaterThan(40);
  expect(new Set(atHome.map(({ venue, user }) => venue + user)).size).toBe(homes.size);
});

test('the planted groups are those who share their favourite venues', () => {
  const city = plantedCity({ groups: 20, size: 6, seed: 1 });
  const visits = byUser(toRows(city.checkins));
  const sharesVenues = (user, other) => {
    const known = new Set(visits.get(other).map(({ venue }) => venue));
    return share(visits.get(user), ({ venue }) => known.has(venue)) > 0.6;
  };
  expect(city.groups.flat().sort()).toEqual([...visits.keys()]);
  for (const group of city.groups)
    expect([...visits.keys()].filter((user) => sharesVenues(user, group[0]))).toEqual(group);
});

test.each([0, -3, 2.5, 1e9])('a city of %d users is refused', (users) => {
  expect(() => generateCity({ users, seed: 1 })).toThrow(`from 1 to 1000000, not ${users}`);
});
