import { isInputError, Random } from '@convene/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crowd, inlineRunner } from '../../pipeline/src/testing/inline.ts';
import { asOptions, COUNTS, DINNER, faultsOf, plantedDiners, seat } from './testing/diners.ts';

const runs = (usual) => ({ numRuns: Number(process.env.PROPERTY_RUNS ?? usual) });
const perhaps = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

function cases(least, most) {
  return fc.integer({ min: least, max: most }).chain((count) => {
    const pairs = (maxLength) =>
      fc
        .array(fc.tuple(fc.nat(count - 1), fc.nat(count - 1)), { maxLength })
        .map((all) => all.filter(([a, b]) => a !== b));
    const person = fc.record({
      age: fc.option(fc.integer({ min: 20, max: 40 }), { nil: undefined, freq: 8 }),
      languages: fc.subarray(['nl', 'pt', 'it']),
      host: fc.constantFrom('yes', 'no', 'no'),
      gender: fc.constantFrom('woman', 'man'),
      team: fc.subarray(['red', 'blue', 'green'], { maxLength: 2 }),
    });
    const rules = fc.record({
      size: fc.integer({ min: 3, max: 5 }),
      minSize: fc.constantFrom(2, 2, 3),
      remainder: fc.constantFrom('spread', 'smaller', 'waitlist'),
      span: perhaps(fc.constantFrom(8, 14)),
      share: fc.subarray(['languages']),
      counts: fc.subarray(Object.values(COUNTS), { maxLength: 2 }),
      together: pairs(1 + (count >> 3)),
      apart: pairs(count >> 1),
      friends: pairs(count),
      strangers: fc.boolean(),
      pins: fc.uniqueArray(fc.tuple(fc.nat(count - 1), fc.constantFrom('1', '9', 'Bar')), {
        maxLength: 3,
        selector: ([user]) => user,
      }),
      seed: fc.nat(),
    });
    return fc.tuple(fc.array(person, { minLength: count, maxLength: count }), rules);
  });
}

/** Skips the cases whose lists contradict themselves. */
async function outcomeOf(people, rules, more = {}) {
  try {
    return await seat(people, { ...asOptions(rules), ...more });
  } catch (error) {
    fc.pre(!(isInputError(error) && /--together|--pin/.test(error.message)));
    throw error;
  }
}

function check({ tables, groups, unplaced }, people, rules, soft = []) {
  expect([...tables.flat(), ...unplaced.map(({ user }) => user)].sort((a, b) => a - b)).toEqual([...people.keys()]);
  expect(tables.flatMap((table) => faultsOf(table, people, rules)).filter((fault) => !soft.includes(fault))).toEqual(
    [],
  );
  if (soft.includes('pin')) return;
  for (const [user, name] of rules.pins ?? [])
    expect(groups.find(({ users }) => users.includes(user))?.group ?? name).toBe(name);
}

/** The most people that any seating has, at tables that pass `allows`. */
function mostSeated([first, ...rest], allows) {
  if (first === undefined) return 0;
  let most = mostSeated(rest, allows);
  for (let chosen = 1; chosen < 2 ** rest.length && most <= rest.length; chosen++) {
    const table = [first, ...rest.filter((_, at) => (chosen >> at) & 1)];
    if (allows(table))
      most = Math.max(
        most,
        table.length +
          mostSeated(
            rest.filter((user) => !table.includes(user)),
            allows,
          ),
      );
  }
  return most;
}

const fitting =
  (people, rules, soft = []) =>
  (table) =>
    table.length <= rules.size &&
    table.length >= (rules.remainder === 'waitlist' ? rules.size : 2) &&
    faultsOf(table, people, rules).every((fault) => soft.includes(fault));

describe('random rules for whole tables', () => {
  it('seat as many of a handful as brute force can', async () => {
    const property = fc.asyncProperty(cases(2, 8), async ([people, rules]) => {
      const outcome = await outcomeOf(people, rules);
      check(outcome, people, rules);
      expect(outcome.tables.flat().length).toBeGreaterThanOrEqual(
        mostSeated([...people.keys()], fitting(people, rules)),
      );
    });
    await fc.assert(property, runs(500));
  });

  it('give way, if soft, just when that seats more', async () => {
    const softRule = fc.constantFrom('within', 'share', 'count', 'apart', 'strangers', 'together', 'pin', 'min-size');
    const property = fc.asyncProperty(cases(2, 8), softRule, async ([people, rules], soft) => {
      const isAsked = {
        within: rules.span,
        share: rules.share[0],
        count: rules.counts[0],
        strangers: rules.strangers,
        'min-size': rules.minSize > 2,
      };
      fc.pre(Boolean(isAsked[soft] ?? !(soft in isAsked)));
      const outcome = await outcomeOf(people, rules, { soft });
      check(outcome, people, rules, [soft]);
      const seated = outcome.tables.flat().length;
      const firm = mostSeated([...people.keys()], fitting(people, rules));
      // Only the parties of those left out are released, so a soft bond may fall short of the most.
      const most = ['together', 'pin'].includes(soft)
        ? firm
        : mostSeated([...people.keys()], fitting(people, rules, [soft]));
      expect(seated).toBeGreaterThanOrEqual(most);
      if (seated === firm) expect(outcome.tables.flatMap((table) => faultsOf(table, people, rules))).toEqual([]);
    });
    await fc.assert(property, runs(300));
  });

  it('hold for dozens of people, at tables on hand too', async () => {
    const tables = perhaps(
      fc.array(fc.record({ size: fc.integer({ min: 3, max: 7 }), count: fc.integer({ min: 1, max: 9 }) }), {
        minLength: 1,
        maxLength: 3,
      }),
    );
    const property = fc.asyncProperty(cases(15, 60), tables, async ([people, rules], sizes) => {
      const outcome = await outcomeOf(people, rules, sizes && { sizes, remainder: 'waitlist' });
      check(outcome, people, rules);
      const onHand = sizes?.flatMap(({ size, count }) => crowd(count, () => size)).sort((a, b) => b - a);
      if (!onHand || onHand.reduce((seats, size) => seats + size) === people.length) return;
      expect(outcome.sizes.filter((size, rank) => !(size <= onHand[rank]))).toEqual([]);
    });
    await fc.assert(property, runs(150));
  });
});

describe('a planted seating', () => {
  it('is found under all the rules of a dinner, at any size', async () => {
    const property = fc.asyncProperty(
      fc.integer({ min: 3, max: 70 }),
      fc.integer({ min: 4, max: 8 }),
      fc.nat(),
      async (tables, size, seed) => {
        const people = plantedDiners(tables, size, seed);
        const outcome = await seat(people, { ...asOptions(DINNER), size });
        check(outcome, people, DINNER);
        expect(outcome.sizes).toEqual(crowd(tables, () => size));
      },
    );
    await fc.assert(property, { ...runs(25), endOnFailure: true });
  });

  it('is found across parts, whatever the order in which tasks end', async () => {
    const people = plantedDiners(520, 6, 1);
    const options = { ...asOptions(DINNER), alike: 'age' };
    const outcome = await seat(people, options);
    check(outcome, people, DINNER);
    expect(outcome.sizes).toEqual(crowd(520, () => 6));
    expect((await seat(people, { ...options, runner: inlineRunner((indexes) => indexes.reverse()) })).tables).toEqual(
      outcome.tables,
    );
  });

  it.each([1, 2])('of parties that fill every table exactly is found, with seed %i', async (seed) => {
    const random = new Random(seed);
    const splits = [[3, 3], [4, 2], [5, 1], [2, 2, 2], [3, 2, 1], [6]];
    const order = random.shuffle(crowd(3000, (user) => user));
    const parties = crowd(500, () => splits[random.below(splits.length)])
      .flat()
      .map((size) => order.splice(0, size));
    const together = parties.flatMap(([first, ...rest]) => rest.map((user) => [first, user]));
    const { unplaced } = await seat(
      crowd(3000, () => ({ km: 30 * random.fraction() })),
      { together, remainder: 'waitlist' },
    );
    expect(unplaced).toEqual([]);
  });
});
