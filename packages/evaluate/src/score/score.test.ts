import { greatCircleKm, toPoints } from '@convene/core';
import { measureSignals, widestKm } from '@convene/grouping';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cityRows, inGroupsOf, mean, pose } from '../testing/towns.ts';
import { scoreGroups } from './score.ts';

const town = await pose(cityRows(4500));

function score(groups, seed = 1) {
  return scoreGroups(town.space, groups, { seed, worst: 2 });
}

test('the mean distance is the mean over users who have mates, and the worst groups come first', () => {
  const groups = [[0, 1, 2, 3, 4], [5], [6, 7], [8, 9, 10]];
  const ofUsers = groups.map((members) =>
    members.map((user) => mean(members.filter((mate) => mate !== user).map((mate) => town.space.distance(user, mate)))),
  );
  const scores = score(groups);
  expect(scores.meanDistance).toBeCloseTo(mean(ofUsers.flat().filter(Number.isFinite)), 6);
  expect(scores).toMatchObject({ alone: 1, sampled: false, sizes: { 1: 1, 2: 1, 3: 1, 5: 1 } });
  expect(scores.worst).toEqual([0, 2, 3].sort((a, b) => mean(ofUsers[b]) - mean(ofUsers[a])).slice(0, 2));
});

test('random groups have the same people and sizes, and follow the seed alone', () => {
  const groups = [...inGroupsOf(6, town.users.slice(0, 60)), [70, 71]];
  const byLot = score(groups).random.groups;
  expect(byLot.flat().sort()).toEqual(groups.flat().sort());
  expect(byLot.map(({ length }) => length)).toEqual(groups.map(({ length }) => length));
  expect(score(groups.toReversed()).random.groups).toEqual(byLot);
  expect(score(groups, 2).random.groups).not.toEqual(byLot);
});

test('a huge group is sampled, close to its exact figures', () => {
  const groups = [[...town.users.slice(0, 4100)], ...inGroupsOf(5, town.users.slice(4100))];
  const [scores, exact] = [score(groups), measureSignals(town.space, groups)];
  expect(scores.sampled).toBe(true);
  expect(scores.meanDistance).toBeCloseTo(exact.meanDistance, 3);
  expect(scores.ofGroup[0]).toBeCloseTo(exact.ofGroup[0], 3);
  expect(scores.ofGroup[1]).toBeCloseTo(exact.ofGroup[1], 9);
});

test('the widest pair matches brute force anywhere on Earth, and skips unknown homes', () => {
  const home = fc.tuple(fc.integer({ min: -90, max: 90 }), fc.integer({ min: -180, max: 180 }));
  fc.assert(
    fc.property(fc.array(home, { maxLength: 40 }), fc.constantFrom(1, 0.001), (homes, scale) => {
      const [lat, lon] = [0, 1].map((axis) => Float64Array.from([...homes.map((at) => at[axis] * scale), Number.NaN]));
      const kms = homes.flatMap((_, a) => homes.map((_, b) => greatCircleKm(lat[a], lon[a], lat[b], lon[b])));
      const everyone = [...lat.keys()];
      expect(widestKm(toPoints(lat, lon), [everyone.slice(0, 3), everyone])).toBeCloseTo(Math.max(0, ...kms), 0);
    }),
  );
});
