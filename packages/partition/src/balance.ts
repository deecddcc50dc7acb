import { indexesByLabel, type Lists, sum } from '@convene/core';
import type { Bounds, Partition } from './partition.ts';
import { VertexQueue } from './vertex-queue.ts';

/** The least rise of a price, as a share of the mean edge weight. Smaller steps cut less and take longer. */
const PRICE_STEP = 0.07;
/** After this many moves for each vertex, the rest go straight to parts with room, so that the auction ends. */
const MOVES_PER_VERTEX = 1;
/** A part stops looking for a vertex as light as its excess after this many heavier ones. */
const MOST_PASSED_OVER = 16;

/**
 * Brings parts within their bounds at little cost to the cut. With unit weights it always succeeds, unless only hubs
 * are left to move; with others, a part may stay too heavy by less than a vertex.
 */
export function balance(partition: Partition, bounds: Bounds): void {
  if (partition.violation(bounds) > 0) new Auction(partition, nearestWeights(partition, bounds)).run();
}

/** Part weights within the bounds that have the right total, and lie near the present ones. */
function nearestWeights({ partOf, partWeights }: Partition, { sizes, least, most }: Bounds): Float64Array {
  const goals = partWeights.map((weight, part) => Math.min(most[part], Math.max(least[part], weight)));
  const missing = sum(partWeights) - sum(goals);
  const direction = Math.sign(missing);
  const room = goals.map((goal, part) => Math.max(0, direction * (sizes[part] - goal)));
  // Shares come in whole vertices, since no move could settle a thin one.
  const meanVertex = Math.round(sum(sizes) / partOf.length);
  let left = Math.abs(missing);
  let roomLeft = sum(room);
  for (let part = 0; left > 0 && roomLeft > 0; part++) {
    const fair = meanVertex * Math.round((left * room[part]) / roomLeft / meanVertex);
    const share = Math.min(left, room[part], Math.max(fair, left - (roomLeft - room[part])));
    goals[part] += direction * share;
    left -= share;
    roomLeft -= room[part];
  }
  return goals;
}

/**
 * After Bertsekas's auction algorithm. A part that is too heavy raises its price until one of its vertices would
 * rather be elsewhere. That may overfill a neighbour, which does the same, so weight flows along the cheapest borders
 * to the parts that have room. A vertex may also jump straight to such a part, which serves islands and caps prices.
 */
class Auction {
  private readonly partition: Partition;
  private readonly goals: Float64Array;
  private readonly prices: Float64Array;
  private readonly priceStep: number;
  private readonly firstMembers: Lists;
  /** Each part's vertices by their wish to leave. A queue is filled when its part is first too heavy. */
  private readonly queues: VertexQueue[];
  private readonly isFilled: Uint8Array;
  /** No less than what the vertex's best move gains, after the price of its target. */
  private readonly wishes: Float64Array;
  private readonly heavyParts: number[] = [];
  private movesLeft: number;
  private roomyPart = 0;

  constructor(partition: Partition, goals: Float64Array) {
    const { graph, partOf } = partition;
    this.partition = partition;
    this.goals = goals;
    this.prices = new Float64Array(goals.length);
    const meanEdge = (1 + sum(graph.edgeWeights)) / (1 + graph.edgeWeights.length);
    this.priceStep = (PRICE_STEP * meanEdge * partOf.length) / sum(goals);
    this.firstMembers = indexesByLabel(partOf, goals.length);
    this.queues = Array.from(goals, () => new VertexQueue());
    this.isFilled = new Uint8Array(goals.length);
    this.wishes = new Float64Array(partOf.length);
    this.movesLeft = MOVES_PER_VERTEX * partOf.length;
  }

  run(): void {
    for (let part = 0; part < this.goals.length; part++) if (this.excess(part) > 0) this.heavyParts.push(part);
    for (let next = 0; next < this.heavyParts.length; next++) this.drain(this.heavyParts[next]);
  }

  private excess(part: number): number {
    return this.partition.partWeights[part] - this.goals[part];
  }

  private drain(part: number): void {
    const { partOf, graph } = this.partition;
    const { wishes, prices } = this;
    const queue = this.queues[part];
    if (this.isFilled[part] === 0) this.fillQueue(part);
    const tooHeavy: number[] = [];
    while (queue.size > 0 && this.excess(part) > 0 && tooHeavy.length < MOST_PASSED_OVER) {
      const expected = queue.topPriority();
      const vertex = queue.pop();
      if (partOf[vertex] !== part || wishes[vertex] !== expected) continue;
      if (graph.vertexWeights[vertex] > this.excess(part)) {
        tooHeavy.push(vertex);
        continue;
      }
      const target = this.rate(vertex);
      if (wishes[vertex] < expected) {
        queue.push(vertex, wishes[vertex]);
      } else {
        prices[part] = Math.max(prices[part], this.priceStep - wishes[vertex]);
        this.move(vertex, target);
      }
    }
    for (const vertex of tooHeavy) queue.push(vertex, wishes[vertex]);
  }

  private fillQueue(part: number): void {
    const { start, items } = this.firstMembers;
    this.isFilled[part] = 1;
    for (let at = start[part]; at < start[part + 1]; at++) this.enqueue(items[at]);
  }

  private enqueue(vertex: number): void {
    if (this.partition.isHub(vertex)) return;
    this.rate(vertex);
    this.queues[this.partition.partOf[vertex]].push(vertex, this.wishes[vertex]);
  }

  /** Sets the vertex's wish, for each unit of its weight, and returns its best target. */
  private rate(vertex: number): number {
    const { labels, weightTo, count } = this.partition.linksOf(vertex);
    const own = this.partition.partOf[vertex];
    const weight = this.partition.graph.vertexWeights[vertex];
    // No part is drained below its goal, so a part that is full never has room again.
    while (this.roomyPart + 1 < this.goals.length && this.excess(this.roomyPart) >= 0) this.roomyPart++;
    let target = this.roomyPart;
    let best = 0;
    for (let index = 0; index < count; index++) {
      const part = labels[index];
      if (part === own || (this.movesLeft <= 0 && this.excess(part) >= 0)) continue;
      const value = weightTo[part] - weight * this.prices[part];
      if (value > best) {
        best = value;
        target = part;
      }
    }
    this.wishes[vertex] = (best - weightTo[own]) / weight;
    return target;
  }

  private move(vertex: number, to: number): void {
    const { partition, wishes } = this;
    const { start, items, edgeWeights, vertexWeights } = partition.graph;
    const from = partition.partOf[vertex];
    partition.move(vertex, to);
    this.movesLeft--;
    if (this.excess(to) > 0) this.heavyParts.push(to);
    this.enqueue(vertex);
    for (let edge = start[vertex], end = start[vertex + 1]; edge < end; edge++) {
      const other = items[edge];
      const part = partition.partOf[other];
      if (part === to || this.isFilled[part] === 0 || partition.isHub(other)) continue;
      wishes[other] += ((part === from ? 2 : 1) * edgeWeights[edge]) / vertexWeights[other];
      this.queues[part].push(other, wishes[other]);
    }
  }
}
