import { expect, test } from 'vitest';
import { allVisit, checkin, fitted } from '../testing/networks.ts';
import { namesOfficeOrTransport, namesResidence } from './category-match.ts';
import { cityUntil } from './city.ts';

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

test('offices and stops are told from places with similar names', () => {
  const workaday = ['Office', 'Corporate Office', 'Train Station', 'Subway', 'Bus Stop', 'Light Rail', 'Airport'];
  const others = ['Hotel', 'Park', 'Travel & Transport', 'Training Ground', 'Business Lunch'];
  expect([...workaday, ...others].filter(namesOfficeOrTransport)).toEqual(workaday);
});
