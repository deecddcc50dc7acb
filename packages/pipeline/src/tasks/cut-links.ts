import { indexesByLabel, type Lists } from '@convene/core';
import { graphFromEdges, type PartitionOptions, partitionGraph } from '@convene/partition';

/**
 * An area's neighbour graph: each member's most similar users and friends, with what it would cost to part from each.
 * Here a user is a position among the area's members.
 */
export interface Links extends Lists {
  readonly weights: Uint8Array;
}

/** An area's users, gathered into the vertices of a graph: single users, parties or whole groups. */
export interface Contraction {
  readonly links: Links;
  /** Each user's vertex, or -1. */
  readonly vertexOf: Int32Array;
  readonly vertexWeights: Int32Array;
  /** Each user's part in the last round. */
  readonly lastPart?: Int32Array | undefined;
}

/** A graph as an unsorted list of edges. */
export interface LinkList {
  readonly vertexWeights: Int32Array;
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly weights: Int32Array;
}

// Cutting along the last round's border again costs this many times as much, which moves the border elsewhere.
const OLD_BORDER_WEIGHT = 3;

/** The links between vertices. Those from one vertex to another are summed, which spares the partitioner most of them. */
export function linkList({ links, vertexOf, vertexWeights, lastPart }: Contraction): LinkList {
  const { start, items, weights: linkWeights } = links;
  const sets = indexesByLabel(vertexOf, vertexWeights.length);
  const first = new Int32Array(items.length);
  const second = new Int32Array(items.length);
  const weights = new Int32Array(items.length);
  const latestEdgeTo = new Int32Array(vertexWeights.length).fill(-1);
  let length = 0;
  const addLinks = (user: number, vertex: number, firstEdge: number): void => {
    for (let at = start[user]; at < start[user + 1]; at++) {
      const other = vertexOf[items[at]];
      if (other < 0 || other === vertex) continue;
      if (latestEdgeTo[other] < firstEdge) {
        first[length] = vertex;
        second[length] = other;
        latestEdgeTo[other] = length++;
      }
      const wasCut = lastPart !== undefined && lastPart[user] !== lastPart[items[at]];
      weights[latestEdgeTo[other]] += linkWeights[at] * (wasCut ? OLD_BORDER_WEIGHT : 1);
    }
  };
  for (let vertex = 0; vertex < vertexWeights.length; vertex++) {
    const firstEdge = length;
    for (let at = sets.start[vertex]; at < sets.start[vertex + 1]; at++) addLinks(sets.items[at], vertex, firstEdge);
  }
  return {
    vertexWeights,
    first: first.subarray(0, length),
    second: second.subarray(0, length),
    weights: weights.subarray(0, length),
  };
}

/** The part of each vertex. */
export function cutLinks(input: Contraction & { readonly options: PartitionOptions }): Int32Array {
  const { vertexWeights, first, second, weights } = linkList(input);
  return partitionGraph(graphFromEdges(vertexWeights, first, second, weights), input.options);
}
