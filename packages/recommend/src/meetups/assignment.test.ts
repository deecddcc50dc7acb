import { countEach, Random, sum } from '@convene/core';
import fc from 'fast-check';
import { linearSumAssignment } from 'linear-sum-assignment';
import { expect, test } from 'vitest';
import { assign } from './assignment.ts';
import { UNSEATED } from './shortest-chains.ts';

/** `costs[group][sitting]` is null where the group cannot sit. Gives how many are left out, and the total cost. */
function solved(costs, capacities) {
  const sittings = assign({
    groupCount: costs.length,
    sittingCount: capacities.length,
    capacityOf: (sitting) => capacities[sitting],
    eachOption(group, visit) {
      for (const [sitting, cost] of costs[group].entries()) if (cost !== null) visit(sitting, cost);
    },
  });
  const paid = [...sittings].flatMap((sitting, group) => (sitting === UNSEATED ? [] : [costs[group][sitting]]));
  expect(paid).not.toContain(null);
  expect([...countEach(sittings)].filter(([sitting, guests]) => guests > capacities[sitting])).toEqual([]);
  return [costs.length - paid.length, sum(paid)];
}

function byTryingAll([first, ...rest], room) {
  if (!first) return [0, 0];
  const [leftOut, total] = byTryingAll(rest, room);
  const ways = first.flatMap((cost, sitting) => {
    if (cost === null || room[sitting] === 0) return [];
    const [others, more] = byTryingAll(rest, room.with(sitting, room[sitting] - 1));
    return [[others, cost + more]];
  });
  return [[leftOut + 1, total], ...ways].sort((a, b) => a[0] - b[0] || a[1] - b[1])[0];
}

test('it seats as many as trying every way does, at the same cost', () => {
  const cost = fc.option(fc.integer({ min: -9, max: 9 }), { freq: 3 });
  const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(four(cost), { maxLength: 7 }), four(fc.nat(2)), (costs, capacities) => {
      expect(solved(costs, capacities)).toEqual(byTryingAll(costs, capacities));
    }),
    { numRuns: 300 },
  );
});

test.each([60, 90, 120])('%i groups at 90 tables cost what the Hungarian method finds', (groups) => {
  const random = new Random(groups);
  // Groups agree on the best sittings, so that they compete.
  const costs = Array.from({ length: groups }, () =>
    Array.from({ length: 45 }, (_, sitting) => 20 * sitting + random.below(300)),
  );
  const tables = costs.map((row) => row.flatMap((cost) => [cost, cost]));
  const { rowAssignments } = linearSumAssignment(tables, { maximaze: false });
  const best = sum(tables.map((row, group) => row[rowAssignments[group]] ?? 0));
  expect(solved(costs, new Array(45).fill(2))).toEqual([Math.max(0, groups - 90), best]);
});

test('a group that is left out does not set off a search of every table', () => {
  const random = new Random(1);
  const options = Array.from({ length: 1000 }, () =>
    Array.from({ length: 20 }, () => [random.below(300), random.below(1000)]),
  );
  let asked = 0;
  const sittings = assign({
    groupCount: options.length,
    sittingCount: 300,
    capacityOf: () => 2,
    eachOption(group, visit) {
      asked++;
      for (const [sitting, cost] of options[group]) visit(sitting, cost);
    },
  });
  expect(countEach(sittings).get(UNSEATED)).toBe(400);
  expect(asked).toBeLessThan(10 * options.length);
});
