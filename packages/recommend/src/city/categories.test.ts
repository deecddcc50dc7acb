import { expect, test } from 'vitest';
import { allVisit, checkin, fitted, named } from '../testing/networks.ts';
import { diningCategories, errandCategories } from './category-kinds.ts';
import { isCalled } from './category-match.ts';

function kindOf(path) {
  const names = path.split(' > ');
  const tree = { names, parent: Int32Array.from(names, (_, level) => level - 1) };
  if (errandCategories(tree).at(-1)) return 'errand';
  return diningCategories(tree).at(-1) ? 'dining' : 'outing';
}

test.each(
  Object.entries({
    errand:
      'Travel & Transport > Pier, Train Station, bus_station, Hotel, Tech Startup, Community > Library, High School, ' +
      "College & University > College Cafeteria, Shopping > Medical > Dentist, Doctor's Office, Post Office, Bank, City, Home",
    dining: 'Food > Asian, Italian Restaurant, Café, Nightlife Spot > Bar > Hotel Bar, Bars, Pub, Restaurants > Pizza',
    outing:
      'Outdoors > Park > City Park, Shop & Service > Food & Drink Shop > Butcher, Paper / Office Supplies Store, Salon / Barbershop, ' +
      'Monument / Landmark, Railway Museum, Nightlife > Strip Club, Kino, Shopping > Home & Garden',
  }).flatMap(([kind, paths]) => paths.split(', ').map((path) => [path, kind])),
)('%s is of the kind %s', (path, kind) => expect(kindOf(path)).toBe(kind));

test('a home that is written as OpenStreetMap would is private, even with --any-place', async () => {
  const visits = allVisit(named('a', 4), [{ id: 'block', category: 'apartment_building' }, { id: 'cafe' }]);
  const { places } = await fitted({ checkins: [checkin('me', { id: 'cafe' }), ...visits] }, {}, { anyPlace: true });
  expect(places('me')).toEqual([]);
});

test.each([
  ['Restaurant', 'Restaurants', true],
  ['Restaurants', 'Italian Restaurant', true],
  ['bakery', 'Bakeries', true],
  ['Beaches', 'Beach', true],
  ['Food > Bar', 'Wine Bars', false],
  ['Food > Wine Bar', 'Wine Bars', true],
  ['Art', 'Arts & Entertainment', false],
  ['Arts', 'Art Gallery', false],
])('whether %s covers %s: %s', (typed, name, covers) => {
  expect(isCalled({ names: ['Food', name], parent: Int32Array.of(-1, 0) }, 1, typed)).toBe(covers);
});

const kinds = {
  pasta: 'Food > Italian Restaurant',
  sushi: 'Food > Asian Restaurant > Sushi',
  cafe: 'Food > Café',
  barber: 'Shopping > Barbershop',
  dentist: 'Shopping > Medical > Dentist',
  airport: 'Travel > Airport',
};
const venues = Object.entries(kinds).map(([id, category]) => ({ id, category }));
const start = { id: 'start', category: 'Bar' };
const checkins = [checkin('me', start), ...allVisit(named('a', 4), [start, ...venues])];

test.each([
  [{}, 'barber cafe pasta sushi'],
  [{ category: 'Restaurant' }, 'pasta sushi'],
  [{ category: 'cafe' }, 'cafe'],
  [{ category: 'Bar' }, ''],
  [{ category: 'Shopping' }, 'barber'],
  [{ category: ['Airport', 'shopping>medical'] }, 'airport dentist'],
  [{ avoidCategory: 'restaurant' }, 'barber cafe'],
  [{ anyPlace: true }, 'airport barber cafe dentist pasta sushi'],
])('with %j every method suggests: %s', async (choice, ids) => {
  const { places } = await fitted({ checkins }, {}, choice);
  for (const method of ['blend', 'rc', 'dcc', 'popular']) {
    expect(
      places('me', method)
        .map(({ id }) => id)
        .sort()
        .join(' '),
    ).toBe(ids);
  }
});

test.each([
  [
    { category: 'Resturant' },
    '"Resturant" is not in the input. Near names are: "Asian Restaurant", "Italian Restaurant".',
  ],
  [{ avoidCategory: 'Food > Sushy' }, 'Near names are: "Sushi".'],
  [{ category: 'Zoo' }, 'Some that are: "Bar", "Food", "Shopping", "Travel".'],
])('%j is refused, with names to try', async (choice, message) => {
  await expect(fitted({ checkins }, {}, choice)).rejects.toThrow(message);
});
