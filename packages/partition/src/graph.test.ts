import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutWeight } from './graph.ts';
import { graphOf, ones } from './testing/graphs.ts';

test('a graph holds each pair once at each end, with its weights summed and no loops', () => {
  const vertex = fc.nat(7);
  fc.assert(
    fc.property(fc.array(fc.tuple(vertex, vertex, fc.integer({ min: 1, max: 9 })), { maxLength: 60 }), (edges) => {
      const expected = new Map();
      for (const [a, b, weight] of edges.filter(([a, b]) => a !== b)) {
        for (const pair of [`${a}-${b}`, `${b}-${a}`]) expected.set(pair, (expected.get(pair) ?? 0) + weight);
      }
      const { start, items, edgeWeights } = graphOf(ones(8), edges);
      const owner = (edge) => start.findLastIndex((first) => first <= edge);
      const found = Array.from(items, (other, edge) => [`${owner(edge)}-${other}`, edgeWeights[edge]]);
      expect(found.sort()).toEqual([...expected].sort());
    }),
  );
});

test('the cut counts each edge between parts once, past 32 bits', () => {
  const graph = graphOf(ones(4), [
    [0, 1, 5],
    [1, 2, 2e9],
    [3, 0, 2e9],
    [2, 3, 7],
  ]);
  expect(cutWeight(graph, [0, 0, 1, 1])).toBe(4e9);
});
