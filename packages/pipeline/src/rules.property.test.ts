import { isInputError, Random } from '@convene/core';
import { groupSizes } from '@convene/grouping';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crowd, groupPeople, inlineRunner, sizesOf } from './testing/inline.ts';

/** The hard rules, written out afresh: whether these people may form a group, whatever its size. */
function isAllowed(members, people, { together = [], apart = [], maxKm, commonDay, same }) {
  const has = (user) => members.includes(user);
  const homes = members.map((user) => people[user].km).filter((km) => km !== undefined);
  return (
    together.every(([a, b]) => has(a) === has(b)) &&
    !apart.some(([a, b]) => has(a) && has(b)) &&
    (!maxKm || Math.max(...homes) - Math.min(...homes) <= maxKm) &&
    (!commonDay || [1, 2, 4, 8, 16, 32, 64].some((day) => members.every((user) => people[user].days & day))) &&
    (!same || members.every((user) => people[user].team === people[members[0]].team))
  );
}

function check(outcome, people, rules) {
  const everyone = [...outcome.groups.flat(), ...outcome.unplaced.keys()].sort((a, b) => a - b);
  expect(everyone).toEqual([...people.keys()]);
  expect(outcome.groups.filter((members) => members.length < 2 || !isAllowed(members, people, rules))).toEqual([]);
  for (const reason of outcome.unplaced.values()) expect(reason).toMatch(/^[a-z][^{}]+\S$/);
  if (rules.remainder === 'smaller') expect(sizesOf(outcome).filter((size) => size > rules.size)).toEqual([]);
  if (rules.remainder === 'waitlist') expect(sizesOf(outcome).filter((size) => size !== rules.size)).toEqual([]);
}

/** The sizes of the groups, for every way to seat some of the users within the rules. */
function* seatings([first, ...rest], allows) {
  if (first === undefined) return yield [];
  yield* seatings(rest, allows);
  for (let chosen = 1; chosen < 2 ** rest.length; chosen++) {
    const members = [first, ...rest.filter((_, at) => (chosen >> at) & 1)];
    if (!allows(members)) continue;
    for (const sizes of seatings(
      rest.filter((user) => !members.includes(user)),
      allows,
    ))
      yield [members.length, ...sizes];
  }
}

const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
const perhaps = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

function tinyCases(rulesOf) {
  return fc.integer({ min: 1, max: 8 }).chain((count) => {
    const pair = fc.tuple(fc.nat(count - 1), fc.nat(count - 1));
    const pairs = (maxLength) => fc.array(pair, { maxLength }).map((all) => all.filter(([a, b]) => a !== b));
    const person = fc.record({
      km: fc.option(fc.nat(30), { nil: undefined, freq: 7 }),
      days: fc.nat(15),
      team: fc.nat(1),
      waited: fc.boolean(),
    });
    const rules = fc.record({
      size: fc.integer({ min: 2, max: 4 }),
      together: pairs(3),
      apart: pairs(9),
      commonDay: fc.boolean(),
      seed: fc.nat(),
      ...rulesOf,
    });
    return fc.tuple(fc.array(person, { minLength: count, maxLength: count }), rules);
  });
}

/** Skips the cases whose rules contradict themselves. */
async function outcomeOf(people, rules) {
  try {
    return await groupPeople(people, rules);
  } catch (error) {
    fc.pre(!(isInputError(error) && error.message.includes('--together')));
    throw error;
  }
}

describe('random rules', () => {
  it('place as many of a handful as brute force can', async () => {
    const cases = tinyCases({
      maxKm: perhaps(fc.constantFrom(4.5, 9.5)),
      same: fc.boolean(),
      remainder: fc.constantFrom('spread', 'smaller', 'waitlist'),
      method: fc.constantFrom('refined', 'paper'),
    });
    await fc.assert(
      fc.asyncProperty(cases, async ([people, rules]) => {
        const outcome = await outcomeOf(people, rules);
        check(outcome, people, rules);
        const least = rules.remainder === 'waitlist' ? rules.size : 2;
        const allows = (members) =>
          members.length >= least && members.length <= rules.size && isAllowed(members, people, rules);
        const most = Math.max(...[...seatings([...people.keys()], allows)].map(sum));
        expect(sum(sizesOf(outcome))).toBeGreaterThanOrEqual(most);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) },
    );
  });

  it('give the planned sizes whenever brute force can', async () => {
    await fc.assert(
      fc.asyncProperty(tinyCases({ remainder: fc.constant('spread') }), async ([people, rules]) => {
        const planned = groupSizes(people.length, rules);
        const all = [...seatings([...people.keys()], (members) => isAllowed(members, people, rules))];
        fc.pre(all.some((sizes) => String(sizes.toSorted((a, b) => b - a)) === String(planned)));
        expect(sizesOf(await outcomeOf(people, rules))).toEqual(planned);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 500) },
    );
  });

  it('hold for dozens of people under tight rules of every kind', async () => {
    const cases = fc.record({
      count: fc.integer({ min: 15, max: 90 }),
      size: fc.integer({ min: 2, max: 7 }),
      remainder: fc.constantFrom('spread', 'smaller', 'waitlist', 'list'),
      maxKm: perhaps(fc.constantFrom(2.5, 9.5)),
      commonDay: fc.boolean(),
      same: fc.boolean(),
      mix: fc.boolean(),
      continuity: perhaps(fc.constantFrom('mix', 'keep')),
      method: fc.constantFrom('refined', 'paper'),
      seed: fc.nat(),
    });
    await fc.assert(
      fc.asyncProperty(cases, async ({ count, ...asked }) => {
        const random = new Random(asked.seed);
        const people = crowd(count, () => ({
          km: random.below(9) === 0 ? undefined : random.below(60),
          days: random.below(16),
          team: random.below(3),
          previous: random.below(12) - 1,
          waited: random.below(4) === 0,
        }));
        const pairs = (length) =>
          crowd(length, () => [random.below(count), random.below(count)]).filter(([a, b]) => a !== b);
        const together = pairs(random.below(count / 3));
        const isSingle = (user) => !together.flat().includes(user);
        const apart = pairs(random.below(8 * count)).filter((pair) => pair.some(isSingle));
        const rest = count - 2 * asked.size;
        const list = [
          { size: asked.size, count: 2 },
          { size: rest, count: 1 },
        ];
        const rules = { ...asked, together, apart, sizes: asked.remainder === 'list' && rest > 1 ? list : undefined };
        check(await outcomeOf(people, rules), people, rules);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 400) },
    );
  });

  it('hold across parts, whatever the order in which tasks end', async () => {
    const cases = fc.record({
      count: fc.integer({ min: 1000, max: 2600 }),
      size: fc.integer({ min: 3, max: 9 }),
      remainder: fc.constantFrom('spread', 'smaller', 'waitlist'),
      maxKm: perhaps(fc.constantFrom(2.55, 20.05)),
      commonDay: fc.boolean(),
      same: fc.boolean(),
      mix: fc.boolean(),
      continuity: perhaps(fc.constantFrom('mix', 'keep')),
      seed: fc.nat(),
    });
    await fc.assert(
      fc.asyncProperty(cases, async ({ count, ...asked }) => {
        const random = new Random(asked.seed);
        const people = crowd(count, (user) => ({
          km: user % 97 === 0 ? undefined : (user >> 2) / 10 + (user > count - 5 ? 900 : 0),
          days: (random.below(128) & random.below(128)) | (1 << ((user >> 2) % 7)),
          team: (user >> 1) % 2,
          previous: Math.floor(user / asked.size),
        }));
        const together = crowd(count >> 3, (pair) => [8 * pair, 8 * pair + 1]);
        const apart = crowd(count, (user) => [user, (user + 2 + random.below(30)) % count]);
        const rules = { ...asked, together, apart };
        const outcome = await groupPeople(people, rules);
        check(outcome, people, rules);
        expect(outcome.unplaced.size).toBeLessThan(0.02 * count + 2 * asked.size);
        expect(await groupPeople(people, { ...rules, runner: inlineRunner((indexes) => indexes.reverse()) })).toEqual(
          outcome,
        );
      }),
      { numRuns: 4, endOnFailure: true },
    );
  });
});
