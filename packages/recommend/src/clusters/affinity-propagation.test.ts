import { findInList, Random, undirectedLists } from '@convene/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeGraph } from '../testing/networks.ts';
import { affinityPropagation } from './affinity-propagation.ts';

const SETTINGS = { damping: 0.7, maxIterations: 300, steadyIterations: 15 };
const ON_A_LINE = [0, 1, 2.1, 10, 11.2, 12, 30];
const lineGraph = completeGraph(ON_A_LINE.length, (a, b) => -Math.abs(ON_A_LINE[a] - ON_A_LINE[b]));

function run(graph, preference, settings = SETTINGS) {
  const result = affinityPropagation(graph, new Float64Array(graph.start.length - 1).fill(preference), settings);
  return { ...result, exemplarOf: [...result.exemplarOf] };
}

test('each huddle gets its middle point as exemplar, and an outlier stands alone', () => {
  expect(run(lineGraph, -5)).toMatchObject({ exemplarOf: [1, 1, 1, 4, 4, 4, 6], outcome: 'converged' });
});

test('equal similarities give one cluster, or one each if the preference is higher, and a flag', () => {
  const graph = completeGraph(4, () => 1);
  expect(run(graph, 1)).toMatchObject({ exemplarOf: [0, 0, 0, 0], outcome: 'tied' });
  expect(run(graph, 2)).toMatchObject({ exemplarOf: [0, 1, 2, 3], outcome: 'tied' });
});

test('running out of iterations is flagged', () => {
  expect(run(lineGraph, -5, { ...SETTINGS, maxIterations: 2 })).toMatchObject({ outcome: 'unsettled', iterations: 2 });
});

test('on any graph, settled or not, each point is an exemplar or the neighbour of its exemplar', () => {
  const point = fc.integer({ min: 0, max: 14 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(point, point), { maxLength: 40 }),
      fc.integer({ min: 1, max: 60 }),
      (edges, maxIterations) => {
        const lists = undirectedLists(
          15,
          edges.map(([a]) => a),
          edges.map(([, b]) => b),
        );
        const random = new Random(edges.length);
        const graph = { ...lists, weights: Float32Array.from(lists.items, () => random.below(4)) };
        const { exemplarOf } = run(graph, 1, { ...SETTINGS, maxIterations });
        for (const [member, exemplar] of exemplarOf.entries()) {
          expect(exemplarOf[exemplar]).toBe(exemplar);
          expect(member === exemplar || findInList(graph, member, exemplar) >= 0).toBe(true);
        }
      },
    ),
  );
});

test('a chain of 99,999 points in tight threes is clustered, which a dense form could not hold', () => {
  const points = [...Array(99_999).keys()];
  const lists = undirectedLists(points.length, points.slice(0, -1), points.slice(1));
  const weights = new Float32Array(lists.items.length);
  for (const a of points) {
    for (let at = lists.start[a]; at < lists.start[a + 1]; at++) {
      weights[at] = Math.floor(a / 3) === Math.floor(lists.items[at] / 3) ? -1 : -20;
    }
  }
  const { exemplarOf, outcome } = run({ ...lists, weights }, -5);
  expect(outcome).toBe('converged');
  expect(points.filter((a) => exemplarOf[a] !== a - (a % 3) + 1)).toEqual([]);
});
