import { Random, sequence } from '@convene/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutWeight, partitionGraph } from './index.ts';
import { evenSizes, graphOf, mesh, ones, partWeights, randomGraph } from './testing/graphs.ts';

const presets = fc.constantFrom('default', 'fast');
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const weightsAfter = (graph, sizes, options = {}) =>
  partWeights(graph, partitionGraph(graph, { sizes, seed: 1, ...options }), sizes.length);

describe('with unit weights', () => {
  test('any graph is cut into any list of sizes, within the tolerance', () => {
    const lists = fc.array(fc.nat(120), { minLength: 1, maxLength: 12 });
    const tolerances = fc.constantFrom(0, 0, 0.03, 0.2);
    fc.assert(
      fc.property(lists, fc.nat(6), fc.nat(), presets, tolerances, (sizes, density, seed, preset, tolerance) => {
        const graph = randomGraph(ones(total(sizes)), density * total(sizes), seed);
        for (const [part, weight] of weightsAfter(graph, sizes, { seed, preset, tolerance }).entries()) {
          expect(Math.abs(weight - sizes[part])).toBeLessThanOrEqual(tolerance * sizes[part]);
        }
      }),
      { numRuns: 300 },
    );
  });

  const star = Array.from({ length: 50_000 }, (_, leaf) => [0, leaf + 1]);
  const islands = Array.from({ length: 7000 }, (_, vertex) => [vertex, vertex - (vertex % 7)]);
  test.each([
    ['no edges', graphOf(ones(5000), []), 9],
    ['islands', graphOf(ones(7000), islands), 13],
    ['a hub with 50,000 edges', graphOf(ones(50_001), star), 100],
    ['297 vertices for 64 parts', randomGraph(ones(297), 900, 1), 64],
    ['a part for each vertex', mesh(10), 100],
  ])('a graph with %s gets exact sizes', (_, graph, partCount) => {
    const sizes = evenSizes(graph.vertexWeights.length, partCount);
    expect(weightsAfter(graph, sizes)).toEqual(sizes);
  });
});

describe('with weighted vertices', () => {
  test('parties are packed exactly into sizes that they are known to fill', () => {
    const kinds = fc.constantFrom([1, 1, 1, 2, 3], [2, 3, 5], [6, 6, 6, 6, 6, 6, 6, 6, 6, 1], [6, 7], [4, 6]);
    fc.assert(
      fc.property(kinds, fc.integer({ min: 2, max: 20 }), fc.nat(), presets, (weights, partCount, seed, preset) => {
        const random = new Random(seed);
        const parts = Array.from({ length: partCount }, () =>
          Array.from({ length: 40 }, () => weights[random.below(weights.length)]),
        );
        const graph = randomGraph(random.shuffle(parts.flat()), 200 * partCount, seed);
        expect(weightsAfter(graph, parts.map(total), { seed, preset })).toEqual(parts.map(total));
      }),
    );
  });

  test('sizes that cannot be met are missed by as little as possible', () => {
    const graph = randomGraph(new Int32Array(100).fill(6), 400, 1);
    expect(weightsAfter(graph, [301, 299])).toEqual([300, 300]);
    expect(weightsAfter(graphOf([90, 5, 5], [[0, 1]]), [50, 50]).sort()).toEqual([10, 90]);
  });

  test('every vertex gets a part, whatever the weights', () => {
    const lists = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1, maxLength: 80 });
    fc.assert(
      fc.property(lists, fc.integer({ min: 1, max: 20 }), fc.nat(), (weights, partCount, seed) => {
        const graph = randomGraph(weights, 3 * weights.length, seed);
        expect(total(weightsAfter(graph, evenSizes(total(weights), partCount), { seed }))).toBe(total(weights));
      }),
    );
  });
});

describe('the cut', () => {
  test.each([1, 2e9])('of a ring of cliques with edges of weight %d is the ring alone', (weight) => {
    const name = new Random(1).shuffle(sequence(16 * 30));
    const edges = [];
    for (let vertex = 0; vertex < name.length; vertex++) {
      for (let other = vertex - (vertex % 30); other < vertex; other++) edges.push([name[vertex], name[other], weight]);
      if (vertex % 30 === 0) edges.push([name[vertex], name[(vertex + 31) % name.length], weight]);
    }
    const graph = graphOf(ones(name.length), edges);
    expect(cutWeight(graph, partitionGraph(graph, { sizes: evenSizes(480, 16), seed: 1 }))).toBe(16 * weight);
  });

  test('of a mesh is within a quarter of that of perfect squares', () => {
    const graph = mesh(120);
    const partOf = partitionGraph(graph, { sizes: evenSizes(120 * 120, 36), seed: 1 });
    expect(cutWeight(graph, partOf)).toBeLessThan(1.25 * 2 * 5 * 120);
  });
});

test('the same seed gives the same parts, and the graph is left as it was', () => {
  const graph = randomGraph(ones(2000), 10_000, 1);
  const run = (seed) => partitionGraph(graph, { sizes: evenSizes(2000, 7), seed });
  expect(run(5)).toEqual(run(5));
  expect(run(5)).not.toEqual(run(6));
  expect(graph).toEqual(randomGraph(ones(2000), 10_000, 1));
});

test('sizes that are not whole, or do not sum to the weight of the graph, are refused', () => {
  expect(() => partitionGraph(mesh(3), { sizes: [4, 4], seed: 1 })).toThrow('weight of 9, not 8');
  expect(() => partitionGraph(mesh(3), { sizes: [4.5, 4.5], seed: 1 })).toThrow('not 4.5');
});
