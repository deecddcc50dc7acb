import { sum } from '@convene/core';
import { balance } from './balance.ts';
import type { Level } from './coarsen.ts';
import { boundsAround, Partition } from './partition.ts';
import type { Preset } from './presets.ts';
import { refine } from './refine.ts';

/** However tight the slack, a part may miss its size by this many mean vertices, or nothing could move. */
const LEAST_SLACK_VERTICES = 1.5;

/** Carries a partition of the coarsest graph back to the finest, improving it at every level. */
export function uncoarsen(levels: Level[], coarsest: Partition, sizes: Float64Array, preset: Preset): Partition {
  return levels.reduceRight((coarse, { graph, coarseOf }) => {
    const partOf = new Int32Array(coarseOf.length);
    for (let vertex = 0; vertex < partOf.length; vertex++) partOf[vertex] = coarse.partOf[coarseOf[vertex]];
    return improve(new Partition(graph, partOf, sizes.length), sizes, preset);
  }, coarsest);
}

export function improve(partition: Partition, sizes: Float64Array, preset: Preset): Partition {
  const meanVertex = sum(sizes) / partition.partOf.length;
  const bounds = boundsAround(sizes, preset.slack, LEAST_SLACK_VERTICES * meanVertex);
  balance(partition, bounds);
  refine(partition, bounds, preset.refinement);
  return partition;
}
