import { countEach, greatCircleKm, Random, sum, WEEKDAYS } from '@convene/core';
import { linearSumAssignment } from 'linear-sum-assignment';
import { describe, expect, test } from 'vitest';
import { allVisit, booked, checkin, KM_PER_DEGREE, named } from '../testing/networks.ts';
import { GROUP_RULES } from './group-rules.ts';

const crowd = named('c', 3);
const allWeek = (venues) => WEEKDAYS.flatMap((_, day) => allVisit(crowd, venues, day));
const at = (km) => ({ lat: 50 + km / KM_PER_DEGREE, lon: 10 });
const living = (user, km, days = '') => ({ user, ...at(km), free_days: days });
const partner = (venue, km, tables, more = {}) => ({ venue, ...at(km), tables, ...more });
const alone = (users) => users.map(({ user }) => [user]);
const firsts = (bookings) => bookings.map(({ ids, time, hindrance }) => hindrance ?? `${ids[0]} ${time}`);

test.each([
  ['average', 0],
  ['fair', 1],
  ['least-misery', 2],
])(
  'of a haunt of one member, a place that two like, and one that all put up with, %s picks number %i',
  (rule, best) => {
    const likings = [
      [0.9, 0.001, 0.001],
      [0.2, 0.2, 0.001],
      [0.01, 0.01, 0.01],
    ].map((members) => GROUP_RULES[rule](Float64Array.from(members)));
    expect(likings.indexOf(Math.max(...likings))).toBe(best);
  },
);

describe('kinds of venue', () => {
  const kinds = {
    bar: 'Nightlife > Bar',
    pasta: 'Food > Italian Restaurant',
    grocer: 'Shops > Food Shop',
    park: 'Outdoors > Park',
    hotel: 'Travel & Transport > Hotel',
    station: 'Travel & Transport > Train Station',
    startup: 'Professional > Office > Startup',
    flat: 'Residence > Flat',
  };
  const checkins = allWeek(Object.entries(kinds).map(([id, category]) => ({ id, category })));

  test.each([
    [{}, 'bar pasta'],
    [{ category: 'restaurant' }, 'pasta'],
    [{ category: 'Food' }, 'pasta'],
    [{ category: 'Food Shop' }, 'grocer'],
    [{ category: ['Outdoors > Park', 'Bar'] }, 'bar park'],
    [{ category: 'Travel & Transport' }, 'hotel station'],
    [{ category: 'Office' }, 'startup'],
    [{ category: 'Residence' }, ''],
    [{ avoidCategory: 'Nightlife' }, 'pasta'],
    [{ avoidCategory: ['Nightlife', 'Food'] }, 'park'],
    [{ anyPlace: true }, 'bar grocer hotel park pasta startup station'],
  ])('%j offers: %s', async (choice, ids) => {
    const [booking] = await booked({ checkins }, [crowd], { top: 10, ...choice });
    expect(booking.ids.sort().join(' ')).toBe(ids);
  });

  test('a restaurant is booked before a fast-food counter that is visited more', async () => {
    const counter = { id: 'counter', category: 'Food > Fast Food Restaurant' };
    const visits = [...allWeek([counter, counter]), ...allWeek([{ id: 'bistro' }])];
    expect((await booked({ checkins: visits }, [crowd]))[0].ids).toEqual(['bistro', 'counter']);
  });
});

test("a venue must be within everyone's reach, however popular the others are", async () => {
  const favourites = named('near', 300).map((id) => ({ id, km: 14 }));
  const tables = {
    checkins: [...allVisit(named('d', 9), favourites), ...allVisit(crowd, [{ id: 'midway', km: 10 }])],
    users: [living('south', 0), living('north', 20)],
  };
  const within = async (maxKm) => (await booked(tables, [['south', 'north']], { maxKm }))[0];
  expect(await within(11)).toMatchObject({ ids: ['midway'], venues: [{ journeyKm: expect.toBeOneOf([10, 25]) }] });
  expect(await within(9)).toMatchObject({ ids: [], hindrance: 'outOfReach' });
  expect((await within('none')).ids).toHaveLength(3);
});

describe('days', () => {
  const tables = {
    checkins: [
      ...allVisit(named('d', 9), [{ id: 'monday club' }], 0),
      ...allVisit(crowd, [{ id: 'thursday club' }], 3),
    ],
    users: [living('a', 0, 'Mon Thu'), living('b', 0, 'Thu Sat'), living('c', 0, 'Sat Sun'), living('new', 0)],
  };
  const one = async (group, given) => (await booked(tables, [group], given))[0];

  test('the day is one that all are free on, at a venue that is in use then', async () => {
    expect(await one(['a', 'b'])).toMatchObject({ time: 'Thursday', absent: 0, ids: ['thursday club'] });
  });

  test('the common day stands even if no venue has had a check-in on it', async () => {
    expect(await one(['b', 'c'])).toMatchObject({ time: 'Saturday', absent: 0, venues: [{ isUnseen: true }] });
  });

  test('without a common day, or with one that --day rules out, the fewest are left out', async () => {
    expect(await one(['a', 'b', 'c'])).toMatchObject({ time: 'Thursday', absent: 1 });
    expect(await one(['a', 'b'], { days: 0b101 })).toMatchObject({ time: 'Monday', absent: 1 });
  });

  test('no day is given where none is known', async () => {
    expect(await one(['new'])).toMatchObject({ time: null, ids: ['monday club', 'thursday club'] });
  });

  test('among days that all are free on, the one that they go out on most wins', async () => {
    const cafe = { id: 'cafe' };
    const checkins = [...allWeek([cafe]), checkin('c0', cafe, 11), checkin('c1', cafe, 11)];
    expect((await booked({ checkins }, [crowd]))[0].time).toBe('Friday');
  });
});

test('a reason says that members have been there only if that tells of none of them', async () => {
  const checkins = [
    ...allVisit(crowd, [{ id: 'cafe' }]),
    ...allVisit(['other', 'another'], [{ id: 'flat', category: 'Home' }]),
  ];
  const reasonFor = async (group) => (await booked({ checkins }, [group]))[0].venues[0].reason;
  expect(await reasonFor([...crowd, 'other', 'another'])).toBe('Several members have been here');
  expect(await reasonFor([...crowd, 'other'])).not.toMatch(/members/);
  expect(await reasonFor(crowd)).not.toMatch(/members/);
  expect(await reasonFor(['c0', 'other'])).not.toMatch(/members/);
});

test('no reason tells a group that its members go to a sensitive kind of place', async () => {
  const group = [...crowd, 'other', 'another'];
  const checkins = [
    ...allVisit(crowd, [{ id: 'bar', category: 'Nightlife > Gay Bar' }]),
    ...allVisit(group, [{ id: 'park', category: 'Park' }]),
  ];
  expect((await booked({ checkins }, [group]))[0].venues[0].reason).toBe("Within the group's reach");
});

describe('partners', () => {
  test.each([
    ['Bar', 'Gay Bar'],
    ['Gay Bar', 'Bar'],
  ])('one is sensitive if the check-ins call it %s and the list %s', async (visited, listed) => {
    const group = [...crowd, 'other', 'another'];
    const checkins = [...allVisit(crowd, [{ id: 'bar', category: visited }]), ...allVisit(group, [{ id: 'cafe' }])];
    const [{ venues }] = await booked({ checkins, venues: [partner('bar', 0, 1, { category: listed })] }, [group]);
    expect(venues[0].reason).toBe("A partner within the group's reach");
  });

  test('a list of tags is liked for its kind, though the partners make another tag the commonest', async () => {
    const visits = ['Restaurants, Pizza', 'Restaurants, Thai'].map((category) => ({ id: category, category }));
    const tags = ['Pizza, Bars', 'Pizza, Delis', 'Pizza, Restaurants'];
    const venues = tags.map((category, at) => partner(`p${at}`, 0, 1, { category }));
    const checkins = [...allVisit(crowd, [visits[0]]), ...allVisit(named('d', 9), [visits[1]])];
    expect((await booked({ checkins, venues }, [crowd]))[0].ids[0]).toBe('p2');
  });

  test.each([
    ['Mon-Fri', 'Wed 19:00', 'inn Wednesday'],
    ['Mon', 'Wed 19:00', 'closed'],
    ['', 'Sat 19:00; lunch', 'inn Monday'],
  ])('without --slot, the days %j and the slots %j give: %s', async (days, slots, expected) => {
    const tables = { users: [living('a', 0, 'Mon Wed')], venues: [partner('inn', 0, 1, { days, slots })] };
    expect(firsts(await booked(tables, [['a']]))).toEqual([expected]);
  });

  test('among hundreds with no check-ins, the one next door is found', async () => {
    const venues = [...named('v', 400).map((venue) => partner(venue, 8, 1)), partner('zoo cafe', 0.5, 1)];
    expect((await booked({ users: [living('a', 0)], venues }, [['a']]))[0].ids[0]).toBe('zoo cafe');
  });

  test('with too few tables and no positions, every table is filled', async () => {
    const users = named('u', 200).map((user) => ({ user, city: 'Rome' }));
    const venues = named('v', 150).map((venue) => ({ venue, city: 'Rome', tables: 1 }));
    const given = countEach(firsts(await booked({ users, venues }, alone(users), { same: 'city' })));
    expect([given.size, given.get('full')]).toEqual([151, 50]);
  });

  test('only those with a number are booked, check-ins or not, and never a home', async () => {
    const venues = [
      partner('new', 0, 1, { category: 'Travel > Hotel' }),
      partner('loft', 0, 9, { category: 'Home' }),
      partner('closed', 0, 0),
      partner('cafe', 0, ''),
    ];
    const [{ ids }] = await booked({ checkins: allWeek([{ id: 'cafe' }]), venues }, [crowd]);
    expect(ids).toEqual(['new']);
  });

  test('one with no check-ins is liked for its kind', async () => {
    const [sushi, pub] = ['Food > Sushi', 'Nightlife > Pub'].map((category) => ({ id: category, category }));
    const venues = [partner('a', 0, 2, { category: pub.category }), partner('b', 0, 2, { category: sushi.category })];
    const drinkers = named('d', 3);
    const checkins = [...allVisit(crowd, [sushi]), ...allVisit(drinkers, [pub])];
    expect(firsts(await booked({ checkins, venues }, [crowd, drinkers]))).toEqual(['b Monday', 'a Monday']);
  });

  test('a group gives up its favourite so that another can be seated, and the rest say why they are not', async () => {
    const users = [
      living('near', 0, 'Fri'),
      living('far', -4, 'Fri'),
      living('late', -4, 'Fri'),
      living('off', 0, 'Sun'),
    ];
    const venues = [partner('a', 0, 1, { days: 'Fri' }), partner('b', 3, 1, { days: 'Mon-Fri' })];
    const bookings = await booked({ users, venues }, alone(users), { maxKm: 5 });
    expect(firsts(bookings).sort()).toEqual(['a Friday', 'b Friday', 'closed', 'full']);
    expect(bookings[0].ids).toEqual(['b']);
  });

  test('a group of unknown days takes the days of the venue', async () => {
    const users = [living('a', 0), living('b', 0)];
    const venues = [partner('inn', 0, 1, { slots: 'Tue 19:00; Thu 19:00' })];
    expect(firsts(await booked({ users, venues }, alone(users))).sort()).toEqual(['inn Thursday', 'inn Tuesday']);
  });

  test('a slot is one that the group shares and the venue offers, and each has its own tables', async () => {
    const answers = {
      a: 'Wed 19:00;Thu 19:00',
      b: 'wed 19:00',
      c: 'Wed 19:00; Thu 19:00',
      d: '',
      e: 'Fri 19:00',
      f: 'Thu 19:00',
    };
    const users = Object.entries(answers).map(([user, evenings]) => ({ ...living(user, 0), evenings }));
    const tables = { users, venues: [partner('inn', 0, 1, { slots: 'Wed 19:00|THU 19:00' })] };
    const groups = [
      ['c', 'd'],
      ['a', 'b'],
      ['e', 'f'],
    ];
    expect(firsts(await booked(tables, groups, { slot: 'evenings' }))).toEqual([
      'inn Thu 19:00',
      'inn Wed 19:00',
      'noTime',
    ]);
    expect((await booked(tables, groups, { slot: 'evenings', days: 1 << 3 }))[1].hindrance).toBe('noTime');
  });

  test('--same keeps each group in its own city, and a group with no known place gets no venue', async () => {
    const users = Object.entries({ a: 'Berlin', b: 'new york', c: '', d: 'Rome' }).map(([user, city]) => ({
      user,
      city,
    }));
    const venues = [
      { venue: 'diner', tables: 5, City: 'New York' },
      { venue: 'bistro', tables: 5, City: 'Berlin' },
    ];
    const same = await booked({ users, venues }, alone(users), { same: 'city' });
    expect(same.map(({ ids, hindrance }) => hindrance ?? ids)).toEqual([
      ['bistro'],
      ['diner'],
      'noPlace',
      'outOfReach',
    ]);
    expect(new Set(firsts(await booked({ users, venues }, alone(users))))).toEqual(new Set(['noPlace']));
  });

  test('all are seated though they shortlist the same venues, which have too few tables', async () => {
    const users = named('u', 150).map((user) => living(user, 0, 'Fri'));
    const venues = named('v', 150).map((venue, index) => partner(venue, index / 10, 1));
    expect(new Set((await booked({ users, venues }, alone(users))).map(({ ids }) => ids[0]))).toEqual(
      new Set(named('v', 150)),
    );
  });

  test('the journeys add up to the least that an exact solver finds, whatever --top is', async () => {
    const random = new Random(3);
    const users = named('u', 80).map((user) => living(user, 20 * random.fraction() ** 2, 'Fri'));
    const venues = named('v', 25).map((venue) => partner(venue, 30 * random.fraction(), 2));
    const pairs = Array.from({ length: 40 }, (_, group) => users.slice(2 * group, 2 * group + 2));
    const groups = pairs.map((pair) => pair.map(({ user }) => user));
    const scoreOf = (pair, venue) =>
      1 - 0.02 * Math.ceil(Math.max(...pair.map(({ lat }) => greatCircleKm(lat, 10, venue.lat, 10))));
    const scores = pairs.map((pair) => [...venues, ...venues].map((venue) => scoreOf(pair, venue)));
    const { rowAssignments } = linearSumAssignment(scores, { maximaze: true });
    const bookings = await booked({ users, venues }, groups, { top: 1 });
    expect(sum(bookings.map((one) => one.venues[0].score))).toBeCloseTo(
      sum(scores.map((row, group) => row[rowAssignments[group]])),
      6,
    );
    expect(Math.max(...countEach(firsts(bookings)).values())).toBe(2);
    expect(firsts(await booked({ users, venues }, groups, { top: 30 }))).toEqual(firsts(bookings));
  });
});
