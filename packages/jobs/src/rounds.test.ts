import { countEach, Random } from '@convene/core';
import { describe, expect, it } from 'vitest';
import { asOptions, COUNTS, DINNER, faultsOf, plantedDiners, seat } from './testing/diners.ts';

const town = (count, random = new Random(count)) =>
  Array.from({ length: count }, () => ({ km: 30 * random.fraction() }));
const pairsIn = ({ groups }) =>
  groups.flatMap(({ users }) => users.flatMap((a) => users.filter((b) => a < b).map((b) => `${a} ${b}`)));
const repeatsIn = (rounds) => rounds.flatMap(pairsIn).length - new Set(rounds.flatMap(pairsIn)).size;
const history = (...runs) =>
  runs.map((tables) => ({ groups: tables.map((users, at) => ({ group: String(at + 1), users })) }));

describe('--continuity mix', () => {
  it('spreads 31 nights of 24 people evenly, with little overlap from one night to the next', async () => {
    const nights = [];
    while (nights.length < 31) nights.push(await seat(town(24), { previous: nights }));
    expect(Math.max(...countEach(nights.flatMap(pairsIn)).values())).toBeLessThanOrEqual(9);
    // Six people come from four groups, so each group has at least two pairs of the night before.
    for (let night = 1; night < 31; night++)
      expect(repeatsIn(nights.slice(night - 1, night + 1))).toBeLessThanOrEqual(8 + 2);
  });

  it('does not let the same few pairs be the overlap each night', async () => {
    const nights = [];
    while (nights.length < 4) nights.push(await seat(town(24), { previous: nights }));
    const planned = await seat(town(24), { rounds: 4 });
    for (const runs of [nights, planned.rounds]) expect(Math.max(...countEach(runs.flatMap(pairsIn)).values())).toBe(2);
  });

  const [A, B, C] = [
    [
      [0, 1],
      [2, 3],
    ],
    [
      [0, 2],
      [1, 3],
    ],
    [
      [0, 3],
      [1, 2],
    ],
  ];
  it.each([
    ['those who have met least, though it was last time', [A, B, A, B, C], C],
    ['of those, the ones who met longest ago', [B, A, C], B],
    ['the same after many runs', [...Array(20).fill([A, B, C]).flat(), C, A], B],
  ])('pairs %s', async (_, runs, next) => {
    expect((await seat(town(4), { size: 2, previous: history(...runs) })).tables).toEqual(next);
  });
});

describe('--rounds', () => {
  it.each([
    [16, 4, 5],
    [15, 3, 7],
    [24, 3, 10],
    [32, 4, 8],
    [10, 2, 9],
  ])('repeats no pair among %i people in groups of %i over %i rounds', async (count, size, rounds) => {
    const run = await seat(town(count), { size, rounds, effort: 'normal' });
    expect(run.rounds.flatMap(({ groups }) => groups.map(({ users }) => users.length))).toEqual(
      Array((rounds * count) / size).fill(size),
    );
    expect([repeatsIn(run.rounds), run.summary.softRules['--rounds'].repeatedPairs]).toEqual([0, 0]);
  });

  it('keeps the rules in a design too', async () => {
    const people = town(32).map((person, user) => ({ ...person, host: user % 4 === 0 ? 'yes' : 'no' }));
    const rules = {
      counts: [COUNTS.oneHost],
      apart: [
        [1, 2],
        [5, 30],
      ],
    };
    const { rounds } = await seat(people, { ...asOptions(rules), size: 4, rounds: 8, effort: 'normal' });
    expect(rounds.flatMap(({ groups }) => groups.flatMap(({ users }) => faultsOf(users, people, rules)))).toEqual([]);
    expect(repeatsIn(rounds)).toBe(0);
  });

  it('keeps every rule of a dinner in each round, avoids earlier runs, and counts its repeats truly', async () => {
    const people = plantedDiners(20, 6, 4);
    const first = await seat(people, asOptions(DINNER));
    const rules = { ...DINNER, together: [first.tables[0].slice(0, 2)] };
    const { rounds, summary } = await seat(people, { ...asOptions(rules), rounds: 3, previous: [first] });
    expect(rounds.flatMap(({ groups }) => groups.flatMap(({ users }) => faultsOf(users, people, rules)))).toEqual([]);
    expect(summary.softRules['--rounds'].repeatedPairs).toBe(repeatsIn([first, ...rounds]));
    expect(repeatsIn([first, rounds[0]])).toBeLessThan(pairsIn(first).length / 2);
  });

  it('has people wait in turns', async () => {
    const { rounds } = await seat(town(14), { size: 4, remainder: 'waitlist', rounds: 7 });
    expect(rounds.flatMap(({ unplaced }) => unplaced.map(({ user }) => user)).sort((a, b) => a - b)).toEqual([
      ...town(14).keys(),
    ]);
  });

  it('shares the good matches among the rounds', async () => {
    const spread = (means) => Math.max(...means) - Math.min(...means);
    const inTurn = [];
    while (inTurn.length < 4) inTurn.push(await seat(town(240), { size: 4, previous: inTurn, effort: 'normal' }));
    const { summary } = await seat(town(240), { size: 4, rounds: 4, effort: 'normal' });
    const means = summary.rounds.map(({ meanDistance }) => meanDistance);
    expect(spread(means)).toBeLessThan(spread(inTurn.map((run) => run.summary.meanDistance)) / 2);
    expect(summary.meanDistance).toBeCloseTo(means.reduce((a, b) => a + b) / 4, 12);
  });

  it('amends every round with keep, and a late guest meets nobody twice', async () => {
    const plan = await seat(town(41), { size: 4, rounds: 3, absent: [40] });
    const { rounds, summary } = await seat(town(41), { size: 4, rounds: 3, previous: plan.rounds, continuity: 'keep' });
    expect(summary.rounds.map(({ changes }) => [changes.stayed, changes.joined.length])).toEqual(
      Array(3).fill([40, 1]),
    );
    expect(repeatsIn(rounds)).toBe(0);
  });
});
