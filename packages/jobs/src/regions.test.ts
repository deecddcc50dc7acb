import { memberLists, Random, sequence } from '@convene/core';
import { signalsOfGroups } from '@convene/grouping';
import { readIdTablesAlone } from '@convene/ingest';
import { findGroups } from '@convene/pipeline';
import { groupOptions, resolveGiven } from '@convene/settings';
import { SignalSpace } from '@convene/similarity';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crowd, inlineRunner } from '../../pipeline/src/testing/inline.ts';
import { networkOf } from '../../similarity/src/testing/network.ts';
import { poseNetwork } from './problem/pose.ts';
import { faultsOf } from './testing/diners.ts';

const idOf = (user) => `p${String(user).padStart(6, '0')}`;
const REGION_USERS = 120;

async function posed(network, given = {}) {
  const settings = resolveGiven(groupOptions, { checkins: [], effort: 'low', ...given });
  return poseNetwork({ network, idTables: await readIdTablesAlone(settings) }, settings);
}

/** Groups by regions, and says which batches that took. */
async function byRegions({ problem }, order) {
  const inline = inlineRunner(order);
  const batches = [];
  const run = (batch) => batches.push(batch.name) && inline.run(batch);
  const solution = await findGroups({ ...problem, regionUsers: REGION_USERS }, { runner: { run } });
  return { ...solution, tables: memberLists(solution), batches };
}

/** Towns of so many people, far apart, with friendships within and between them, and a roster of answers. */
function towns(sizes, random, answersOf = () => ({})) {
  const lons = sizes.flatMap((size, town) => crowd(size, () => 2 * town));
  const people = lons.map((_, user) => answersOf(user));
  const visit = (lon) => ({
    lat: 48 + 0.1 * random.fraction(),
    lon,
    venue: 1 + random.below(50),
    category: random.below(4),
    day: random.below(7),
  });
  const { length } = lons;
  const nowhere = new Float64Array(length).fill(Number.NaN);
  const columns = new Map(
    Object.keys(people[0]).map((name) => [name, people.map((one) => [one[name]].flat().join(';'))]),
  );
  const roster = {
    listed: new Uint8Array(length).fill(1),
    lat: nowhere,
    lon: nowhere,
    freeDays: new Uint8Array(length),
    columns,
  };
  const friendships = crowd(2 * length, (at) => [
    at % length,
    (at + 1 + random.below(at % 3 ? 9 : length)) % (length + 5),
  ]);
  // Every 97th has no known home, and so floats between the towns.
  const checkins = lons.map((lon, user) => (user % 97 === 96 ? [{ category: 1 }] : crowd(3, () => visit(lon))));
  return { people, network: networkOf(checkins, { friendships, roster }) };
}

it('gives any users, picked from a space, exactly the signals that they have in the whole', async () => {
  const property = async (seed) => {
    const random = new Random(seed);
    const { network } = towns([40], random, () => ({ age: random.below(50), likes: `t${random.below(4)}` }));
    const affinity = [{ user: idOf(1), other: idOf(2), score: 0.7 }];
    const { space } = await posed(network, { alike: 'likes', unlike: 'age', affinity });
    const members = random.shuffle(sequence(40)).subarray(0, 8);
    const picked = new SignalSpace(space.pick(members));
    for (const [a, user] of members.entries())
      for (const [b, other] of members.subarray(0, a).entries())
        expect(picked.valuesBetween(a, b)).toEqual(space.valuesBetween(user, other));
  };
  await fc.assert(fc.asyncProperty(fc.nat(), property), { numRuns: 30 });
});

describe('a run by regions', () => {
  // A vast area, one that a task cuts, one that stays whole, and villages that are gathered.
  const SIZES = [901, 400, 200, 30, 7, 1];

  it('has the sizes of a run by parts, the figures of its groups, and the same groups in any order of tasks', async () => {
    const city = await posed(towns(SIZES, new Random(1)).network);
    const [forwards, backwards] = [await byRegions(city), await byRegions(city, (indexes) => indexes.reverse())];
    expect(forwards.batches.slice(0, 6)).toEqual([
      'area-cuts',
      'branches',
      'neighbours',
      'links',
      'partition',
      'regions',
    ]);
    expect(backwards).toEqual(forwards);
    expect(forwards.signals).toEqual(signalsOfGroups(city.space, forwards.tables));
    const sizesOf = (groups) => groups.map(({ length }) => length).sort();
    expect(sizesOf(forwards.tables)).toEqual(
      sizesOf(memberLists(await findGroups(city.problem, { runner: inlineRunner() }))),
    );
  });

  it('fills every table of a dinner with just enough hosts, across the borders of regions', async () => {
    const random = new Random(2);
    const answersOf = (user) => ({
      host: user % 6 === 0 ? 'yes' : 'no',
      age: 25 + random.below(20),
      tongue: random.below(3) ? ['en'] : ['en', 'de'],
    });
    const { network, people } = towns([1560], random, answersOf);
    const [together, apart] = [7, 11].map((step) => crowd(40, (at) => [36 * at + 1, (36 * at + 1 + 6 * step) % 1560]));
    for (const [a, b] of together) {
      people[b].age = people[a].age;
      network.roster.columns.get('age')[b] = String(people[a].age);
    }
    const rows = (pairs) => pairs.map(([a, b]) => ({ user: idOf(a), other: idOf(b) }));
    const rules = {
      count: 'host=yes:1',
      within: 'age=10',
      share: 'tongue',
      together: rows(together),
      apart: rows(apart),
    };
    const { tables, unplaced } = await byRegions(await posed(network, rules));
    expect([unplaced, new Set(tables.map(({ length }) => length))]).toEqual([[], new Set([6])]);
    const counts = [{ column: 'host', tag: 'yes', allows: (hosts) => hosts === 1 }];
    expect(
      tables.flatMap((table) => faultsOf(table, people, { span: 10, share: ['tongue'], counts, together, apart })),
    ).toEqual([]);
  });

  it.each([
    ['a waiting list', { remainder: 'waitlist' }],
    ['tables on hand', { sizes: '4x150,8x100', remainder: 'waitlist' }],
    ['a tight limit', { maxKm: 0.15, commonDay: true }],
    ['a soft rule', { within: 'age=0', soft: 'within' }],
    ['large groups', { size: 150 }],
  ])('seats as many as a run by parts, with %s', async (_, rules) => {
    const random = new Random(3);
    const city = await posed(towns([1500, 200, 7, 1], random, () => ({ age: random.below(200) })).network, rules);
    const byParts = await findGroups(city.problem, { runner: inlineRunner() });
    expect((await byRegions(city)).unplaced.length).toBeLessThanOrEqual(byParts.unplaced.length);
  });
});
