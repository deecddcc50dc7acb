import { listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { SimilarUsers } from '../paper/similar-users.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { type Scored, TopK } from '../sparse/top-k.ts';
import type { PlaceSignals } from './place-signals.ts';
import { DAYS_PER_STEP, LINK_WIDTH, Link, STEP_OFFSET, VISITORS_READ } from './venue-links.ts';

/** The sums that a user's history gives to another venue. */
export const Evidence = {
  /** RP3β's walk, from all the user's venues alike. */
  walk: 0,
  recentWalk: 1,
  sequence: 2,
  recentSequence: 3,
  /** From the latest venue alone. */
  lastSequence: 4,
  /** The walk with popular starting points weighing more, as in a cosine of venues. */
  cosine: 5,
  /** The share of a venue's visitors who have been to the other, however many places they know. */
  overlap: 6,
  /** The share of RC's similar users who have been there. */
  similarUsers: 7,
  friends: 8,
  friendCount: 9,
} as const;
export const EVIDENCE_WIDTH = 10;

/** Limits that keep the cost for one user bounded. */
const SOURCES = 100;
const ANCHORS = 16;
const SIMILAR_USERS = 200;
const FRIENDS_READ = 100;
const VISITS_READ = 100;
/** At about this many visitors, a venue is taken half at its word. */
const TYPICAL_VISITORS = 30;

/** What one user's check-ins and friends say about other venues. `focus` moves it to another user. */
export class Taste {
  readonly evidence: SparseAccumulator;
  /** Check-ins by venue. */
  readonly visited: SparseAccumulator;
  /** Counts of the user's venues by category, numbered as in `categoryShare`. */
  readonly categories: SparseAccumulator;
  /** The user's venues that count most, as positions in `visits`, with weights that favour the recent. */
  sources: Scored[] = [];
  /** x, y, z and weight of the places where the user goes, weightiest first. Starts with NaN if none is known. */
  readonly anchors = new Float64Array(4 * ANCHORS);
  anchorCount = 0;
  /** x, y, z of the place where the user has checked in most. */
  haunt: Float64Array = new Float64Array(3);
  /** How many friends with check-ins stand behind the evidence. */
  friendsAsked = 0;
  private readonly similar?: SimilarUsers;
  private readonly recent = new TopK(SOURCES);

  constructor(
    private readonly city: City,
    private readonly signals: PlaceSignals,
  ) {
    this.evidence = new SparseAccumulator(city.venueCount, EVIDENCE_WIDTH);
    this.similar = signals.profiles && new SimilarUsers(signals.profiles);
    this.visited = new SparseAccumulator(city.venueCount);
    this.categories = new SparseAccumulator(signals.categoryShare.length);
  }

  /** Reads only the user's history and its links, which is enough for a first opinion. */
  glance(user: number): void {
    this.evidence.clear();
    this.readHistory(user);
    this.followLinks();
  }

  focus(user: number): void {
    this.glance(user);
    this.askSimilarUsers(user);
    this.askFriends(user);
    this.dropAnchors(user);
  }

  private readHistory(user: number): void {
    const { visits, history, venues } = this.city;
    const { topCategory } = this.signals;
    this.visited.clear();
    this.categories.clear();
    const last = history.end[user] - 1;
    for (let at = visits.start[user]; at < visits.start[user + 1]; at++) {
      this.visited.add(visits.items[at], visits.checkins[at]);
      const age = last - visits.latest[at] + (history.day[last] - history.day[visits.latest[at]]) / DAYS_PER_STEP;
      this.recent.offer(at, 1 / (STEP_OFFSET + age));
      const category = venues.category[visits.items[at]];
      if (category < 0) continue;
      this.categories.add(category, 1);
      this.categories.add(topCategory.length + topCategory[category], 1);
    }
    const ranked = this.recent.takeRanked();
    const total = ranked.reduce((sum, { score }) => sum + score, 0);
    this.sources = ranked.map(({ item, score }) => ({ item, score: score / total }));
  }

  private followLinks(): void {
    const { start, items, weights } = this.signals.links;
    const { evidence } = this;
    const { sums } = evidence;
    const even = 1 / this.sources.length;
    for (const { item: visit, score: recency } of this.sources) {
      const source = this.city.visits.items[visit];
      const visitors = this.city.venues.visitors[source];
      const last = Number(visit === this.sources[0].item);
      const cosine = even * Math.sqrt(visitors / TYPICAL_VISITORS);
      const overlap = even / (Math.min(visitors, VISITORS_READ) + TYPICAL_VISITORS);
      for (let at = start[source], end = start[source + 1]; at < end; at++) {
        const row = evidence.touch(items[at]);
        const walk = weights[at * LINK_WIDTH + Link.walk];
        const sequence = weights[at * LINK_WIDTH + Link.sequence];
        sums[row + Evidence.walk] += even * walk;
        sums[row + Evidence.recentWalk] += recency * walk;
        sums[row + Evidence.sequence] += even * sequence;
        sums[row + Evidence.recentSequence] += recency * sequence;
        sums[row + Evidence.lastSequence] += last * sequence;
        sums[row + Evidence.cosine] += cosine * walk;
        sums[row + Evidence.overlap] += overlap * weights[at * LINK_WIDTH + Link.visitors];
      }
    }
  }

  private askSimilarUsers(user: number): void {
    const { visits, venues } = this.city;
    const { evidence } = this;
    const similar = this.similar?.find(user, SIMILAR_USERS, () => true) ?? [];
    const total = similar.reduce((sum, { score }) => sum + score, 0);
    for (const { item: other, score } of similar) {
      const end = visits.start[other + 1];
      for (let at = Math.max(visits.start[other], end - VISITS_READ); at < end; at++) {
        if (!venues.isPrivate[visits.items[at]])
          evidence.sums[evidence.touch(visits.items[at]) + Evidence.similarUsers] += score / total;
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
        if (venues.isPrivate[visits.items[at]]) continue;
        const row = evidence.touch(visits.items[at]);
        evidence.sums[row + Evidence.friends] += weight;
        evidence.sums[row + Evidence.friendCount] += 1;
      }
    }
  }

  private dropAnchors(user: number): void {
    const { venues, visits, homes } = this.city;
    this.anchorCount = 0;
    this.anchors[0] = Number.NaN;
    let mostCheckins = 0;
    for (const { item: visit, score } of this.sources) {
      const venue = visits.items[visit];
      this.addAnchor(venues.points, venue, score);
      if (visits.checkins[visit] <= mostCheckins || Number.isNaN(venues.lat[venue])) continue;
      mostCheckins = visits.checkins[visit];
      this.haunt = venues.points.subarray(3 * venue, 3 * venue + 3);
    }
    if (this.anchorCount > 0) return;
    this.addAnchor(homes.points, user, 1);
    this.haunt = this.anchors;
  }

  private addAnchor(points: Float64Array, index: number, weight: number): void {
    if (this.anchorCount === ANCHORS || Number.isNaN(points[3 * index])) return;
    const at = 4 * this.anchorCount++;
    for (let axis = 0; axis < 3; axis++) this.anchors[at + axis] = points[3 * index + axis];
    this.anchors[at + 3] = weight;
  }
}
