import { categoriesAtLevel, categoryPath, listCount, listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import type { VenueClusters } from '../clusters/venue-clusters.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { invert, type WeightedLists, WeightedListsBuilder } from '../sparse/weighted-lists.ts';

/**
 * Each user as one sparse vector over the nodes of every layer: the clusters, then the categories from the finest
 * level up. It is scaled so that the dot product of two users is the weighted mean of their cosines on the layers.
 */
export interface LayerProfiles {
  readonly byUser: WeightedLists;
  /** The same entries, by node. */
  readonly byNode: WeightedLists;
  /** Nodes below this number are clusters. */
  readonly clusterCount: number;
}

/** For each layer, finest first, the node of each cluster, or -1. No two layers share a node. */
function layersOf({ categories, venues }: City, { signedVenue }: VenueClusters): Int32Array[] {
  const categoryOf = signedVenue.map((venue) => venues.category[venue]);
  const depth = [...new Set(categoryOf)].reduce(
    (most, node) => Math.max(most, categoryPath(categories, node).length),
    0,
  );
  const layers = [signedVenue.map((_, cluster) => cluster)];
  for (let level = depth; level >= 1; level--) {
    const ancestor = categoriesAtLevel(categories, level);
    const offset = signedVenue.length + (depth - level) * ancestor.length;
    layers.push(categoryOf.map((category) => (category < 0 ? -1 : offset + ancestor[category])));
  }
  return layers;
}

/** Check-ins by node, in one list for each user and layer. */
function countByNode({ visits, userCount }: City, clusterOf: Int32Array, layers: Int32Array[], nodeCount: number) {
  const counts = new WeightedListsBuilder(visits.items.length * layers.length);
  const tally = new SparseAccumulator(nodeCount);
  for (let user = 0; user < userCount; user++) {
    for (const nodeOf of layers) {
      for (let at = visits.start[user]; at < visits.start[user + 1]; at++) {
        const node = nodeOf[clusterOf[visits.items[at]]];
        if (node >= 0) tally.add(node, visits.checkins[at]);
      }
      for (let row = 1; row <= tally.count; row++) counts.add(tally.items[row], tally.sums, row);
      counts.endList();
      tally.clear();
    }
  }
  return counts.build();
}

/** `decay` is the weight of a layer as a share of the weight of the layer below it. */
export function layerProfiles(city: City, clusters: VenueClusters, decay: number): LayerProfiles {
  const layers = layersOf(city, clusters);
  const clusterCount = clusters.signedVenue.length;
  const nodeCount = clusterCount + (layers.length - 1) * city.categories.parent.length;
  const counts = countByNode(city, clusters.clusterOf, layers, nodeCount);
  const { items, weights } = counts;
  const byUser = { items, weights, start: counts.start.filter((_, list) => list % layers.length === 0) };
  const users = invert(byUser, nodeCount);
  const idf = Float64Array.from({ length: nodeCount }, (_, node) =>
    Math.log10(1 + city.userCount / listLength(users, node)),
  );
  const totalWeight = layers.reduce((sum, _, layer) => sum + decay ** layer, 0);
  for (let list = 0; list < listCount(counts); list++) {
    let squares = 0;
    for (let at = counts.start[list]; at < counts.start[list + 1]; at++) {
      weights[at] = (1 + Math.log(weights[at])) * idf[items[at]];
      squares += weights[at] ** 2;
    }
    const scale = Math.sqrt(decay ** (list % layers.length) / totalWeight / squares);
    for (let at = counts.start[list]; at < counts.start[list + 1]; at++) weights[at] *= scale;
  }
  const nodeWeights = new Float32Array(users.source.length);
  for (let at = 0; at < nodeWeights.length; at++) nodeWeights[at] = weights[users.source[at]];
  return { byUser, byNode: { start: users.start, items: users.items, weights: nodeWeights }, clusterCount };
}
