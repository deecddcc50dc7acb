import type { Random } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';

const CANDIDATES = 4;
// Above any squared cost, so that the first draw is even.
const UNSERVED = 2 ** 30;

/** The first user at whom the running sum of chances passes `mark`. */
function draw(chances: Int32Array, mark: number): number {
  let user = 0;
  for (let passed = chances[0]; passed <= mark; passed += chances[user]) user++;
  return user;
}

/** The sum of everyone's squared cost to their nearest medoid, if `candidate` became one. */
function potentialWith({ cells, stride, size }: CostMatrix, chances: Int32Array, candidate: number): number {
  let potential = 0;
  for (let user = 0; user < size; user++) {
    const cost = cells[candidate * stride + user];
    const saved = chances[user] - Math.imul(cost, cost);
    potential += chances[user] - (saved & ~(saved >> 31));
  }
  return potential;
}

/**
 * Greedy k-means++ (Arthur and Vassilvitskii, 2007): each medoid is the best of a few users drawn by their squared cost
 * to the nearest so far. A single draw favours outliers, who then have to fill a whole group. Medoids are distinct.
 */
export function seedMedoids(costs: CostMatrix, count: number, random: Random): number[] {
  const { cells, stride, size } = costs;
  const chances = new Int32Array(size).fill(UNSERVED);
  let total = size * UNSERVED;
  const medoids: number[] = [];
  while (medoids.length < count) {
    let medoid = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let tried = 0; tried < CANDIDATES; tried++) {
      const candidate = draw(chances, random.fraction() * total);
      const potential = potentialWith(costs, chances, candidate);
      if (potential < least) [medoid, least] = [candidate, potential];
    }
    medoids.push(medoid);
    chances[medoid] = 0;
    total = 0;
    for (let user = 0; user < size; user++) {
      const cost = cells[medoid * stride + user];
      // The 1 leaves a chance to the twins of a medoid, for when nobody else is left.
      chances[user] = Math.min(chances[user], cost * cost + 1);
      total += chances[user];
    }
  }
  return medoids;
}
