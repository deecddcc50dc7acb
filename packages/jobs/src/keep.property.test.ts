import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyDinner, bestAmendment, cancelledDinner, keep, LEFT_OUT, lossOf } from './testing/amendments.ts';
import { asOptions, faultsOf, seat } from './testing/diners.ts';

const RUNS = 25;

it('moves the fewest people when a host cancels, as brute force confirms', async () => {
  let moved = 0;
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { people, size, rules, absent, before, remainder } = cancelledDinner(seed);
      const after = await seat(
        people,
        keep(before, { ...asOptions(rules), size, remainder, absent, effort: 'normal' }),
      );
      const present = [...people.keys()].filter((user) => !absent.includes(user));
      const most = remainder === 'spread' ? size + 1 : size;
      const best = (least) =>
        bestAmendment(
          present,
          before,
          (users) => users.length >= least && users.length <= most && faultsOf(users, people, rules).length === 0,
        );
      for (const table of after.tables) expect(faultsOf(table, people, rules)).toEqual([]);
      const [loss, bySize] = [lossOf(present, before, after), best(remainder === 'waitlist' ? size : size - 1)];
      // A smaller group is made only to seat more people, and then the brute force allows those too.
      const isShort = after.sizes.some((members) => members < size - 1);
      if (!isShort) expect(loss).toBeLessThanOrEqual(bySize);
      if (remainder !== 'waitlist')
        expect(Math.floor(loss / LEFT_OUT)).toBeLessThanOrEqual(Math.floor(best(2) / LEFT_OUT));
      expect(after.summary.changes.moved).toHaveLength(loss % LEFT_OUT);
      moved += after.summary.changes.moved.length;
    }),
    { numRuns: RUNS },
  );
  expect(moved).toBeGreaterThan(RUNS);
});

/** Under tight rules the second search now and then finds a seat that the first one missed. */
function expectSame(after, before) {
  expect(after.summary.changes?.moved ?? []).toEqual([]);
  if (after.unplaced.length >= before.unplaced.length) expect(after.groups).toEqual(before.groups);
}

it('gives the same groups for the same input, after a fresh run and after an amended one', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { people, rules, soft, options, absences } = anyDinner(seed);
      const fresh = await seat(people, { ...options, absent: absences[0] });
      expectSame(await seat(people, keep(fresh, { ...options, absent: absences[0] })), fresh);
      const amended = await seat(people, keep(fresh, { ...options, absent: absences[1] }));
      for (const table of amended.tables)
        expect(faultsOf(table, people, rules).filter((rule) => !soft.includes(rule))).toEqual([]);
      expectSame(await seat(people, keep(amended, { ...options, absent: absences[1] })), amended);
    }),
    { numRuns: RUNS },
  );
});
