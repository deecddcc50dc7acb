import { Random, sequence } from '@convene/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inGroupsOf, mean } from '../testing/towns.ts';
import { silhouettesOf } from './silhouette.ts';

async function onLine(points, groups, options = {}, control = {}) {
  const space = { size: points.length, distance: (a, b) => Math.abs(points[a] - points[b]) };
  return (await silhouettesOf(space, [groups], { seed: 1, ...options }, control))[0];
}

test('the silhouette matches an example worked by hand', async () => {
  // At 0: (5 - 1) / 5. At 1: (4 - 1) / 4. The one at 7 is nearest to 4, (3 - 2) / 3, and to 6, (1 - 2) / 2, and has 0.
  const expected = (4 / 5 + 3 / 4 + 1 / 3 - 1 / 2 + 0) / 5;
  expect(await onLine([0, 1, 4, 6, 7], [[0, 1], [2, 3], [4]])).toEqual({
    value: expect.closeTo(expected, 12),
    users: 5,
    sampled: false,
    standardError: 0,
  });
});

test('the silhouette matches brute force, with twins, groups of one and people in no group', async () => {
  const people = fc.array(fc.tuple(fc.nat(9), fc.integer({ min: -1, max: 5 })), { minLength: 6, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(people, async (rows) => {
      const points = rows.map(([point]) => point);
      const groups = [0, 1, 2, 3, 4, 5]
        .map((label) => [...rows.keys()].filter((user) => rows[user][1] === label))
        .filter(({ length }) => length > 0);
      fc.pre(groups.length > 1);
      const to = (user, members) =>
        mean(members.filter((other) => other !== user).map((other) => Math.abs(points[user] - points[other])));
      const scores = groups.flatMap((own) =>
        own.map((user) => {
          const [a, b] = [
            to(user, own),
            Math.min(...groups.filter((other) => other !== own).map((other) => to(user, other))),
          ];
          return (b - a) / Math.max(a, b) || 0;
        }),
      );
      expect((await onLine(points, groups)).value).toBeCloseTo(mean(scores), 12);
    }),
  );
});

test('one group has no silhouette', async () => {
  expect(await onLine([0, 1], [[0, 1]])).toBeNull();
});

test('a sampled silhouette says so, and its standard error is the spread over seeds', async () => {
  const random = new Random(3);
  const points = Array.from({ length: 600 }, (_, user) => user + 20 * random.fraction());
  const groups = inGroupsOf(6, sequence(600));
  const exact = await onLine(points, groups);
  const estimates = await Promise.all(
    Array.from({ length: 100 }, (_, seed) => onLine(points, groups, { seed, sample: 60 })),
  );
  expect(estimates[0]).toMatchObject({ users: 60, sampled: true });
  const spread = Math.sqrt(mean(estimates.map(({ value }) => (value - exact.value) ** 2)));
  expect(Math.abs(spread / mean(estimates.map(({ standardError }) => standardError)) - 1)).toBeLessThan(0.25);
});

test('a silhouette can be stopped', async () => {
  await expect(onLine([0, 1, 2], [[0, 1], [2]], {}, { signal: AbortSignal.abort('enough') })).rejects.toBe('enough');
});
