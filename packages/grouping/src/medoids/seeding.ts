import type { Random } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';

/** k-means++ (Arthur and Vassilvitskii, 2007): distinct users, each drawn by squared cost to the nearest so far. */
export function seedMedoids(costs: CostMatrix, count: number, random: Random): number[] {
  const { cells, stride, size } = costs;
  const chances = new Float64Array(size).fill(2 ** 31);
  let total = size * 2 ** 31;
  const medoids: number[] = [];
  while (medoids.length < count) {
    let medoid = 0;
    for (let mark = Math.floor(random.fraction() * total); mark >= chances[medoid]; medoid++) mark -= chances[medoid];
    medoids.push(medoid);
    chances[medoid] = 0;
    total = 0;
    for (let user = 0; user < size; user++) {
      const cost = Math.max(0, cells[medoid * stride + user]);
      // The 1 leaves a chance to the twins of a medoid, for when nobody else is left.
      chances[user] = Math.min(chances[user], cost * cost + 1);
      total += chances[user];
    }
  }
  return medoids;
}
