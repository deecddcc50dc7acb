import { indexesByLabel, listAt, type Random, sequence, sum } from '@convene/core';
import { coarsen } from './coarsen.ts';
import { cutWeight, type Graph, subgraph } from './graph.ts';
import { Partition } from './partition.ts';
import type { Preset } from './presets.ts';
import { improve, uncoarsen } from './uncoarsen.ts';
import { VertexQueue } from './vertex-queue.ts';

const BISECTION_VERTICES = 60;

/** Recursive bisection, each of them multilevel itself (Karypis and Kumar, 1998). */
export function initialPartition(whole: Graph, sizes: Float64Array, preset: Preset, random: Random): Partition {
  const partOf = new Int32Array(whole.vertexWeights.length);

  function split(graph: Graph, vertices: Int32Array, firstPart: number, endPart: number): void {
    const middlePart = (firstPart + endPart) >> 1;
    const share = sum(sizes.subarray(firstPart, middlePart)) / (sum(sizes.subarray(firstPart, endPart)) || 1);
    const sides = indexesByLabel(bisect(graph, share, preset, random), 2);
    const borders = [firstPart, middlePart, endPart];
    for (let side = 0; side < 2; side++) {
      const members = listAt(sides, side);
      const originals = members.map((member) => vertices[member]);
      if (borders[side + 1] - borders[side] > 1 && members.length > 1) {
        split(subgraph(graph, members), originals, borders[side], borders[side + 1]);
      } else {
        for (const vertex of originals) partOf[vertex] = borders[side];
      }
    }
  }

  split(whole, sequence(partOf.length), 0, sizes.length);
  return improve(new Partition(whole, partOf, sizes.length), sizes, preset);
}

/** Each vertex's side. Side 0 gets about `share` of the weight. */
function bisect(graph: Graph, share: number, preset: Preset, random: Random): Int32Array {
  const totalWeight = sum(graph.vertexWeights);
  const firstSize = Math.round(share * totalWeight);
  const sizes = Float64Array.of(firstSize, totalWeight - firstSize);
  const { levels, coarsest } = coarsen(graph, BISECTION_VERTICES, preset.growth, random);
  let best: Partition | undefined;
  let bestCut = Infinity;
  for (let attempt = 0; attempt < preset.attempts; attempt++) {
    const grown = improve(new Partition(coarsest, growSide(coarsest, firstSize, random), 2), sizes, preset);
    const cut = cutWeight(coarsest, grown.partOf);
    if (cut < bestCut) {
      bestCut = cut;
      best = grown;
    }
  }
  return uncoarsen(levels, best as Partition, sizes, preset).partOf;
}

/** Grows side 0 from a random vertex, always taking the one that has the largest share of its links inside. */
function growSide({ start, items, edgeWeights, vertexWeights }: Graph, size: number, random: Random): Int32Array {
  const vertexCount = vertexWeights.length;
  const sideOf = new Int32Array(vertexCount).fill(1);
  const inside = new Float64Array(vertexCount);
  const degrees = new Float64Array(vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) degrees[vertex] += edgeWeights[edge];
  }
  const frontier = new VertexQueue();
  const firstRoot = random.below(vertexCount);
  for (let weight = 0, roots = 0; weight < size && (frontier.size > 0 || roots < vertexCount); ) {
    const vertex = frontier.size > 0 ? frontier.pop() : (firstRoot + roots++) % vertexCount;
    if (sideOf[vertex] === 0 || weight + vertexWeights[vertex] / 2 > size) continue;
    sideOf[vertex] = 0;
    weight += vertexWeights[vertex];
    for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
      const other = items[edge];
      if (sideOf[other] === 0) continue;
      inside[other] += edgeWeights[edge];
      frontier.push(other, inside[other] / degrees[other]);
    }
  }
  return sideOf;
}
