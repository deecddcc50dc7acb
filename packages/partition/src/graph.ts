import { indexesByLabel, type Lists, sequence } from '@convene/core';

/** An undirected graph. Each edge is listed at both ends, in any order, with no loops or repeats. */
export interface Graph extends Lists {
  /** Positive, one beside each of `items`. */
  readonly edgeWeights: Int32Array;
  /** Positive. */
  readonly vertexWeights: Int32Array;
}

const HEAVIEST_EDGE = 2 ** 31 - 1;

/** Sums repeated pairs, in either direction, and drops loops. */
export function graphFromEdges(
  vertexWeights: Int32Array,
  first: Int32Array,
  second: Int32Array,
  weights: Int32Array,
): Graph {
  const vertexCount = vertexWeights.length;
  const start = new Int32Array(vertexCount + 1);
  for (let edge = 0; edge < first.length; edge++) {
    start[first[edge] + 1]++;
    start[second[edge] + 1]++;
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) start[vertex + 1] += start[vertex];
  const next = start.slice(0, vertexCount);
  const items = new Int32Array(2 * first.length);
  const edgeWeights = new Int32Array(items.length);
  for (let edge = 0; edge < first.length; edge++) {
    const atFirst = next[first[edge]]++;
    const atSecond = next[second[edge]]++;
    items[atFirst] = second[edge];
    items[atSecond] = first[edge];
    edgeWeights[atFirst] = edgeWeights[atSecond] = weights[edge];
  }
  // With one vertex to a cluster, writing never overtakes reading, so the edges are merged in place.
  const listed = { start, items, edgeWeights, vertexWeights };
  return contract(listed, sequence(vertexCount), vertexCount, listed);
}

/** Makes one vertex of each cluster. An edge too heavy for 32 bits gets the heaviest weight that fits. */
export function contract(
  graph: Graph,
  clusterOf: Int32Array,
  clusterCount: number,
  room = { items: new Int32Array(graph.items.length), edgeWeights: new Int32Array(graph.items.length) },
): Graph {
  const members = indexesByLabel(clusterOf, clusterCount);
  const { items, edgeWeights } = room;
  const start = new Int32Array(clusterCount + 1);
  const vertexWeights = new Int32Array(clusterCount);
  const slotOf = new Int32Array(clusterCount).fill(-1);

  function appendEdges(vertex: number, cluster: number, firstFree: number): number {
    const firstSlot = start[cluster];
    let free = firstFree;
    for (let edge = graph.start[vertex], end = graph.start[vertex + 1]; edge < end; edge++) {
      const other = clusterOf[graph.items[edge]];
      if (other === cluster) continue;
      const slot = slotOf[other];
      if (slot >= firstSlot) {
        edgeWeights[slot] = Math.min(HEAVIEST_EDGE, edgeWeights[slot] + graph.edgeWeights[edge]);
      } else {
        slotOf[other] = free;
        items[free] = other;
        edgeWeights[free++] = graph.edgeWeights[edge];
      }
    }
    return free;
  }

  let edgeCount = 0;
  for (let cluster = 0; cluster < clusterCount; cluster++) {
    for (let at = members.start[cluster]; at < members.start[cluster + 1]; at++) {
      vertexWeights[cluster] += graph.vertexWeights[members.items[at]];
      edgeCount = appendEdges(members.items[at], cluster, edgeCount);
    }
    start[cluster + 1] = edgeCount;
  }
  return { start, items: items.subarray(0, edgeCount), edgeWeights: edgeWeights.subarray(0, edgeCount), vertexWeights };
}

/** The graph of `vertices` alone, numbered by their places in that list. */
export function subgraph(graph: Graph, vertices: Int32Array): Graph {
  const placeOf = new Int32Array(graph.vertexWeights.length).fill(-1);
  let mostEdges = 0;
  for (let place = 0; place < vertices.length; place++) {
    placeOf[vertices[place]] = place;
    mostEdges += graph.start[vertices[place] + 1] - graph.start[vertices[place]];
  }
  const start = new Int32Array(vertices.length + 1);
  const items = new Int32Array(mostEdges);
  const edgeWeights = new Int32Array(mostEdges);
  const vertexWeights = new Int32Array(vertices.length);
  let edgeCount = 0;
  for (let place = 0; place < vertices.length; place++) {
    const vertex = vertices[place];
    for (let edge = graph.start[vertex], end = graph.start[vertex + 1]; edge < end; edge++) {
      const other = placeOf[graph.items[edge]];
      if (other < 0) continue;
      items[edgeCount] = other;
      edgeWeights[edgeCount++] = graph.edgeWeights[edge];
    }
    start[place + 1] = edgeCount;
    vertexWeights[place] = graph.vertexWeights[vertex];
  }
  return { start, items: items.subarray(0, edgeCount), edgeWeights: edgeWeights.subarray(0, edgeCount), vertexWeights };
}

/** The total weight of the edges whose ends lie in different parts. */
export function cutWeight({ start, items, edgeWeights }: Graph, partOf: ArrayLike<number>): number {
  let cut = 0;
  for (let vertex = 0; vertex < partOf.length; vertex++) {
    const part = partOf[vertex];
    for (let edge = start[vertex], end = start[vertex + 1]; edge < end; edge++) {
      if (partOf[items[edge]] > part) cut += edgeWeights[edge];
    }
  }
  return cut;
}
