import { listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { type Scored, TopK } from '../sparse/top-k.ts';
import { Haunts } from './haunts.ts';
import type { PlaceSignals } from './place-signals.ts';
import { recencyOf } from './recency.ts';
import { LINK_WIDTH, Link } from './venue-links.ts';

/** The sums that a user's history gives to another venue. */
export const Evidence = {
  /** A random walk along the links, from all the user's venues alike. */
  walk: 0,
  recentWalk: 1,
  sequence: 2,
  recentSequence: 3,
  friends: 4,
  friendCount: 5,
} as const;
export const EVIDENCE_WIDTH = 6;

/** Limits that keep the cost for one user bounded. */
const SOURCES = 100;
const FRIENDS_READ = 100;
const VISITS_READ = 100;
/** A user's shares of categories lean towards the city's, as if by this many more venues. */
const CATEGORY_PRIOR = 10;

/** What one user's check-ins and friends say about other venues. `focus` moves it to another user. */
export class Taste {
  readonly evidence: SparseAccumulator;
  /** Check-ins by venue. */
  readonly visited: SparseAccumulator;
  /** Counts of the user's venues by category, numbered as in `categoryShare`. */
  readonly categories: SparseAccumulator;
  /** The same by the weights of the sources. */
  readonly recentCategories: SparseAccumulator;
  /** The user's venues that count most, as positions in `visits`, with weights that favour the recent. */
  sources: Scored[] = [];
  readonly haunts: Haunts;
  /** How many friends with check-ins stand behind the evidence. */
  friendsAsked = 0;
  private readonly recent = new TopK(SOURCES);

  constructor(
    private readonly city: City,
    private readonly signals: PlaceSignals,
  ) {
    this.evidence = new SparseAccumulator(city.venueCount, EVIDENCE_WIDTH);
    this.haunts = new Haunts(city);
    this.visited = new SparseAccumulator(city.venueCount);
    this.categories = new SparseAccumulator(signals.categoryShare.length);
    this.recentCategories = new SparseAccumulator(signals.categoryShare.length);
  }

  /** With `only`, the links give evidence for no other venues. */
  focus(user: number, only?: Int32Array): void {
    this.readHistory(user);
    this.evidence.clear();
    for (const venue of only ?? []) this.evidence.touch(venue);
    this.followLinks(only !== undefined);
    this.askFriends(user);
    this.haunts.focus(user, this.sources);
    this.categories.clear();
    this.recentCategories.clear();
    for (const venue of this.visited.touched()) this.countKind(this.categories, venue, 1);
    for (const { item, score } of this.sources)
      this.countKind(this.recentCategories, this.city.visits.items[item], score);
  }

  /** How much more often the user goes to venues of this kind than the city does. */
  liftOf(node: number): number {
    const usual = this.signals.categoryShare[node];
    return (this.categories.get(node) / usual + CATEGORY_PRIOR) / (this.visited.count + CATEGORY_PRIOR);
  }

  private countKind(counts: SparseAccumulator, venue: number, amount: number): void {
    const { topCategory } = this.signals;
    const category = this.city.venues.category[venue];
    if (category < 0) return;
    counts.add(category, amount);
    counts.add(topCategory.length + topCategory[category], amount);
  }

  /** Sets only `visited` and `sources`. */
  readHistory(user: number): void {
    const { visits } = this.city;
    this.visited.clear();
    for (let at = visits.start[user]; at < visits.start[user + 1]; at++) {
      this.visited.add(visits.items[at], visits.checkins[at]);
      this.recent.offer(at, recencyOf(this.city, user, at));
    }
    const ranked = this.recent.takeRanked();
    const total = ranked.reduce((sum, { score }) => sum + score, 0);
    this.sources = ranked.map(({ item, score }) => ({ item, score: score / total }));
  }

  private followLinks(onlyTouched: boolean): void {
    const { start, items, weights } = this.signals.links;
    const { evidence } = this;
    const { sums } = evidence;
    const even = 1 / this.sources.length;
    for (const { item: visit, score: recency } of this.sources) {
      const source = this.city.visits.items[visit];
      for (let at = start[source], end = start[source + 1]; at < end; at++) {
        if (onlyTouched && !evidence.has(items[at])) continue;
        const row = evidence.touch(items[at]);
        const walk = weights[at * LINK_WIDTH + Link.walk];
        const sequence = weights[at * LINK_WIDTH + Link.sequence];
        sums[row + Evidence.walk] += even * walk;
        sums[row + Evidence.recentWalk] += recency * walk;
        sums[row + Evidence.sequence] += even * sequence;
        sums[row + Evidence.recentSequence] += recency * sequence;
      }
    }
  }

  /** A friend counts for more the more of their venues the user shares. */
  private askFriends(user: number): void {
    const { friends, visits, venues, userCount } = this.city;
    const { evidence, visited } = this;
    this.friendsAsked = 0;
    const stride = Math.ceil(listLength(friends, user) / FRIENDS_READ);
    for (let entry = friends.start[user]; entry < friends.start[user + 1]; entry += stride) {
      const friend = friends.items[entry];
      if (friend >= userCount) break;
      const end = visits.start[friend + 1];
      const from = Math.max(visits.start[friend], end - VISITS_READ);
      if (from < end) this.friendsAsked++;
      let shared = 0;
      for (let at = from; at < end; at++) if (visited.has(visits.items[at])) shared++;
      const weight = ((0.5 + shared) / Math.sqrt((end - from + 2) * (visited.count + 2))) ** 2;
      for (let at = from; at < end; at++) {
        if (!venues.isTarget[visits.items[at]]) continue;
        const row = evidence.touch(visits.items[at]);
        evidence.sums[row + Evidence.friends] += weight;
        evidence.sums[row + Evidence.friendCount] += 1;
      }
    }
  }
}
