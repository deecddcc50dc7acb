import { Random, sequence } from '@convene/core';
import { withScratch } from '@convene/kernels';
import { costsOf, FunctionSpace } from '@convene/similarity';
import { describe, expect, it } from 'vitest';
import { kMedoids } from './k-medoids.ts';

function cluster(count, distance, sizes) {
  return withScratch(() => {
    const costs = costsOf(new FunctionSpace(count, distance).slice(sequence(count)), 16_384);
    return kMedoids(
      costs,
      Array.from(sequence(count), (user) => [user]),
      sizes,
      new Random(1),
    );
  });
}

describe('Hungarian k-medoids', () => {
  it.each([
    ['identical users', () => 0],
    ['equal costs', () => 0.5],
    ['costs that differ by rounding error', (a, b) => 0.3 + ((a * b) % 7) * Number.EPSILON],
  ])('makes 100 groups of 6 with distinct medoids from %s', (_, distance) => {
    const { drafts, medoids } = cluster(600, distance, new Array(100).fill(6));
    expect(drafts.map(({ members }) => members.length)).toEqual(new Array(100).fill(6));
    expect(new Set(medoids).size).toBe(100);
  });

  it('ends with the middle of each cluster as its medoid', () => {
    const places = [0, 1, 2, 10, 11, 12, 20, 21, 22];
    const { medoids } = cluster(9, (a, b) => Math.abs(places[a] - places[b]), [3, 3, 3]);
    expect(medoids.toSorted()).toEqual([1, 4, 7]);
  });
});
