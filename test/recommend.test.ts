import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countEach, toRows, WEEKDAYS } from '@convene/core';
import { generateCity } from '@convene/demo-city';
import { readVenueInput } from '@convene/ingest';
import { evaluatePeople, evaluatePlaces, group, meetups, people, places } from '@convene/jobs';
import { fitRecommender } from '@convene/jobs/recommend/fit-recommender';
import { exploreOptions, resolveGiven } from '@convene/settings';
import { writeTable } from '@convene/tables';
import { beforeAll, describe, expect, test } from 'vitest';
import { convene, scratchFolder } from './support/convene.ts';

const USERS = 300;
const folder = scratchFolder();
const file = (name) => join(folder, name);
const city = generateCity({ users: USERS, seed: 5 });
const [checkins, friends] = [toRows(city.checkins), toRows(city.friends)];
const input = { checkins: file('checkins.csv'), friends: file('friends.csv') };
const visited = new Set(checkins.map(({ user, venue }) => `${user} ${venue}`));

const namedByIds = toRows(city.venues).map(({ venue }) => ({ venue, name: venue }));

const visitorsOf = new Map();
for (const { user, venue } of checkins) visitorsOf.set(venue, (visitorsOf.get(venue) ?? new Set()).add(user));
const isPrivate = ({ venue, category }) => visitorsOf.get(venue).size < 3 || /^Residence|Home\b/.test(category);
const privateVenues = new Set(checkins.filter(isPrivate).map(({ venue }) => venue));

function expectRanked(rows, owner, item) {
  const disordered = rows.filter((row, at) => {
    const before = rows[at - 1]?.[owner] === row[owner] ? rows[at - 1] : { rank: 0, score: Number.POSITIVE_INFINITY };
    return row.rank !== before.rank + 1 || !(row.score <= before.score);
  });
  expect(disordered).toEqual([]);
  expect(new Set(rows.map((row) => `${row[owner]} ${row[item]}`)).size).toBe(rows.length);
}

beforeAll(async () => {
  await writeTable(city.checkins, input.checkins);
  await writeTable(city.friends, input.friends);
});

describe('the library', () => {
  test.each(['blend', 'rc', 'dcc', 'popular'])('%s ranks public places that are new to each user', async (method) => {
    const { rows, summary } = await places({ ...input, venues: namedByIds, method, top: 5 });
    expect(privateVenues.size).toBeGreaterThan(50);
    expect(summary).toMatchObject({ users: USERS, suggestions: 5 * USERS, privateVenues: privateVenues.size });
    expectRanked(rows, 'user', 'venue');
    expect(rows.filter(({ user, venue }) => privateVenues.has(venue) || visited.has(`${user} ${venue}`))).toEqual([]);
    expect(rows.filter(({ category }) => /^(Travel|Professional)/.test(category))).toEqual([]);
    const isTrue = ({ user, reason }) => {
      const source = /^Visitors of (.*) also/.exec(reason)?.[1];
      return source === undefined || (visited.has(`${user} ${source}`) && !privateVenues.has(source));
    };
    expect(rows.filter((row) => !isTrue(row))).toEqual([]);
  });

  test.each(['blend', 'rc', 'dcc'])('%s ranks people who are neither the user nor a friend', async (method) => {
    const { rows } = await people({ ...input, method, top: 5 });
    const known = new Set(friends.flatMap(({ user, friend }) => [`${user} ${friend}`, `${friend} ${user}`]));
    expect(rows).toHaveLength(5 * USERS);
    expectRanked(rows, 'user', 'person');
    expect(rows.filter(({ user, person }) => user === person || known.has(`${user} ${person}`))).toEqual([]);
  });

  test('meetups take the rows that grouping returns', async () => {
    const grouped = await group({ ...input, effort: 'low' });
    const { rows } = await meetups({ ...input, groups: grouped.rows, category: 'Food' });
    expect(rows).toHaveLength(3 * grouped.groups.length);
    expectRanked(rows, 'group', 'venue');
    const sittings = rows.filter(({ rank }) => rank === 1).map(({ venue, day }) => `${venue} ${day}`);
    expect(Math.max(...countEach(sittings).values())).toBeLessThanOrEqual(2);
    const isFit = ({ venue, day, category }) =>
      !privateVenues.has(venue) && WEEKDAYS.includes(day) && /^Food/.test(category);
    expect(rows.filter((row) => !isFit(row))).toEqual([]);
  });

  test.each([
    ['places', places, {}],
    ['places by DCC', places, { method: 'dcc' }],
    ['people', people, {}],
    ['meetups', meetups, { groups: toRows(city.users).map(({ user }, at) => ({ user, group: at % 120 })) }],
  ])('%s do not depend on the order of rows or the number of threads', async (_, recommend, options) => {
    const forwards = await recommend({ checkins, friends, threads: 1, ...options });
    const backwards = await recommend({
      checkins: checkins.toReversed(),
      friends: friends.toReversed(),
      threads: 3,
      ...options,
    });
    expect(JSON.stringify(backwards.rows) === JSON.stringify(forwards.rows)).toBe(true);
  });

  test("the explorer's model gives each user and group what the commands do, whatever --top is", async () => {
    const groups = toRows(city.users).map(({ user }, at) => ({ user, group: Math.floor(at / 6) }));
    const settings = resolveGiven(exploreOptions, input);
    const { network } = await readVenueInput(settings);
    const members = Array.from({ length: USERS / 6 }, (_, at) => Array.from({ length: 6 }, (_, seat) => 6 * at + seat));
    const { recommender, bookings } = await fitRecommender(network, members, settings);
    const lists = network.userIds.flatMap((_, user) => recommender.places(user, 'blend', 60).slice(0, 10));
    expect(lists.map(({ item, reason }) => [network.venues.ids[item], reason])).toEqual(
      (await places(input)).rows.map(({ venue, reason }) => [venue, reason]),
    );
    expect(bookings.flatMap(({ time, venues }) => venues.slice(0, 3).map(({ spot }) => [time, spot.id]))).toEqual(
      (await meetups({ ...input, groups })).rows.map(({ day, venue }) => [day, venue]),
    );
  });

  test.each([
    ['places', evaluatePlaces],
    ['people', evaluatePeople],
  ])('the blend for %s clearly beats the most popular', async (_, evaluate) => {
    const { methods } = await evaluate({ ...input, at: [10] });
    expect(Object.keys(methods)).toEqual(['blend', 'rc', 'dcc', 'popular']);
    expect(methods.blend[0].recall).toBeGreaterThan(1.3 * methods.popular[0].recall);
  });

  test('a run stops when its signal is aborted', async () => {
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === 'fitting' && controller.abort(new Error('Enough'));
    await expect(places({ ...input, signal: controller.signal, onProgress })).rejects.toThrow('Enough');
  });

  test.each(['blend', 'rc', 'dcc'])(
    '%s copes with a single check-in that has no position or category',
    async (method) => {
      const lone = [{ user: 'a', venue: 'v', time: '2024-01-01 10:00' }];
      for (const recommend of [places, people]) {
        expect(await recommend({ checkins: lone, method })).toMatchObject({ rows: [], summary: { usersWithout: 1 } });
      }
    },
  );
});

describe('the commands', () => {
  test.each([
    ['places', 'user,rank,venue,score,reason,name,category'],
    ['people', 'user,rank,person,score,reason'],
  ])('%s prints CSV, and writes a summary', (command, header) => {
    const { status, stdout, stderr } = convene([
      command,
      input.checkins,
      '--method',
      'rc',
      '--top',
      1,
      '--summary',
      file('s.json'),
    ]);
    expect([status, stdout.split('\n')[0]]).toEqual([0, header]);
    expect(stderr).toContain(`Made ${USERS} suggestions for ${USERS} users`);
    expect(JSON.parse(readFileSync(file('s.json'), 'utf8')).settings).toMatchObject({ method: 'rc', top: 1 });
  });

  test('meetups gives a group with no venue one row that says why, and skips the unplaced', () => {
    writeFileSync(file('groups.csv'), 'group,user\n10,u0001\n10,u0002\n9,nobody\n,u0003\n');
    const { stdout } = convene(['meetups', input.checkins, '--groups', file('groups.csv'), '--max-km', 0.001]);
    expect(stdout).toMatch(
      /^group,day,rank,venue,score,name,category,note,reason,journey_km\n9,,,,,,,No member is in the input,,\n10,\w+day,,,,,,No suitable venue.*\n$/,
    );
  });

  describe('with a list of partners and no check-ins', () => {
    const book = (partners, ...args) => {
      const guests = ['Rome,Wed 19:00', 'Rome,Wed 19:00', 'Oslo,Thu 19:00'].flatMap((cells, at) =>
        ['a', 'b'].map((seat) => `${seat}${at},${cells}`),
      );
      writeFileSync(file('guests.csv'), `user,city,evening\n${guests.join('\n')}\n`);
      writeFileSync(file('tables.csv'), 'group,user\n1,a0\n1,b0\n2,a1\n2,b1\n3,a2\n3,b2\n');
      writeFileSync(file('partners.csv'), `venue,name,city,tables,days,slots\n${partners}\n`);
      const files = ['--users', file('guests.csv'), '--groups', file('tables.csv'), '--venues', file('partners.csv')];
      return convene(['meetups', ...files, '--same', 'city', '--slot', 'evening', ...args]);
    };

    test('meetups books by city and slot, and says which groups need how many more tables', () => {
      const { stdout, stderr } = book('r,Da Rosa,Rome,1,,\no,Fjord,Oslo,3,Thu,', '--summary', file('s.json'));
      expect(stdout.split('\n').slice(1)).toEqual([
        "1,Wed 19:00,1,r,0.8,Da Rosa,,,A partner within the group's reach,",
        '2,Wed 19:00,,,,,,Every suitable table is taken,,',
        "3,Thu 19:00,1,o,0.8,Fjord,,,A partner within the group's reach,",
        '',
      ]);
      expect(stderr).toContain('Too few tables: 1 more table is needed, for group 2.');
      expect(JSON.parse(readFileSync(file('s.json'), 'utf8'))).toMatchObject({ shortOfTables: ['2'], tablesNeeded: 1 });
    });

    test('meetups names the slots and cities of partners that no guest has', () => {
      const { stderr } = book('r,,Rome,1,,Wednesday 7pm;wed 19:00\no,,Olso,1,,');
      expect(stderr).toContain(`nobody's evening in --users, and so not matched: "Wednesday 7pm".`);
      expect(stderr).toContain(`nobody's city in --users, and so not matched: "Olso".`);
    });

    test.each([
      ['r,,Rome,1,,\no,,Oslo,two,,', 'partners.csv:3: the tables of "o" must be a whole number'],
      ['r,,Rome,1,Someday,', 'partners.csv:2: "Someday" is not a list of days'],
      ['r,,Rome,1,Mon,\nr,,Rome,2,Tue,', 'partners.csv:3: the venue "r" is listed twice, on different terms'],
    ])('meetups refuses %j', (partners, message) => {
      expect(book(partners)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    });
  });

  test('affinity propagation that has not converged is flagged', () => {
    const { status, stderr } = convene([
      'people',
      input.checkins,
      '--method',
      'dcc',
      '--dcc-iterations',
      3,
      '--top',
      1,
    ]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('had not converged')]);
  });

  test('evaluate prints a table for each length of list', () => {
    const { stdout } = convene(['evaluate', 'places', input.checkins, '--at', '3,1']);
    expect(stdout).toMatch(
      /^Top 1 +precision +recall +NDCG +coverage +head share +errands\n {2}blend( +0\.\d{4}){3}( +[\d.]+%){3}\n.*\nTop 3 /s,
    );
    expect(stdout).toMatch(/^Categories in the top 3 +blend +rc +dcc +popular\n(.*\n)* {2}Food( +[\d.]+%){4}$/m);
  });

  test.each([
    [['places', '--top', 0], '--top must be a whole number from 1 to 100'],
    [['people', '--method', 'popular'], '--method must be one of blend, rc, dcc'],
    [['meetups'], '--groups is needed'],
    [['meetups', '--groups', file('groups.csv'), '--day', 'Fryday'], '--day must name weekdays'],
    [['evaluate', 'people'], 'give friendships with --friends or --truth'],
  ])('%j is refused', (args, message) => {
    expect(convene([...args, input.checkins])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
