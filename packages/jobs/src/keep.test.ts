import { Random } from '@convene/core';
import { describe, expect, it } from 'vitest';
import { inlineRunner } from '../../pipeline/src/testing/inline.ts';
import { keep } from './testing/amendments.ts';
import { asOptions, COUNTS, DINNER, faultsOf, plantedDiners, seat } from './testing/diners.ts';

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
/** Each six live together, 10 km from the next. */
const street = (count) => range(0, count).map((user) => ({ km: 10 * Math.floor(user / 6) + (user % 6) / 10 }));
const sixes = (count) => ({
  groups: range(0, count).map((at) => ({ group: String(at + 1), users: range(6 * at, 6 * at + 6) })),
});
const movesOf = ({ summary }) =>
  summary.changes.moved.map(({ user, from, to, why }) => [Number(user.slice(1)), from, to, why]);
const nameOf = ({ groups }, user) => groups.find(({ users }) => users.includes(user))?.group;

describe('leavers', () => {
  it('move nobody while groups are at most one short', async () => {
    const after = await seat(street(24), keep(sixes(4), { absent: [0, 6, 12, 18] }));
    expect(after.sizes).toEqual([5, 5, 5, 5]);
    expect(after.summary.changes).toEqual({ stayed: 20, left: 4, joined: [], moved: [] });
  });

  it('move the one nearest person to a group that is two short', async () => {
    const after = await seat(street(24), keep(sixes(4), { absent: [0, 1] }));
    expect(movesOf(after)).toEqual([[6, 2, 1, 'group 1 was down to 4 people']]);
    expect([...after.table.rows].filter((row) => row[3])).toEqual([[1, 'p000006', null, 'moved from group 2']]);
  });

  it('dissolve one group to fill the others, where only full groups will do', async () => {
    const after = await seat(street(48), keep(sixes(8), { remainder: 'waitlist', absent: [0, 6, 12, 18, 24, 30] }));
    expect([after.sizes, movesOf(after).length]).toEqual([Array(7).fill(6), 5]);
  });

  it('in one city move nobody in another', async () => {
    const people = street(36).map(({ km }, user) => ({ km: user % 9 === 8 ? Number.NaN : user < 18 ? km : km + 900 }));
    const after = await seat(people, keep(sixes(6), { absent: [0, 1, 2, 6] }));
    expect(movesOf(after).length).toBeGreaterThan(0);
    expect(after.groups.slice(-3)).toEqual(sixes(6).groups.slice(-3));
  });
});

describe('late sign-ups', () => {
  it('take the best free seats between them, before any seventh seat', async () => {
    const after = await seat([...street(24), { km: 14 }, { km: 21 }], keep(sixes(4), { absent: [0, 12] }));
    expect([nameOf(after, 24), nameOf(after, 25), movesOf(after)]).toEqual(['1', '3', []]);
    expect([...after.table.rows].filter((row) => row[3] === 'new')).toHaveLength(2);
  });

  it('take the best seventh seat where none is free, unless --remainder forbids it', async () => {
    const people = [...street(24), { km: 19 }];
    expect(nameOf(await seat(people, keep(sixes(4))), 24)).toBe('3');
    expect((await seat(people, keep(sixes(4), { remainder: 'waitlist' }))).unplaced).toMatchObject([{ user: 24 }]);
    expect((await seat(people, keep(sixes(4), { remainder: 'smaller' }))).sizes).toEqual([5, 5, 5, 5, 5]);
  });

  it('do not crowd into the group that had a leaver', async () => {
    const two = await seat([...street(24), { km: 30 }, { km: 31 }], keep(sixes(4), { absent: [0] }));
    expect([nameOf(two, 24), nameOf(two, 25)].sort()).toEqual(['1', '4']);
    const people = [...street(24), { km: 0 }, ...Array(6).fill({ km: 80 })];
    expect((await seat(people, keep(sixes(4), { absent: [0] }))).tables.at(-1)).toEqual(range(25, 31));
  });

  it('make a group of their own if they are enough, under a number that was not in use', async () => {
    const after = await seat(street(30), keep(sixes(4), { absent: range(6, 12) }));
    expect(after.groups.map(({ group }) => group)).toEqual(['1', '3', '4', '5']);
  });

  it('avoid those whom they met before the latest run', async () => {
    const met = { groups: [{ group: '1', users: [24, 13] }] };
    const after = await seat([...street(24), { km: 21 }], {
      previous: [met, sixes(4)],
      continuity: 'keep',
      absent: [0, 12],
    });
    expect(nameOf(after, 24)).toBe('1');
  });

  it('come after whoever waited', async () => {
    const before = { ...sixes(2), unplaced: [{ user: 12, reason: 'waitlisted' }] };
    const after = await seat(
      [...street(12), { km: 60 }, { km: 0 }],
      keep(before, { remainder: 'waitlist', absent: [0] }),
    );
    expect(after.unplaced).toMatchObject([{ user: 13 }]);
  });

  it('take a spare table of --sizes, and no table off the list', async () => {
    const after = await seat(street(17), keep(sixes(2), { sizes: '6x2,4', remainder: 'waitlist' }));
    expect([after.sizes, after.unplaced.length, movesOf(after)]).toEqual([[6, 6, 4], 1, []]);
  });
});

describe('changed rules', () => {
  const hosted = (count) => street(count).map((person, user) => ({ ...person, host: user % 6 === 0 ? 'yes' : 'no' }));

  it('dissolve the group of a host who cancels, unless the rule is soft or a new host comes', async () => {
    const options = keep(sixes(6), { count: COUNTS.oneHost.clause, absent: [0] });
    const why = 'group 1 would have broken --count host=yes:1, and was dissolved';
    expect(movesOf(await seat(hosted(36), options)).map(([user, from, , cause]) => [user, from, cause])).toEqual(
      range(1, 6).map((user) => [user, 1, why]),
    );
    const soft = await seat(hosted(36), { ...options, soft: 'count' });
    expect([movesOf(soft), soft.summary.rules[0].brokenBy]).toEqual([[], [1]]);
    const saved = await seat(hosted(37), options);
    expect([movesOf(saved), nameOf(saved, 36)]).toEqual([[], '1']);
  });

  it.each([
    ['a pair to keep apart', { apart: [[0, 1]] }, 'group 1 would have broken --apart'],
    ['a new couple', { together: [[0, 23]] }, '--together ties them to someone from outside their group'],
    ['a pin', { pins: [[0, '4']] }, '--pin puts them there'],
  ])('move one person for %s', async (_, rule, why) => {
    expect(movesOf(await seat(street(24), keep(sixes(4), rule))).map((move) => move[3])).toEqual([why]);
  });

  it('move as few as a smaller --size needs', async () => {
    const after = await seat(street(24), keep(sixes(4), { size: 4, remainder: 'smaller' }));
    expect([after.sizes, movesOf(after).length]).toEqual([Array(6).fill(4), 8]);
  });

  it.each([
    [300, 8, 7, 8 * 6],
    [60, 12, 11, 5 * 6],
  ])('move as few of %i as --size %i needs', async (count, size, least, moves) => {
    const people = street(count).map(({ km }) => ({ km: km / 10 }));
    const after = await seat(people, keep(sixes(count / 6), { size }));
    expect([after.sizes.at(-1) >= least, after.sizes[0] <= size + 1, movesOf(after).length]).toEqual([
      true,
      true,
      moves,
    ]);
    expect(movesOf(after)[0][3]).toMatch(`had 6 people, and now needs at least ${least}`);
  });

  it('keep names that are no numbers', async () => {
    const before = { groups: sixes(2).groups.map(({ users }, at) => ({ group: ['Door', 'Window'][at], users })) };
    expect((await seat(street(12), keep(before))).groups).toEqual(before.groups);
  });
});

it('moves people for distance only with --keep-margin, and only where they gain that much', async () => {
  const people = street(24).with(0, { km: 30 }).with(23, { km: 0 });
  const moved = async (keepMargin) => movesOf(await seat(people, keep(sixes(4), { keepMargin }))).map(([user]) => user);
  expect([await moved(undefined), await moved(0.5), await moved(0.05)]).toEqual([[], [], [0, 23]]);
});

it('amends a dinner too large for one part within its rules, whatever order its tasks end in', async () => {
  const people = plantedDiners(240, 6, 2);
  const churn = new Random(5).shuffle([...people.keys()]);
  const before = await seat(people, { ...asOptions(DINNER), absent: churn.slice(0, 7) });
  const options = keep(before, { ...asOptions(DINNER), absent: churn.slice(7, 14) });
  const after = await seat(people, options);
  expect(after.tables.flatMap((table) => faultsOf(table, people, DINNER))).toEqual([]);
  expect(after.unplaced.length).toBeLessThanOrEqual(before.unplaced.length);
  expect(movesOf(after).length).toBeLessThan(28);
  const reversed = await seat(people, { ...options, runner: inlineRunner((indexes) => indexes.reverse()) });
  expect(reversed.groups).toEqual(after.groups);
});
