import { listCount, listLength } from '@convene/core';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { type Scored, TopK } from '../sparse/top-k.ts';
import type { LayerProfiles } from './layer-profiles.ts';

/** How many entries of the inverted index one search may read. */
const READ_BUDGET = 4000;
/** How many users beyond those asked for are compared in full. */
const SPARE_CANDIDATES = 100;

/**
 * Finds a user's most similar users without looking at everyone. It meets candidates at the user's rarest nodes,
 * which weigh most and are cheapest to read, and then compares the most promising on every layer.
 */
export class SimilarUsers {
  private readonly partial: SparseAccumulator;
  private readonly own: Float32Array;

  constructor(private readonly profiles: LayerProfiles) {
    this.partial = new SparseAccumulator(listCount(profiles.byUser));
    this.own = new Float32Array(listCount(profiles.byNode));
  }

  /** The `count` most similar among those whom `allows` accepts, best first, with their exact similarities. */
  find(user: number, count: number, allows: (other: number) => boolean): Scored[] {
    const { partial, own } = this;
    const { start, items, weights } = this.profiles.byUser;
    this.meetCandidates(user, count + SPARE_CANDIDATES);
    const promising = new TopK(count + SPARE_CANDIDATES);
    for (let row = 1; row <= partial.count; row++) {
      const other = partial.items[row];
      if (other !== user && allows(other)) promising.offer(other, partial.sums[row]);
    }
    for (let at = start[user]; at < start[user + 1]; at++) own[items[at]] = weights[at];
    const best = new TopK(count);
    for (const other of promising.takeItems()) {
      let similarity = 0;
      for (let at = start[other], end = start[other + 1]; at < end; at++) similarity += own[items[at]] * weights[at];
      if (similarity > 0) best.offer(other, similarity);
    }
    for (let at = start[user]; at < start[user + 1]; at++) own[items[at]] = 0;
    return best.takeRanked();
  }

  private meetCandidates(user: number, enough: number): void {
    const { byUser, byNode, clusterCount } = this.profiles;
    const { partial } = this;
    partial.clear();
    const entries: number[] = [];
    for (let at = byUser.start[user]; at < byUser.start[user + 1]; at++) entries.push(at);
    const isCategory = (at: number): number => Number(byUser.items[at] >= clusterCount);
    const crowd = (at: number): number => listLength(byNode, byUser.items[at]);
    let budget = READ_BUDGET;
    for (const entry of entries.sort((a, b) => isCategory(a) - isCategory(b) || crowd(a) - crowd(b))) {
      // Sharing a category alone counts for little, so those long lists are read only for want of candidates.
      if (budget <= 0 || (isCategory(entry) && partial.count > 2 * enough)) break;
      const node = byUser.items[entry];
      const weight = byUser.weights[entry];
      const stride = Math.ceil(crowd(entry) / READ_BUDGET);
      for (let at = byNode.start[node] + (user % stride), end = byNode.start[node + 1]; at < end; at += stride) {
        partial.add(byNode.items[at], weight * byNode.weights[at]);
      }
      budget -= crowd(entry);
    }
  }
}
