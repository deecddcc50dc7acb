import { greatCircleKm } from '@convene/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KM_PER_DEGREE, positionsFrom } from '../testing/networks.ts';
import { dbscan, NOISE } from './dbscan.ts';

/** The textbook form, comparing all pairs. */
function slowDbscan(points, radiusKm, minPoints) {
  const near = points.map((a) => [...points.keys()].filter((b) => greatCircleKm(...a, ...points[b]) <= radiusKm));
  const labels = points.map(() => NOISE);
  const spread = (point, label) => {
    if (labels[point] !== NOISE) return;
    labels[point] = label;
    if (near[point].length >= minPoints) for (const other of near[point]) spread(other, label);
  };
  let count = 0;
  for (const point of points.keys())
    if (labels[point] === NOISE && near[point].length >= minPoints) spread(point, count++);
  return labels;
}

test('a chain of dense points is one cluster, with its border, and the rest is noise', () => {
  const points = [0, 40, 80, 120, 500, 1000, 1010, 1020].map((metres) => [metres / 1000 / KM_PER_DEGREE, 20]);
  expect([...dbscan(positionsFrom([...points, [Number.NaN, Number.NaN]]), 0.05, 3)]).toEqual([
    0, 0, 0, 0, -1, 1, 1, 1, -1,
  ]);
});

test.each([
  ['in a city', 52, 13],
  ['across longitude 180', -17, 179.995],
  ['round the pole', 89.989, 0],
])('the labels equal those of comparing all pairs, %s', (_, lat, lon) => {
  const step = fc.integer({ min: 0, max: 11 });
  const eastStep = lat > 89 ? 30 : 0.001;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(step, step), { maxLength: 70, size: 'max' }),
      fc.integer({ min: 1, max: 5 }),
      (steps, minPoints) => {
        const points = steps.map(([north, east]) => [lat + north / 1000, ((lon + east * eastStep + 180) % 360) - 180]);
        expect([...dbscan(positionsFrom(points), 0.163, minPoints)]).toEqual(slowDbscan(points, 0.163, minPoints));
      },
    ),
  );
});

test('100,000 venues at one position are one cluster', () => {
  expect(new Set(dbscan(positionsFrom(Array(100_000).fill([48, 2])), 0.05, 3))).toEqual(new Set([0]));
});
