import type { Graph } from './graph.ts';
import { Links } from './links.ts';

const LEAST_HUB_DEGREE = 200;
const HUB_TO_MEAN_DEGREE = 20;

/** The weight that each part should have, and the least and most that it may have. */
export interface Bounds {
  readonly sizes: Float64Array;
  readonly least: Float64Array;
  readonly most: Float64Array;
}

/** Lets each part miss its size by a share of it, or by `allowance` if that is more. No part may be empty. */
export function boundsAround(sizes: Float64Array, share: number, allowance: number): Bounds {
  const least = new Float64Array(sizes.length);
  const most = new Float64Array(sizes.length);
  for (let part = 0; part < sizes.length; part++) {
    const slack = Math.floor(Math.max(allowance, share * sizes[part]));
    least[part] = Math.max(Math.min(1, sizes[part]), sizes[part] - slack);
    most[part] = sizes[part] + slack;
  }
  return { sizes, least, most };
}

/** A graph's vertices in parts, while they are being moved about. */
export class Partition {
  readonly graph: Graph;
  readonly partOf: Int32Array;
  readonly partWeights: Float64Array;
  readonly links: Links;
  private readonly hubDegree: number;

  constructor(graph: Graph, partOf: Int32Array, partCount: number) {
    this.graph = graph;
    this.partOf = partOf;
    this.partWeights = new Float64Array(partCount);
    this.links = new Links(partCount);
    this.hubDegree = LEAST_HUB_DEGREE + Math.ceil((HUB_TO_MEAN_DEGREE * graph.items.length) / (partOf.length + 1));
    for (let vertex = 0; vertex < partOf.length; vertex++) {
      this.partWeights[partOf[vertex]] += graph.vertexWeights[vertex];
    }
  }

  /** Fills `links` for a vertex. */
  linksOf(vertex: number): Links {
    this.links.gather(this.graph, this.partOf, vertex);
    return this.links;
  }

  move(vertex: number, part: number): void {
    const weight = this.graph.vertexWeights[vertex];
    this.partWeights[this.partOf[vertex]] -= weight;
    this.partWeights[part] += weight;
    this.partOf[vertex] = part;
  }

  /** Looking at a hub again whenever one of its neighbours moves would take quadratic time. */
  isHub(vertex: number): boolean {
    return this.graph.start[vertex + 1] - this.graph.start[vertex] > this.hubDegree;
  }

  /** The total weight by which parts lie outside their bounds. */
  violation({ least, most }: Bounds): number {
    let total = 0;
    for (let part = 0; part < least.length; part++) {
      total += Math.max(0, least[part] - this.partWeights[part], this.partWeights[part] - most[part]);
    }
    return total;
  }
}
