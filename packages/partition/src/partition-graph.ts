import { Random, sum } from '@convene/core';
import { balance } from './balance.ts';
import { coarsen } from './coarsen.ts';
import { exchangeToFit } from './exchange.ts';
import type { Graph } from './graph.ts';
import { initialPartition } from './initial-partition.ts';
import { boundsAround } from './partition.ts';
import { PRESETS } from './presets.ts';
import { uncoarsen } from './uncoarsen.ts';

export interface PartitionOptions {
  /** The total vertex weight wanted in each part. They sum to the graph's weight. */
  readonly sizes: ArrayLike<number>;
  readonly seed: number;
  /** The share by which a part may miss its size, such as 0.03. By default it may not. */
  readonly tolerance?: number;
  readonly preset?: keyof typeof PRESETS;
}

/**
 * Multilevel k-way partitioning: returns each vertex's part, such that little edge weight runs between parts.
 * With unit vertex weights the sizes are always met. With others they are met if a way is found, or else nearly.
 */
export function partitionGraph(graph: Graph, options: PartitionOptions): Int32Array {
  const { seed, tolerance = 0 } = options;
  const sizes = Float64Array.from(options.sizes);
  checkSizes(sizes, sum(graph.vertexWeights));
  if (sizes.length < 2 || graph.vertexWeights.length === 0) return new Int32Array(graph.vertexWeights.length);
  const chosen = PRESETS[options.preset ?? 'default'];
  const preset = { ...chosen, slack: Math.max(chosen.slack, tolerance) };
  const random = new Random(seed);

  const { levels, coarsest } = coarsen(graph, preset.verticesPerPart * sizes.length, preset.growth, random);
  const partition = uncoarsen(levels, initialPartition(coarsest, sizes, preset, random), sizes, preset);
  const bounds = boundsAround(sizes, tolerance, 0);
  balance(partition, bounds);
  exchangeToFit(partition, bounds);
  return partition.partOf;
}

function checkSizes(sizes: Float64Array, totalWeight: number): void {
  const wrong = sizes.find((size) => !Number.isInteger(size) || size < 0);
  if (wrong !== undefined) throw new RangeError(`A part's size must be a whole number, 0 or more, not ${wrong}.`);
  if (sum(sizes) !== totalWeight) {
    throw new RangeError(`The sizes must sum to the graph's weight of ${totalWeight}, not ${sum(sizes)}.`);
  }
}
