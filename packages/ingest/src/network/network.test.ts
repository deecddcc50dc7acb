import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../index.ts';
import { CLEAN, csv, file, friendsOf, objects, read, refusal, settings, visits } from '../testing/files.ts';

const pathsOf = (network) => visits(network).map((row) => row.at(-1));
const inCategories = (...categories) => categories.map((category, user) => ({ user, category }));

describe('users', () => {
  it('keep their ids as written, in sorted order', async () => {
    const ids = [
      '007',
      '7',
      '7.0',
      '1234567890123456789',
      '1234567890123456788',
      '__proto__',
      'a,b',
      'say "hi"',
      '😀',
      'NULL',
      "'tis",
    ];
    const network = await read(file(csv([['user', 'venue'], ...ids.map((id) => [id, 'v1'])])));
    expect(network.userIds).toEqual(ids.toSorted());
  });

  it('stay distinct when there are enough for their hashes to collide', async () => {
    const ids = Array.from({ length: 200_000 }, (_, user) => `member-number-${user}`);
    expect((await readInput(settings({ checkins: file(`user\n${ids.join('\n')}`) }))).network.userIds).toEqual(
      ids.sort(),
    );
  });

  it('give the same network in any row order', async () => {
    const row = fc.record({
      user: fc.constantFrom('a', 'b', 'c'),
      venue: fc.constantFrom('v1', 'v2', ''),
      venue_name: fc.constantFrom('Rex', 'REX', ''),
      time: fc.constantFrom('2024-06-08T03:00:00Z', '13/06/2024', 'never'),
      lat: fc.constantFrom(34, 48, ''),
      lon: fc.constantFrom(-118, 11),
      category: fc.constantFrom('Food > Café', 'FOOD:café', 'Park', ''),
    });
    const summary = async (rows) => {
      const network = await read(rows, { maxBad: 100 });
      const { userIds, unusable, categories, venues, report } = network;
      return [visits(network), userIds, unusable, categories, venues, report.notes];
    };
    await fc.assert(
      fc.asyncProperty(fc.array(row, { maxLength: 20 }), async (rows) => {
        expect(await summary(rows.toReversed())).toEqual(await summary(rows));
      }),
    );
  });

  it('have the same check-ins with or without venues, and on one thread', async () => {
    const { venue, time, ...checkins } = (await read(file(CLEAN))).checkins;
    expect((await readInput({ ...settings({ checkins: file(CLEAN) }), threads: 1 })).network.checkins).toEqual(
      checkins,
    );
    expect(new Set(checkins.venueKey).size).toBe(4);
  });
});

describe('friendships', () => {
  it('that are listed twice, both ways or with oneself equal the clean list', async () => {
    const network = await read(objects(), { friends: file('user,friend\n7,007\n007,7\n7,007\n7,7\nx,x\n') });
    expect(friendsOf(network)).toEqual({ '007': ['7'], 7: ['007'], '1234567890123456789': [], zoë: [] });
  });

  it('keep friends who have no check-ins, apart from the users', async () => {
    const network = await read([{ user: 'm' }], { friends: file('z,m\nz,a\n') });
    expect([network.userIds, network.outsiderIds]).toEqual([['m'], ['a', 'z']]);
    expect(friendsOf(network)).toEqual({ m: ['z'], a: ['z'], z: ['m', 'a'] });
  });

  it('that match nobody are pointed out', async () => {
    const { report } = await read([{ user: '1' }], { friends: file('1.0,2.0\n') });
    expect(report.notes).toEqual([expect.stringMatching(/^No friend matches any user.*"1.0", "2.0"/)]);
  });
});

describe('categories', () => {
  it('are numbered by sorted path, whatever their case, spaces or separator', async () => {
    const { categories, checkins } = await read(
      inCategories('Park', 'food:tea  room', 'Food > Tea Room', 'FOOD>TeaRoom', 'Food Court', 'n/a'),
    );
    expect(categories).toEqual({
      names: ['FOOD', 'Tea Room', 'Food Court', 'Park'],
      parent: Int32Array.of(-1, 0, -1, -1),
    });
    expect([...checkins.category]).toEqual([3, 1, 1, 1, 2, -1]);
  });

  it.each([
    'id,path\n1,Food\n2,Food > Asian\n3,Food > Asian > Ramen\n',
    '3,Food:Asian:Ramen\n',
    'id,name,parent_id\n3,Ramen,2.0\n2,Asian,1.0\n1,Food,\n',
    '1,Food,,1\n2,Asian,1,2\n3,Ramen,2,3\n',
    'id,category,parent\n3,Ramen,asian\n2,Asian,Food\n1,Food,\n',
  ])('are looked up by id, name or the start of a path in %j', async (tree) => {
    const network = await read(inCategories('3', 'RAMEN', 'Asian > Pho', 'Zoo'), { categories: file(tree) });
    expect(pathsOf(network)).toEqual(['Food>Asian>Ramen', 'Food>Asian>Ramen', 'Food>Asian>Pho', 'Zoo']);
    expect(network.report.notes).toEqual([expect.stringMatching(/does not have, taken as first-level: "Zoo"/)]);
  });

  it('may have a parent that has no row of its own', async () => {
    expect(pathsOf(await read(inCategories('Ramen'), { categories: file('name,parent\nRamen,Food\n') }))).toEqual([
      'Food>Ramen',
    ]);
  });

  it('prefer a known id to the name beside it', async () => {
    const rows = [3, 99].map((categoryId) => ({ user: categoryId, categoryId, category: 'Bar' }));
    const categories = file('id,path\n3,Food > Ramen\n4,Night > Bar\n');
    expect(pathsOf(await read(rows, { categories }))).toEqual(['Food>Ramen', 'Night>Bar']);
  });

  it('say so when a name stands in two places', async () => {
    const network = await read(inCategories('Bar'), { categories: file('path\nHotel > Roof > Bar\nNight > Bar\n') });
    expect([pathsOf(network), network.report.notes]).toEqual([
      ['Night>Bar'],
      [expect.stringMatching(/several places.*"Bar"/)],
    ]);
  });

  it.each([
    ['id,name,parent\n1,Food,2\n2,Asian,1\n', /:2: the categories form a cycle: "Food" → "Asian" → "Food"/],
    ['name,parent\nFood,food\n', /cycle/],
    ['id,name,parent\n1,Food,\n1,Park,\n', /:3: .*listed twice/],
    [
      `id,name,parent\n${Array.from({ length: 70 }, (_, id) => `${id + 1},c${id},${id}\n`).join('')}`,
      /limit of 64 levels/,
    ],
  ])('refuse a tree that is none (%#)', async (tree, message) => {
    expect(await refusal(read(objects(), { categories: file(tree) }))).toMatch(message);
  });
});

describe('venues', () => {
  it('lend their position, category and name to check-ins that lack them', async () => {
    const venues = file(
      'id,name,latitude,longitude,category\nv1,Rex,34.05,-118.24,Arts > Film\nv9,Unvisited,1,2,Park\n',
    );
    const time = '2024-06-08T03:00:00Z';
    const network = await read(
      [
        { user: 'a', venue: 'v1', time },
        { user: 'b', venue: 'v2', time },
      ],
      { venues },
    );
    expect(visits(network)[0]).toEqual(['a', 'v1', 4, Date.parse(time), 340500000, -1182400000, 'Arts>Film']);
    expect(network.venues).toMatchObject({
      ids: ['v1', 'v2'],
      names: ['Rex', ''],
      lat: Float64Array.of(34.05, Number.NaN),
    });
    expect(network.categories.names).toEqual(['Arts', 'Film']);
    expect(network.report.notes).toContain('Check-ins whose venue is not in --venues: 1.');
  });

  it('take the position and category that most of their visits have', async () => {
    const rows = [
      [1, 'Bar'],
      [5, 'Pub'],
      ['', ''],
      ['', ''],
      ['', ''],
      [5, 'Pub'],
    ];
    const { venues, categories } = await read(
      rows.map(([lat, category]) => ({ user: 'a', venue: 'v', lat, lon: 9, category })),
    );
    expect([venues.lat[0], venues.lon[0], categories.names[venues.category[0]], venues.names]).toEqual([
      5,
      9,
      'Pub',
      undefined,
    ]);
  });

  it('are refused when listed twice with different positions', async () => {
    const venues = file('venue,lat,lon\nv1,1,2\nv1,1,2\nv1,3,4\n');
    expect(await refusal(read(objects(), { venues }))).toMatch(/:4: the venue "v1" is listed twice/);
  });
});

describe('a roster', () => {
  const users = file(
    'Name;Lat;Lon;Free days;Language\nzoë;52,5;13,4;"Mon;Tue"; de \nnew;;;weekends;\nnew;;;sat sun;\n',
  );

  it('is joined to the users of the check-ins', async () => {
    const { userIds, roster } = await read([{ user: 'zoë' }, { user: 'ann' }], { users });
    expect(userIds).toEqual(['ann', 'new', 'zoë']);
    expect(roster).toEqual({
      listed: Uint8Array.of(0, 1, 1),
      roles: new Map(Object.entries({ Name: 'user', Lat: 'lat', Lon: 'lon', 'Free days': 'freeDays' })),
      lat: Float64Array.of(Number.NaN, Number.NaN, 52.5),
      lon: Float64Array.of(Number.NaN, Number.NaN, 13.4),
      freeDays: Uint8Array.of(0, 0b1100000, 0b11),
      columns: new Map([['Language', ['', '', 'de']]]),
    });
  });

  it('needs no check-ins', async () => {
    for (const checkins of [[], file('user,venue,time\n'), file('')]) {
      const { userIds, unusable, report } = await read(checkins, { users });
      expect([userIds, unusable, report.tables.checkins.read]).toEqual([['new', 'zoë'], [], 0]);
    }
  });

  it.each([
    ['user,free_days\nann,Mon\nbob,Someday\n', /:3: "Someday" is not a list of days/],
    ['user,lat,lon\nann,139.7,35.7\n', /:2: the home of "ann" is out of range/],
    ['user,language\nann,de\nann,en\n', /:3: "ann" is listed twice/],
    ['user,team,team\nann,a,b\n', /two columns are called "team"/],
  ])('stops the run at what it cannot honour: %j', async (text, message) => {
    expect(await refusal(read([], { users: file(text) }))).toMatch(message);
  });
});
