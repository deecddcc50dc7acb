import { Random } from '@convene/core';
import { withScratch } from '@convene/kernels';
import { costsOf, type Slice } from '@convene/similarity';
import { usersByLabel } from '../rules/labels.ts';
import { centreOf } from './k-medoids.ts';
import { seedMedoids } from './seeding.ts';

const RESOLUTION = 16_384;

/** k-medoids with no limit on sizes: everyone joins the nearest medoid, and medoids move until none does. */
export function plainMedoids({ slice, count, seed }: { slice: Slice; count: number; seed: number }): Int32Array {
  return withScratch(() => {
    const costs = costsOf(slice, RESOLUTION);
    const medoids = seedMedoids(costs, count, new Random(seed));
    const groupOf = new Int32Array(costs.size);
    // A medoid moves only to a strictly better centre, so the total falls with every pass.
    for (let moved = true; moved; ) {
      for (let user = 0; user < costs.size; user++) {
        for (let group = 0; group < count; group++)
          if (costs.at(user, medoids[group]) < costs.at(user, medoids[groupOf[user]])) groupOf[user] = group;
      }
      for (const [group, medoid] of medoids.entries()) groupOf[medoid] = group;
      moved = false;
      for (const [group, members] of usersByLabel(groupOf)) {
        const centre = centreOf(costs, members, medoids[group]);
        moved ||= centre !== medoids[group];
        medoids[group] = centre;
      }
    }
    return groupOf;
  });
}
