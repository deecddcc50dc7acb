import { graphFromEdges, type PartitionOptions, partitionGraph } from '@convene/partition';

/** A graph as an unsorted list of edges, which is quicker to send than to build. */
export interface LinkList {
  readonly vertexWeights: Int32Array;
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly weights: Int32Array;
}

/** The part of each vertex. */
export function cutLinks({
  links,
  options,
}: {
  readonly links: LinkList;
  readonly options: PartitionOptions;
}): Int32Array {
  return partitionGraph(graphFromEdges(links.vertexWeights, links.first, links.second, links.weights), options);
}
