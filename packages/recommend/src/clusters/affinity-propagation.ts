import { findInList, indexesByLabel, listAt, listCount } from '@convene/core';
import type { WeightedLists } from '../sparse/weighted-lists.ts';

export interface PropagationSettings {
  readonly damping: number;
  readonly maxIterations: number;
  /** It has converged once the exemplars have stayed the same for this many iterations. */
  readonly steadyIterations: number;
  /** The share of points that may still waver then. In a large graph some few always do. */
  readonly tolerance?: number;
}

/** `tied`: all similarities were equal. `unsettled`: the iterations ran out, and the last exemplars stand. */
export type Convergence = 'converged' | 'tied' | 'unsettled';

export interface Propagation {
  /** For each point, the exemplar of its cluster. An exemplar is its own. */
  readonly exemplarOf: Int32Array;
  readonly outcome: Convergence;
  readonly iterations: number;
}

/** The responsibilities and availabilities along each edge, and from each point to itself. */
class Messages {
  private readonly responsibility: Float64Array;
  private readonly availability: Float64Array;
  private readonly ownResponsibility: Float64Array;
  private readonly ownAvailability: Float64Array;
  /** For each point, the sum of the positive responsibilities that others send it. */
  private readonly support: Float64Array;
  /** Each point's own responsibility plus its support, as of the last iteration. */
  private readonly evidence: Float64Array;

  constructor(
    private readonly graph: WeightedLists,
    private readonly preference: Float64Array,
    private readonly damping: number,
  ) {
    this.responsibility = new Float64Array(graph.items.length);
    this.availability = new Float64Array(graph.items.length);
    this.ownResponsibility = new Float64Array(preference.length);
    this.ownAvailability = new Float64Array(preference.length);
    this.support = new Float64Array(preference.length);
    this.evidence = new Float64Array(preference.length);
  }

  /** Updates `isExemplar`, and for each point the count of iterations for which that has stayed the same. */
  iterate(isExemplar: Uint8Array, steadyFor: Int32Array): void {
    const { ownResponsibility, ownAvailability, support, evidence, damping } = this;
    support.fill(0);
    for (let point = 0; point < isExemplar.length; point++) this.exchange(point);
    for (let point = 0; point < isExemplar.length; point++) {
      evidence[point] = ownResponsibility[point] + support[point];
      ownAvailability[point] = damping * ownAvailability[point] + (1 - damping) * support[point];
      const chosen = ownAvailability[point] + ownResponsibility[point] > 0 ? 1 : 0;
      steadyFor[point] = chosen === isExemplar[point] ? steadyFor[point] + 1 : 0;
      isExemplar[point] = chosen;
    }
  }

  /** Takes in the availabilities of the last iteration and sends this one's responsibilities, in one visit. */
  private exchange(point: number): void {
    const { responsibility, availability, support, evidence, damping } = this;
    const { start, items, weights } = this.graph;
    const fresh = 1 - damping;
    const end = start[point + 1];
    let best = this.ownAvailability[point] + this.preference[point];
    let bestAt = -1;
    let second = Number.NEGATIVE_INFINITY;
    for (let at = start[point]; at < end; at++) {
      const sent = responsibility[at];
      const offered = evidence[items[at]] - Math.max(sent, 0);
      availability[at] = damping * availability[at] + (offered < 0 ? fresh * offered : 0);
      const appeal = availability[at] + weights[at];
      if (appeal > best) {
        second = best;
        best = appeal;
        bestAt = at;
      } else if (appeal > second) second = appeal;
    }
    for (let at = start[point]; at < end; at++) {
      const sent = damping * responsibility[at] + fresh * (weights[at] - (at === bestAt ? second : best));
      responsibility[at] = sent;
      if (sent > 0) support[items[at]] += sent;
    }
    const own = this.preference[point] - (bestAt < 0 ? second : best);
    this.ownResponsibility[point] = damping * this.ownResponsibility[point] + fresh * own;
  }
}

/** Joins each point to its most similar exemplar. A point that has no edge to one becomes one. */
function assign({ start, items, weights }: WeightedLists, isExemplar: Uint8Array): Int32Array {
  const exemplarOf = new Int32Array(isExemplar.length);
  for (let point = 0; point < isExemplar.length; point++) {
    let bestAt = -1;
    for (let at = start[point]; at < start[point + 1] && !isExemplar[point]; at++) {
      if (isExemplar[items[at]] && (bestAt < 0 || weights[at] > weights[bestAt])) bestAt = at;
    }
    if (bestAt < 0) isExemplar[point] = 1;
    exemplarOf[point] = bestAt < 0 ? point : items[bestAt];
  }
  return exemplarOf;
}

/** Marks, in each cluster, the member to which all the others are most similar. */
function centralMembers(graph: WeightedLists, preference: Float64Array, exemplarOf: Int32Array): Uint8Array {
  const clusters = indexesByLabel(exemplarOf, exemplarOf.length);
  const isCentral = new Uint8Array(exemplarOf.length);
  for (let exemplar = 0; exemplar < exemplarOf.length; exemplar++) {
    if (exemplarOf[exemplar] !== exemplar) continue;
    const members = listAt(clusters, exemplar);
    let central = exemplar;
    let highest = Number.NEGATIVE_INFINITY;
    for (const candidate of members) {
      let total = preference[candidate];
      for (const member of members) {
        if (member === candidate || total === Number.NEGATIVE_INFINITY) continue;
        const at = findInList(graph, member, candidate);
        total += at < 0 ? Number.NEGATIVE_INFINITY : graph.weights[at];
      }
      if (total > highest) [central, highest] = [candidate, total];
    }
    isCentral[central] = 1;
  }
  return isCentral;
}

/**
 * Affinity propagation (Frey and Dueck, 2007) on a sparse graph of similarities, whose lists are sorted and have no
 * loops. A point can choose only a neighbour as its exemplar, so time and memory follow the count of edges.
 */
export function affinityPropagation(
  graph: WeightedLists,
  preference: Float64Array,
  { damping, maxIterations, steadyIterations, tolerance = 0 }: PropagationSettings,
): Propagation {
  const { weights } = graph;
  if (weights.length > 0 && weights.every((weight) => weight === weights[0])) {
    // Messages cannot choose among equals. Points that would rather stand alone do, and the rest join the first.
    const standsAlone = Uint8Array.from(preference, (own) => Number(own > weights[0]));
    return { exemplarOf: assign(graph, standsAlone), outcome: 'tied', iterations: 0 };
  }
  const isExemplar = new Uint8Array(listCount(graph));
  const steadyFor = new Int32Array(isExemplar.length);
  const messages = new Messages(graph, preference, damping);
  let iterations = 0;
  let hasConverged = weights.length === 0;
  for (; iterations < maxIterations && !hasConverged; iterations++) {
    messages.iterate(isExemplar, steadyFor);
    let wavering = 0;
    for (let point = 0; point < steadyFor.length; point++) if (steadyFor[point] < steadyIterations) wavering++;
    hasConverged = wavering <= tolerance * steadyFor.length && isExemplar.includes(1);
  }
  const exemplarOf = assign(graph, centralMembers(graph, preference, assign(graph, isExemplar)));
  return { exemplarOf, outcome: hasConverged ? 'converged' : 'unsettled', iterations };
}
