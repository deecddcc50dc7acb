import { type Random, sequence, sum } from '@convene/core';
import { contract, type Graph } from './graph.ts';
import { Links } from './links.ts';

/** A level that keeps more than this share of the vertices is not worth its cost. */
const STALLED_SHARE = 0.9;
/** Past this share, vertices that found no neighbour to join are put with each other. */
const SLOW_SHARE = 0.6;
const SHUFFLED_RUNS = 1024;

export interface Level {
  readonly graph: Graph;
  /** Each vertex's vertex in the next, coarser graph. */
  readonly coarseOf: Int32Array;
}

/**
 * Contracts clusters until about `vertexGoal` vertices are left. A cluster weighs at most `growth` times the mean
 * vertex of its level. The levels come finest first, and leave out the coarsest graph.
 */
export function coarsen(
  finest: Graph,
  vertexGoal: number,
  growth: number,
  random: Random,
): { levels: Level[]; coarsest: Graph } {
  const totalWeight = sum(finest.vertexWeights);
  const levels: Level[] = [];
  let graph = finest;
  while (graph.vertexWeights.length > vertexGoal) {
    const vertexCount = graph.vertexWeights.length;
    const heaviest = Math.ceil(totalWeight * Math.min(growth / vertexCount, 2 / vertexGoal));
    const clustering = new Clustering(graph, heaviest);
    clustering.joinNeighbours(random);
    if (clustering.count > Math.max(vertexGoal, SLOW_SHARE * vertexCount)) clustering.joinStrays();
    if (clustering.count > STALLED_SHARE * vertexCount) break;
    const coarseOf = clustering.numbered();
    levels.push({ graph, coarseOf });
    graph = contract(graph, coarseOf, clustering.count);
  }
  return { levels, coarsest: graph };
}

/** One round of label propagation with a weight limit (Meyerhenke, Sanders and Schulz, 2014). */
class Clustering {
  count: number;
  private readonly graph: Graph;
  private readonly heaviest: number;
  private readonly clusterOf: Int32Array;
  private readonly clusterWeights: Int32Array;
  private readonly links: Links;

  constructor(graph: Graph, heaviest: number) {
    this.count = graph.vertexWeights.length;
    this.graph = graph;
    this.heaviest = heaviest;
    this.clusterOf = sequence(this.count);
    this.clusterWeights = graph.vertexWeights.slice();
    this.links = new Links(this.count);
  }

  /** Visits runs of consecutive vertices in random order, which reads memory far faster than a full shuffle. */
  joinNeighbours(random: Random): void {
    const vertexCount = this.clusterOf.length;
    const runLength = Math.ceil(vertexCount / SHUFFLED_RUNS);
    const runs = random.shuffle(sequence(Math.ceil(vertexCount / runLength)));
    for (let index = 0; index < runs.length; index++) {
      const end = Math.min(vertexCount, (runs[index] + 1) * runLength);
      for (let vertex = runs[index] * runLength; vertex < end; vertex++) {
        if (this.isAlone(vertex)) this.joinClosest(vertex);
      }
    }
  }

  /** Puts together lone vertices that hang on the same cluster, as a hub's leaves do, or on nothing. */
  joinStrays(): void {
    const { start, items, vertexWeights } = this.graph;
    const nothing = vertexWeights.length;
    const openCluster = new Int32Array(nothing + 1).fill(-1);
    for (let vertex = 0; vertex < vertexWeights.length; vertex++) {
      if (!this.isAlone(vertex)) continue;
      const anchor = start[vertex] < start[vertex + 1] ? this.clusterOf[items[start[vertex]]] : nothing;
      const open = openCluster[anchor];
      if (open >= 0 && this.clusterWeights[open] + vertexWeights[vertex] <= this.heaviest) this.join(vertex, open);
      else openCluster[anchor] = vertex;
    }
  }

  /** Each vertex's cluster, numbered from 0 without gaps. */
  numbered(): Int32Array {
    const { clusterOf, clusterWeights } = this;
    const numbers = new Int32Array(clusterOf.length);
    for (let vertex = 0, next = 0; vertex < numbers.length; vertex++) {
      if (clusterWeights[vertex] > 0) numbers[vertex] = next++;
    }
    for (let vertex = 0; vertex < numbers.length; vertex++) numbers[vertex] = numbers[clusterOf[vertex]];
    return numbers;
  }

  private isAlone(vertex: number): boolean {
    return this.clusterWeights[vertex] === this.graph.vertexWeights[vertex];
  }

  private joinClosest(vertex: number): void {
    const { links, clusterWeights } = this;
    links.gather(this.graph, this.clusterOf, vertex);
    const weight = clusterWeights[vertex];
    let closest = -1;
    let bestRating = 0;
    for (let index = 0; index < links.count; index++) {
      const cluster = links.labels[index];
      const joined = clusterWeights[cluster] + weight;
      if (joined > this.heaviest) continue;
      const rating = links.weightTo[cluster] / joined;
      if (rating > bestRating) {
        bestRating = rating;
        closest = cluster;
      }
    }
    if (closest >= 0) this.join(vertex, closest);
  }

  private join(vertex: number, cluster: number): void {
    this.clusterOf[vertex] = cluster;
    this.clusterWeights[cluster] += this.clusterWeights[vertex];
    this.clusterWeights[vertex] = 0;
    this.count--;
  }
}
