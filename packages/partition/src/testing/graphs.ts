import { Random } from '@convene/core';
import { graphFromEdges } from '../graph.ts';

export const ones = (count) => new Int32Array(count).fill(1);

/** `edges` are [first, second, weight], and the weight is 1 if left out. */
export function graphOf(vertexWeights, edges) {
  const column = (index) => Int32Array.from(edges, (edge) => edge[index] ?? 1);
  return graphFromEdges(Int32Array.from(vertexWeights), column(0), column(1), column(2));
}

export function mesh(side) {
  const edges = [];
  for (let vertex = 0; vertex < side * side; vertex++) {
    if (vertex % side > 0) edges.push([vertex, vertex - 1]);
    if (vertex >= side) edges.push([vertex, vertex - side]);
  }
  return graphOf(ones(side * side), edges);
}

export function randomGraph(vertexWeights, edgeCount, seed) {
  const random = new Random(seed);
  const vertex = () => random.below(vertexWeights.length);
  return graphOf(
    vertexWeights,
    Array.from({ length: edgeCount }, () => [vertex(), vertex(), 1 + random.below(1000)]),
  );
}

export function evenSizes(total, count) {
  return Array.from({ length: count }, (_, part) => Math.floor((total + part) / count));
}

export function partWeights(graph, partOf, count) {
  const weights = new Array(count).fill(0);
  for (const [vertex, part] of partOf.entries()) weights[part] += graph.vertexWeights[vertex];
  return weights;
}
