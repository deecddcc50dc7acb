import type { Graph } from './graph.ts';

/** The edge weight between one vertex and each label (a cluster or a part) among its neighbours. */
export class Links {
  /** By label; 0 for the labels that no neighbour has. */
  readonly weightTo: Float64Array;
  /** The first `count` of these are the neighbours' labels. */
  readonly labels: Int32Array;
  count = 0;

  constructor(labelCount: number) {
    this.weightTo = new Float64Array(labelCount);
    this.labels = new Int32Array(labelCount);
  }

  gather({ start, items, edgeWeights }: Graph, labelOf: Int32Array, vertex: number): void {
    const { weightTo, labels } = this;
    for (let index = 0; index < this.count; index++) weightTo[labels[index]] = 0;
    let count = 0;
    for (let edge = start[vertex], end = start[vertex + 1]; edge < end; edge++) {
      const label = labelOf[items[edge]];
      const weight = weightTo[label];
      if (weight === 0) labels[count++] = label;
      weightTo[label] = weight + edgeWeights[edge];
    }
    this.count = count;
  }
}
