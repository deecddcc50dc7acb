import { Random } from '@convene/core';
import { readIdTablesAlone } from '@convene/ingest';
import { findGroups } from '@convene/pipeline';
import { groupOptions, resolveGiven } from '@convene/settings';
import { decode, encode } from '@convene/tasks';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crowd, inlineRunner } from '../../pipeline/src/testing/inline.ts';
import { networkOf, randomNetwork } from '../../similarity/src/testing/network.ts';
import { groupInput } from './group.ts';
import { runTask } from './run-task.ts';

async function run(network, given = {}, runner = inlineRunner()) {
  const settings = resolveGiven(groupOptions, { checkins: [], effort: 'low', ...given });
  const made = await groupInput({ network, idTables: await readIdTablesAlone(settings) }, settings, { runner });
  return { ...made, grouping: made.rounds[0], ...made.rounds[0], ...made.posed };
}

it('finds the same groups for a problem that has travelled as bytes', async () => {
  const pair = [{ user: 'p000001', other: 'p000002' }];
  const previous = crowd(60, (user) => ({ user: `p${String(user).padStart(6, '0')}`, group: 7 + (user % 9) }));
  const rules = { maxKm: 15, commonDay: true, together: pair, previous, continuity: 'keep' };
  const { problem, grouping } = await run(randomNetwork(90, new Random(2)), rules);
  expect(await findGroups(decode(encode(problem)), { runner: inlineRunner() })).toEqual(grouping);
});

describe('grouping a network', () => {
  it("puts each user in one group of the right size, and never does worse than the paper's method", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 2, max: 150 }),
        fc.integer({ min: 2, max: 9 }),
        fc.nat(),
        async (count, size, seed) => {
          const network = randomNetwork(count, new Random(seed));
          const paper = await run(network, { size, seed, method: 'paper' });
          const refined = await run(network, { size, seed });
          const sizes = refined.groups.map(({ users }) => users.length);
          expect(refined.groups.flatMap(({ users }) => users).sort((a, b) => a - b)).toEqual(
            crowd(count, (user) => user),
          );
          expect([Math.floor(count / size), Math.ceil(count / size)]).toContain(sizes.length);
          expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
          expect(refined.summary.meanDistance).toBeLessThanOrEqual(paper.summary.meanDistance + 1e-12);
        },
      ),
      { numRuns: 60 },
    );
  });

  it('finds the best grouping of nine, as brute force does', async () => {
    const { summary, space } = await run(randomNetwork(9, new Random(4)), { size: 3, effort: 'normal', katzDecay: 0 });
    const least = ([first, ...rest]) =>
      first === undefined
        ? 0
        : Math.min(
            ...rest.flatMap((a, at) =>
              rest
                .slice(0, at)
                .map(
                  (b) =>
                    space.distance(first, a) +
                    space.distance(first, b) +
                    space.distance(a, b) +
                    least(rest.filter((user) => user !== a && user !== b)),
                ),
            ),
          );
    expect(summary.meanDistance).toBeCloseTo(least(crowd(9, (user) => user)) / 9, 9);
  });

  it.each([
    [1, {}, 1],
    [5, { 5: 1 }, 0],
    [7, { 7: 1 }, 0],
    [11, { 5: 1, 6: 1 }, 0],
  ])('puts %i users into %j', async (count, sizes, unplaced) => {
    expect((await run(randomNetwork(count, new Random(1)))).summary).toMatchObject({ users: count, sizes, unplaced });
  });

  it('refuses no users', async () => {
    await expect(run(networkOf([]))).rejects.toThrow('nobody to group');
  });

  it.each([2, 500])('makes groups of %i', async (size) => {
    expect((await run(randomNetwork(3000, new Random(1)), { size })).summary.sizes).toEqual({ [size]: 3000 / size });
  });

  it('fills the groups of a thinly peopled continent, where few of the like-minded are within reach', async () => {
    const random = new Random(1);
    const people = crowd(20_000, () => {
      const home = { lat: 25 * random.fraction(), lon: 65 * random.fraction() };
      return crowd(4, () => ({ ...home, day: random.below(7), category: random.below(4) }));
    });
    const { summary } = await run(networkOf(people), { method: 'paper' });
    expect(summary.sizes[6] / summary.groups).toBeGreaterThan(0.95);
  });

  it.each([60, 3000])(
    'deals %i people of whom nothing is known by lot, and not in the order of their ids',
    async (count) => {
      const { groups } = await run(networkOf(crowd(count, () => [])));
      const spans = groups.map(({ users }) => (users.at(-1) - users[0]) / count);
      // Six even draws span five sevenths of their range, on average.
      expect(spans.reduce((sum, span) => sum + span) / spans.length).toBeGreaterThan(0.6);
    },
  );

  it('seats each of 2,000 hermits with one of 2,000 people who have no position', async () => {
    const hermits = crowd(2000, (user) => [{ lat: 2 * (user % 40) - 39, lon: 3 * Math.floor(user / 40) + 1 }]);
    const { summary } = await run(networkOf([...hermits, ...crowd(2000, () => [{ day: 1 }])]));
    expect(summary.sizes).toEqual({ 2: 2000 });
  });

  it('groups 3,000 identical users', async () => {
    const { summary } = await run(networkOf(crowd(3000, () => [{ lat: 1, lon: 1, day: 1, category: 1 }])));
    expect(summary.sizes).toEqual({ 6: 500 });
    expect(summary.meanDistance).toBeCloseTo(0, 6);
  });

  it('groups those with no category, friends or position on what is known, and flags the last', async () => {
    const people = [
      [{ day: 1 }],
      [{ day: 1, category: 1 }],
      [{ day: 5, lat: 1, lon: 1 }],
      [{ day: 5, lat: 1, lon: 1 }],
    ];
    const { table, summary } = await run(networkOf(people, { friendships: [[3, 9]] }), { size: 2 });
    expect([...table.rows].map(([group, , , note]) => [group, note])).toEqual([
      [1, 'no known position'],
      [1, 'no known position'],
      [2, null],
      [2, null],
    ]);
    expect([summary.meanDistance, summary.widestKm, ...Object.values(summary.bySignal)].every(Number.isFinite)).toBe(
      true,
    );
  });

  it('lists those with too few check-ins, with the reason', async () => {
    const { unplaced } = await run(networkOf([[{ day: 1 }], [{ day: 1 }, { day: 2 }], [{ day: 1 }, { day: 2 }]]), {
      minCheckins: 2,
    });
    expect(unplaced).toEqual([{ user: 0, reason: 'fewer than 2 check-ins' }]);
  });
});

describe('the merger', () => {
  /** A runner whose workers spoil the groups of every part that they solve. */
  const spoiling = (spoil) => ({
    async run(batch) {
      for (let index = 0; index < batch.count; index++) {
        const results = decode(await runTask({ task: await batch.build(index) }));
        if (batch.name === 'solve') results.forEach(spoil);
        batch.accept(index, encode(results));
      }
    },
  });
  const twoTowns = networkOf(crowd(12, (user) => [{ lat: 1 + 0.6 * (user >> 2), lon: 1 }]));

  it.each([
    ['a user twice', ([a, b]) => a.members.splice(0, 1, b.members[0]), /stands twice/],
    [
      'a wrong size',
      ([a, b]) => Object.assign(a, { seats: a.members.push(b.members.pop()) }) && b.seats--,
      /has 5 members/,
    ],
    [
      'a broken rule',
      (drafts) => drafts.forEach((draft, at) => void Object.assign(draft, { members: [at, at + 3, at + 6, at + 9] })),
      /breaks --max-km 100/,
    ],
  ])('refuses %s', async (_, spoil, message) => {
    await expect(run(twoTowns, { size: 4, method: 'paper' }, spoiling(spoil))).rejects.toThrow(message);
  });

  it.each([
    ['in one of two cities', [0, 40], {}],
    ['where a rule binds others', [0, 0], { apart: [{ user: 'p000000', other: 'p000001' }] }],
  ])('refuses a group that is split for no reason %s', async (_, longitudes, rules) => {
    const network = networkOf(
      crowd(24, (user) => [{ lat: 1, lon: 1 + longitudes[user & 1], category: Number(user < 2) }]),
      { friendships: [[0, 99]] },
    );
    // The group that holds neither of the first two users falls in two, and each half claims to be full.
    const splitting = {
      async run(batch) {
        const task = await batch.build(0);
        const results = decode(await runTask({ task }));
        const { members } = decode(task).input.inputs[0].slice.signals.find(({ kind }) => kind === 'social').slice;
        const draft = results[0].find((one) => one.members.every((at) => members[at] > 1));
        draft.seats = 2;
        results[0].push({ seats: 2, members: draft.members.splice(2) });
        batch.accept(0, encode(results));
      },
    };
    await expect(run(network, { size: 4, method: 'paper', ...rules }, splitting)).rejects.toThrow(
      'not what was planned',
    );
  });

  it('refuses a task of another version', async () => {
    const task = encode({ step: 'solve', inputs: [] });
    task[3]++;
    await expect(runTask({ task })).rejects.toThrow(new RegExp(`version ${task[3] - 1}; got ${task[3]}`));
  });
});
