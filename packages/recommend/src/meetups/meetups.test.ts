import { WEEKDAYS } from '@convene/core';
import { describe, expect, test } from 'vitest';
import { allVisit, checkin, fitted, named } from '../testing/networks.ts';
import { GROUP_RULES } from './group-rules.ts';

const crowd = named('c', 3);
const allWeek = (venues) => WEEKDAYS.flatMap((_, day) => allVisit(crowd, venues, day));
const living = (user, km, days = '') => ({ user, lat: 50 + km / 111.195, lon: 10, free_days: days });

describe('rules', () => {
  // Two members love options 0 and 1, the third loves 2, and all put up with 3.
  const utilities = [
    [0.5, 0.4, 0.001, 0.02],
    [0.5, 0.4, 0.001, 0.02],
    [0.001, 0.001, 0.4, 0.02],
  ];
  const chosen = (rule) => GROUP_RULES[rule](utilities, 2).map(({ item }) => item);

  test('averaging serves the majority twice', () => expect(chosen('average')).toEqual([0, 1]));
  test('least misery starts with what nobody minds', () => expect(chosen('least-misery')[0]).toBe(3));
  test('the fair rule turns to the member left out', () => expect(chosen('fair')).toEqual([0, 2]));
});

describe('kinds of venue', () => {
  const kinds = {
    bakery: 'Food > Bakery',
    bar: 'Nightlife > Bar',
    hotel: 'Travel & Transport > Hotel',
    station: 'Travel & Transport > Train Station',
    platform: 'Travel & Transport > Train Station > Platform',
    startup: 'Professional > Office > Startup',
    flat: 'Residence > Flat',
  };
  const checkins = allWeek(Object.entries(kinds).map(([id, category]) => ({ id, category })));
  const proposed = async (choice) => (await fitted({ checkins })).meetup(crowd, { top: 10, ...choice }).ids.sort();

  test.each([
    [{}, 'bakery bar hotel'],
    [{ category: 'food' }, 'bakery'],
    [{ category: ['Food > Bakery', 'Bar'] }, 'bakery bar'],
    [{ category: 'Travel & Transport' }, 'hotel'],
    [{ category: 'Office' }, 'startup'],
    [{ category: 'Residence' }, ''],
    [{ avoidCategory: 'Nightlife' }, 'bakery hotel'],
    [{ anyPlace: true }, 'bakery bar hotel platform startup station'],
  ])('%j proposes: %s', async (choice, ids) => {
    expect((await proposed(choice)).join(' ')).toBe(ids);
  });

  test.each(['category', 'avoidCategory'])('a misspelt %s is refused, with some that exist', async (option) => {
    await expect(proposed({ [option]: 'Fod' })).rejects.toThrow(/"Fod" is not in the input.*"Food", "Nightlife"/);
  });
});

test("a venue must be within everyone's reach, however popular the others are", async () => {
  const favourites = named('near', 300).map((id) => ({ id, km: 14 }));
  const { meetup } = await fitted({
    checkins: [...allVisit(named('d', 9), favourites), ...allVisit(crowd, [{ id: 'midway', km: 10 }])],
    users: [living('south', 0), living('north', 20)],
  });
  expect(meetup(['south', 'north'], { maxKm: 11 }).ids).toEqual(['midway']);
  expect(meetup(['south', 'north'], { maxKm: 9 }).ids).toEqual([]);
  expect(meetup(['south', 'north'], { maxKm: 'none' }).ids).toHaveLength(3);
});

test('the day is one that all are free on, and the venue is in use then', async () => {
  const { meetup } = await fitted({
    checkins: [
      ...allVisit(named('d', 9), [{ id: 'monday club' }], 0),
      ...allVisit(crowd, [{ id: 'thursday club' }], 3),
    ],
    users: [living('a', 0, 'Mon Thu'), living('b', 0, 'Thu Sat'), living('c', 0, 'Sat Sun')],
  });
  expect(meetup(['a', 'b'])).toMatchObject({ day: 3, free: 2, ids: ['thursday club'] });
  // Nothing is in use on the Saturday that both have free.
  expect(meetup(['b', 'c'])).toMatchObject({ day: 3, free: 1, ids: ['thursday club'] });
});

test('among days that all are free on, the one that they go out on most wins', async () => {
  const cafe = { id: 'cafe' };
  const { meetup } = await fitted({ checkins: [...allWeek([cafe]), checkin('c0', cafe, 11), checkin('c1', cafe, 11)] });
  expect(WEEKDAYS[meetup(crowd).day]).toBe('Friday');
});
