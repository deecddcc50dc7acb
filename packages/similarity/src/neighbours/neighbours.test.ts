import { Random, sequence } from '@convene/core';
import { withScratch } from '@convene/kernels';
import { describe, expect, it } from 'vitest';
import { costsOf, FunctionSpace, Neighbours, nearestInLeaf, splitIntoLeaves } from '../index.ts';

const COUNT = 5;

function cloud(size) {
  const random = new Random(3);
  const points = Array.from({ length: size }, () => [random.fraction(), random.fraction(), random.fraction()]);
  return new FunctionSpace(size, (a, b) => Math.hypot(...points[a].map((value, axis) => value - points[b][axis])));
}

function gather(space, leaves) {
  const neighbours = new Neighbours(space.size, COUNT);
  for (const leaf of leaves)
    neighbours.addLeaf(
      leaf,
      withScratch(() => nearestInLeaf(costsOf(space.slice(leaf), 16_384), COUNT)),
    );
  return neighbours;
}

describe('the neighbour search', () => {
  const space = cloud(900);
  const random = new Random(1);
  const leaves = [1, 2, 3].flatMap(() => splitIntoLeaves(space.distance, sequence(900), 120, random));

  it('finds over 95% of the nearest that brute force finds', () => {
    const { others } = gather(space, leaves);
    let found = 0;
    for (let user = 0; user < space.size; user++) {
      const distances = Array.from(sequence(900), (other) => space.distance(user, other));
      const nearest = sequence(900)
        .sort((a, b) => distances[a] - distances[b])
        .slice(1, COUNT + 1);
      found += nearest.filter((other) => others.subarray(user * COUNT, (user + 1) * COUNT).includes(other)).length;
    }
    expect(found / (900 * COUNT)).toBeGreaterThan(0.95);
  });

  it('gives the same lists for leaves in any order', () => {
    expect(gather(space, leaves.toReversed()).others).toEqual(gather(space, leaves).others);
  });

  it('splits identical users into even leaves', () => {
    const split = splitIntoLeaves(() => 0, sequence(1000), 200, random);
    expect(split.map((leaf) => leaf.length)).toEqual([200, 200, 200, 200, 200]);
    expect(new Set(split.flatMap((leaf) => [...leaf])).size).toBe(1000);
  });
});
