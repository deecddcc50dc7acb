export { cutWeight, graphFromEdges } from './graph.ts';
export { type PartitionOptions, partitionGraph } from './partition-graph.ts';
