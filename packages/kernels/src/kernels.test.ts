import { packLists, Random, sequence } from '@convene/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PRICE_SHIFT, WEIGHT_BITS } from './constants.ts';
import { BARRED, CostBuilder, CostMatrix, FORBIDDEN, Seating, ShortestPaths, withScratch } from './index.ts';

const many = (length, make) => Array.from({ length }, (_, at) => make(at));

/** Tries sizes on both sides of the eight entries that the kernels take at a time. */
function forAnySize(least, check) {
  const property = fc.property(fc.integer({ min: least, max: 35 }), fc.nat(), (size, seed) =>
    withScratch(() => check(size, new Random(seed))),
  );
  fc.assert(property, { numRuns: 40 });
}

function randomCosts(size, random, most = 16_000) {
  const costs = new CostMatrix(size, 16_384);
  for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) costs.add(a, b, random.below(most));
  return costs;
}

const cellsOf = (costs) => many(costs.size, (a) => many(costs.size, (b) => costs.at(a, b)));
const apart = (points, a, b) => Math.hypot(...points[a].map((value, axis) => value - points[b][axis]));

describe('a matrix of costs', () => {
  it('is built as 1 less the weighted similarities, for any number of them', () => {
    forAnySize(1, (size, random) => {
      const vectors = many(2, () => many(size, () => many(3, () => random.fraction() / 2)));
      const curves = many(2, () =>
        many(size, (user) => many(3, () => (user === 1 ? Number.NaN : 900 * random.fraction()))),
      );
      const builder = new CostBuilder(size, 16_384);
      for (const dense of vectors) {
        builder.addProducts(
          { ...packLists(dense.map(() => [4, 7, 9])), amounts: Float32Array.from(dense.flat()) },
          0.2,
        );
      }
      for (const points of curves) builder.addLogCurve(points.flat(), { atZero: 0.9, perDoubling: 0.07 }, 0.25);
      builder.addPairs((add) => size > 2 && add(2, 0, 0.5), 0.1);
      const costs = builder.build();
      for (let a = 0; a < size; a++) {
        for (let b = 0; b < size; b++) {
          let expected = a * b === 0 && a + b === 2 ? 0.95 : 1;
          for (const dense of vectors)
            expected -= 0.2 * dense[a].reduce((sum, amount, at) => sum + amount * dense[b][at], 0);
          for (const points of curves) expected -= 0.25 * (0.9 - 0.07 * Math.log2(1 + apart(points, a, b))) || 0;
          expect(Math.abs(costs.at(a, b) / costs.unit - (a === b ? 0 : expected))).toBeLessThan(0.0002);
        }
      }
    });
  });

  it('lists the cheapest others in order, ties or not', () => {
    forAnySize(2, (size, random) => {
      const costs = randomCosts(size, random, 20);
      const count = 1 + random.below(size - 1);
      const nearest = costs.nearest(count);
      for (const [user, row] of cellsOf(costs).entries()) {
        const found = Array.from(nearest.subarray(user * count, (user + 1) * count));
        expect(new Set([user, ...found]).size).toBe(count + 1);
        expect(found.map((other) => row[other])).toEqual(
          row
            .toSpliced(user, 1)
            .sort((a, b) => a - b)
            .slice(0, count),
        );
      }
    });
  });

  it('bars far pairs, and then changes those with one label without lifting or making a bar', () => {
    forAnySize(1, (size, random) => {
      const costs = randomCosts(size, random);
      const before = cellsOf(costs);
      const points = many(size, () => many(3, () => random.below(10)));
      const labels = Int32Array.from(points, () => random.below(3) - 1);
      costs.barBeyond(points.flat(), 8.1);
      costs.addWhereAlike(labels, 25_000);
      const expected = (a, b) => {
        if (apart(points, a, b) > 8.1) return BARRED;
        return a !== b && labels[a] >= 0 && labels[a] === labels[b]
          ? Math.min(BARRED - 1, before[a][b] + 25_000)
          : before[a][b];
      };
      expect(cellsOf(costs)).toEqual(many(size, (a) => many(size, (b) => expected(a, b))));
    });
  });
});

describe('a seating', () => {
  /** Half the sum of everyone's mean cost to their mates, in the units of a price. */
  const totalOf = (costs, groups) =>
    groups.reduce(
      (total, members) =>
        total + members.reduce((sum, user) => sum + costs.toAll(user, members), 0) / (members.length - 1) / 2,
      0,
    ) *
    2 ** (WEIGHT_BITS - PRICE_SHIFT);

  it('prices a swap and an exchange at the change that making them brings', () => {
    forAnySize(12, (size, random) => {
      const costs = randomCosts(size, random);
      const order = Array.from(random.shuffle(sequence(size)));
      const seating = new Seating(costs, [order.slice(0, 3), order.slice(3, 9), order.slice(9)]);
      const groups = () => many(3, (group) => Array.from(seating.membersOf(group)));
      const changeBy = (leaving, joining) => {
        const traded = (user) => joining[leaving.indexOf(user)] ?? leaving[joining.indexOf(user)] ?? user;
        return (
          totalOf(
            costs,
            groups().map((members) => members.map(traded)),
          ) - totalOf(costs, groups())
        );
      };
      for (let count = 1; count <= 3; count++) {
        const [leaving, joining] = [groups()[2].slice(0, count), groups()[1].slice(0, count)];
        const best = Math.min(...groups()[1].map((other) => changeBy([leaving[0]], [other])));
        expect(Math.abs(seating.priceBestSwap(leaving[0], 1, 0) - best)).toBeLessThan(200);
        expect(changeBy([leaving[0]], [seating.partner])).toBeLessThan(best + 200);
        expect(Math.abs(seating.priceExchange(leaving, joining) - changeBy(leaving, joining))).toBeLessThan(200);
        for (const [at, user] of leaving.entries()) seating.swap(user, joining[at]);
        expect(seating.total()).toBeCloseTo(
          totalOf(costs, groups()) / 2 ** (WEIGHT_BITS - PRICE_SHIFT) / costs.unit,
          3,
        );
      }
    });
  });

  it('tells a group of 683 from one of 684 no more than their sizes do', () => {
    withScratch(() => {
      const costs = new CostMatrix(1367, 16_384);
      for (let other = 2; other < 1367; other++) costs.add(0, other, 10_000);
      const everyone = Array.from(sequence(1367));
      const seating = new Seating(costs, [
        [0, ...everyone.slice(2, 684)],
        [1, ...everyone.slice(684)],
      ]);
      // User 0 is equally far from both groups, so moving them changes next to nothing.
      expect(Math.abs(seating.priceExchange([0], [1])) / (10_000 * 2 ** (WEIGHT_BITS - PRICE_SHIFT))).toBeLessThan(
        0.001,
      );
    });
  });
});

it('finds the column with the shortest path, passing over the settled and the forbidden', () => {
  forAnySize(1, (columns, random) => {
    const paths = new ShortestPaths(2, columns);
    const costs = many(2, () => many(columns, () => (random.below(4) === 0 ? FORBIDDEN : random.below(99))));
    for (const [row, values] of costs.entries()) paths.costs.set(values, row * paths.stride);
    paths.prices.set(many(columns, () => random.below(9)));
    paths.restart();
    paths.relax(0, 5);
    paths.relax(1, 20);
    const length = (row, column) => (costs[row][column] === FORBIDDEN ? Infinity : costs[row][column] + 5 + 15 * row);
    const expected = many(columns, (column) => Math.min(length(0, column), length(1, column)) + paths.prices[column]);
    const found = [];
    for (let column = paths.closest(); column >= 0; column = paths.closest()) {
      expect(length(paths.via[column], column) + paths.prices[column]).toBe(expected[column]);
      found.push(paths.lengths[column]);
      paths.settle(column);
    }
    expect(found).toEqual(expected.filter(Number.isFinite).sort((a, b) => a - b));
  });
});
