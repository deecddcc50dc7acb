import type { Bounds, Partition } from './partition.ts';
import { VertexQueue } from './vertex-queue.ts';

export interface RefinementEffort {
  readonly passes: number;
  /** A search gives up after this many moves that bring no better cut. */
  readonly patience: number;
  /** A search starts at a vertex whose move loses at most this share of its links to its own part. */
  readonly reach: number;
}

const NO_PART = -1;

/**
 * Lowers the cut by many small Fiduccia-Mattheyses searches, each grown from one vertex (Sanders and Schulz, 2011).
 * No move takes a part out of its bounds, or further out.
 */
export function refine(partition: Partition, bounds: Bounds, effort: RefinementEffort): void {
  const search = new LocalSearch(partition, bounds, effort);
  for (let pass = 1; pass <= effort.passes; pass++) if (search.runPass(pass) === 0) break;
}

class LocalSearch {
  private readonly partition: Partition;
  private readonly bounds: Bounds;
  private readonly effort: RefinementEffort;
  /** Each vertex's best move when it was last rated, and what that move would take off the cut now. */
  private readonly targets: Int32Array;
  private readonly gains: Float64Array;
  /** The last pass in which the vertex moved, even if it was taken back. It moves once in a pass. */
  private readonly movedIn: Uint8Array;
  /** 1 once the vertex has been tried as a start, until a neighbour moves for good. */
  private readonly settled: Uint8Array;
  private readonly queue = new VertexQueue();
  /** The moves since the best cut of this search, as pairs of a vertex and the part that it left. */
  private readonly trail: number[] = [];
  private pass = 0;

  constructor(partition: Partition, bounds: Bounds, effort: RefinementEffort) {
    const vertexCount = partition.partOf.length;
    this.partition = partition;
    this.bounds = bounds;
    this.effort = effort;
    this.targets = new Int32Array(vertexCount).fill(NO_PART);
    this.gains = new Float64Array(vertexCount);
    this.movedIn = new Uint8Array(vertexCount);
    this.settled = new Uint8Array(vertexCount);
  }

  /** Returns what the pass took off the cut. */
  runPass(pass: number): number {
    const { partOf, links } = this.partition;
    const { settled, movedIn, targets, gains } = this;
    this.pass = pass;
    let gained = 0;
    for (let vertex = 0; vertex < partOf.length; vertex++) {
      if ((settled[vertex] === 1 && gains[vertex] < 0) || movedIn[vertex] === pass) continue;
      settled[vertex] = 1;
      this.rate(vertex);
      if (targets[vertex] !== NO_PART && gains[vertex] >= -this.effort.reach * links.weightTo[partOf[vertex]]) {
        gained += this.searchFrom(vertex);
      }
    }
    return gained;
  }

  private rate(vertex: number): void {
    const { partOf, partWeights, graph } = this.partition;
    const { sizes, least, most } = this.bounds;
    const { labels, weightTo, count } = this.partition.linksOf(vertex);
    const own = partOf[vertex];
    const weight = graph.vertexWeights[vertex];
    let target = NO_PART;
    let strongest = 0;
    if (partWeights[own] - weight >= least[own]) {
      for (let index = 0; index < count; index++) {
        const part = labels[index];
        if (part === own || weightTo[part] < strongest || partWeights[part] + weight > most[part]) continue;
        if (weightTo[part] > strongest || partWeights[part] - sizes[part] < partWeights[target] - sizes[target]) {
          strongest = weightTo[part];
          target = part;
        }
      }
    }
    this.targets[vertex] = target;
    this.gains[vertex] = strongest - weightTo[own];
  }

  /** Starts at a vertex that has just been rated. Gives up on losing more than all its links to its own part. */
  private searchFrom(first: number): number {
    const { partOf, links } = this.partition;
    const { trail, targets, gains } = this;
    let kept = 0;
    let gain = 0;
    const hopeless = -links.weightTo[partOf[first]];
    this.queue.size = 0;
    for (let vertex = first; vertex >= 0; vertex = this.nextVertex()) {
      gain += gains[vertex];
      trail.push(vertex, partOf[vertex]);
      this.movedIn[vertex] = this.pass;
      this.move(vertex, targets[vertex], true);
      // An equal cut is kept too: on a mesh, better cuts lie beyond long runs of such moves.
      if (gain >= 0) {
        kept += gain;
        gain = 0;
        this.keepTrail();
      } else if (gain < hopeless || trail.length >= 2 * this.effort.patience) break;
    }
    while (trail.length > 0) {
      const from = trail.pop() as number;
      this.move(trail.pop() as number, from, false);
    }
    return kept;
  }

  /** The queued vertex with the best move, freshly rated, or -1. */
  private nextVertex(): number {
    const { queue, gains } = this;
    while (queue.size > 0) {
      const expected = queue.topPriority();
      const vertex = queue.pop();
      if (this.movedIn[vertex] === this.pass || gains[vertex] > expected) continue;
      this.rate(vertex);
      if (this.targets[vertex] === NO_PART) continue;
      if (gains[vertex] >= expected) return vertex;
      queue.push(vertex, gains[vertex]);
    }
    return -1;
  }

  private move(vertex: number, to: number, queueNeighbours: boolean): void {
    const { partition, targets, gains } = this;
    const { partOf } = partition;
    const { start, items, edgeWeights } = partition.graph;
    const from = partOf[vertex];
    partition.move(vertex, to);
    targets[vertex] = from;
    gains[vertex] = -gains[vertex];
    for (let edge = start[vertex], end = start[vertex + 1]; edge < end; edge++) {
      const other = items[edge];
      const part = partOf[other];
      const target = targets[other];
      let change = 0;
      if (part === from) change++;
      else if (part === to) change--;
      if (target === to || (target === NO_PART && part !== to)) change++;
      else if (target === from) change--;
      gains[other] += change * edgeWeights[edge];
      if (queueNeighbours && change > 0 && this.movedIn[other] !== this.pass && !partition.isHub(other)) {
        this.queue.push(other, gains[other]);
      }
    }
  }

  private keepTrail(): void {
    const { start, items } = this.partition.graph;
    const { trail, settled } = this;
    while (trail.length > 0) {
      trail.pop();
      const vertex = trail.pop() as number;
      for (let edge = start[vertex], end = start[vertex + 1]; edge < end; edge++) settled[items[edge]] = 0;
    }
  }
}
