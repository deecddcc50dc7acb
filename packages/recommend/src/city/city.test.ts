import { expect, test } from 'vitest';
import { splitByTime } from '../judging/split.ts';
import { allVisit, checkin, fitted } from '../testing/networks.ts';
import { namesResidence } from './category-kinds.ts';
import { cityOf, cityUntil } from './city.ts';

const crowd = ['a', 'b', 'c'];
const checkins = [
  ...allVisit(crowd, [
    { id: 'cafe' },
    { id: 'villa', category: 'Community > Home > Victorian' },
    { id: 'clinic', category: 'Health > Clinic' },
    { id: 'disputed' },
  ]),
  checkin('a', { id: 'disputed', category: 'Residence' }),
  ...[1, 2, 3].flatMap((day) => allVisit(['a', 'b'], [{ id: 'quiet' }], day)),
];

async function privateIds(settings) {
  const { network, recommender } = await fitted({ checkins }, settings);
  return network.venues.ids.filter((_, venue) => recommender.isPrivate[venue]);
}

test('a venue is private below a residence category, if anyone calls it a home, or with under three visitors', async () => {
  expect(await privateIds()).toEqual(['disputed', 'quiet', 'villa']);
});

test('naming a private category adds to the residences, and the count of visitors can be set', async () => {
  expect(await privateIds({ privateCategory: 'health > clinic', minVisitors: 2 })).toEqual([
    'clinic',
    'disputed',
    'villa',
  ]);
});

const lounges = allVisit(crowd, [{ id: 'cafe' }, { id: 'flat', category: 'Lounge' }]);
const tree = [
  { id: 'h', path: 'Residence > Loft' },
  { id: 'l', path: 'Lounge' },
];
const visit = checkin('a', { id: 'flat', category: 'Home' });

test.each([
  ['--venues', { venues: [{ venue: 'flat', category: 'Home' }] }],
  ['an id in --venues', { venues: [{ venue: 'flat', categoryId: 'h' }], categories: tree }],
  ['a name that an id outranks', { venues: [{ venue: 'flat', categoryId: 'l', category: 'Home' }], categories: tree }],
  ['such a name in a check-in', { checkins: [...lounges, { ...visit, categoryId: 'l' }], categories: tree }],
  ['a bad row of --venues', { venues: [{ venue: 'flat', category: 'Home', lat: 'x', lon: 'y' }], maxBad: 100 }],
  ['a bad check-in', { checkins: [...lounges, { ...visit, time: 'late' }], maxBad: 100 }],
  ['--private-category', { venues: [{ venue: 'flat', category: 'Wohnung' }] }, { privateCategory: 'wohnung' }],
])('a venue is private if %s calls it a home, and tastes stay as they were', async (_, tables, settings = {}) => {
  const { network, recommender } = await fitted({ checkins: lounges, ...tables }, settings);
  expect([...recommender.isPrivate]).toEqual([0, 1]);
  expect(network.categories.names).toEqual(['Food', 'Cafe', 'Lounge']);
});

test('a home stays private in an evaluation that hides the check-in which calls it one', async () => {
  const later = [...allVisit(crowd, [{ id: 'bar' }], 5), checkin('a', { id: 'flat', category: 'Home' }, 6)];
  const { network, model } = await fitted({ checkins: [...lounges, ...later] });
  const { training } = splitByTime(network, 0.5);
  expect(training.venues.ids).toEqual(['cafe', 'flat']);
  expect([...cityOf(training, model.settings).venues.isPrivate]).toEqual([0, 1]);
});

test('a venue that is public only through hidden check-ins is private while they are hidden', async () => {
  const { city, venue } = await fitted({ checkins });
  const withoutLastUser = city.history.end.with(2, city.history.start[2]);
  expect([city, cityUntil(city, withoutLastUser, 3)].map(({ venues }) => venues.isPrivate[venue('cafe')])).toEqual([
    0, 1,
  ]);
});

test('homes are told from shops with similar names', () => {
  const homes = [
    'Home (private)',
    'Residential Building (Apartment / Condo)',
    'Dormitory',
    'home',
    'House',
    'Garden Apartment',
  ];
  const others = ['Furniture / Home Store', 'Funeral Home', 'Steakhouse', 'Opera House', 'Home Cooking Restaurant'];
  expect([...homes, ...others].filter(namesResidence)).toEqual(homes);
});
