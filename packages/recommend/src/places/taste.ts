import { listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { Best } from '../sparse/best.ts';
import { Tally } from '../sparse/tally.ts';
import type { PlaceSignals } from './place-signals.ts';
import { LINK_WIDTH, Link } from './venue-links.ts';

/** The sums that a user's history gives to another venue. */
export const Pull = { walk: 0, recentWalk: 1, sequence: 2, recentSequence: 3, friends: 4, friendCount: 5 } as const;
export const PULL_WIDTH = 6;

/** Limits that keep the cost for one user bounded. */
const SOURCES = 100;
export const ANCHORS = 16;
const FRIENDS_READ = 100;
const VISITS_OF_A_FRIEND = 100;

/** What one user's check-ins and friends say about other venues. `focus` moves it to another user. */
export class Taste {
  readonly pulls: Tally;
  /** Check-ins by venue. */
  readonly visited: Tally;
  /** Shares of the user's venues, numbered as in `categoryShare`. */
  readonly categories: Tally;
  /** The user's venues that count most, as positions in `visits`, with weights that favour the recent. */
  sources: { readonly item: number; readonly score: number }[] = [];
  /** x, y, z and weight of the places where the user goes, weightiest first. Starts with NaN if none is known. */
  readonly anchors = new Float64Array(4 * ANCHORS);
  anchorCount = 0;
  private readonly recent = new Best(SOURCES);

  constructor(
    private readonly city: City,
    private readonly signals: PlaceSignals,
  ) {
    this.pulls = new Tally(city.venueCount, PULL_WIDTH);
    this.visited = new Tally(city.venueCount);
    this.categories = new Tally(signals.categoryShare.length);
  }

  focus(user: number): void {
    this.pulls.clear();
    this.readHistory(user);
    this.followLinks();
    this.askFriends(user);
    this.dropAnchors(user);
  }

  private readHistory(user: number): void {
    const { visits, history, venues } = this.city;
    const { topCategory } = this.signals;
    this.visited.clear();
    this.categories.clear();
    const last = history.end[user] - 1;
    const share = 1 / listLength(visits, user);
    for (let at = visits.start[user]; at < visits.start[user + 1]; at++) {
      this.visited.add(visits.items[at], visits.checkins[at]);
      const age = last - visits.latest[at] + 0.2 * (history.day[last] - history.day[visits.latest[at]]);
      this.recent.offer(at, 1 / (2 + age));
      const category = venues.category[visits.items[at]];
      if (category < 0) continue;
      this.categories.add(category, share);
      this.categories.add(topCategory.length + topCategory[category], share);
    }
    const ranked = this.recent.takeRanked();
    const total = ranked.reduce((sum, { score }) => sum + score, 0);
    this.sources = ranked.map(({ item, score }) => ({ item, score: score / total }));
  }

  private followLinks(): void {
    const { start, items, weights } = this.signals.links;
    const { pulls } = this;
    const { sums } = pulls;
    const even = 1 / this.sources.length;
    for (const { item: visit, score: recency } of this.sources) {
      const source = this.city.visits.items[visit];
      for (let at = start[source], end = start[source + 1]; at < end; at++) {
        const row = pulls.touch(items[at]);
        const walk = weights[at * LINK_WIDTH + Link.walk];
        const sequence = weights[at * LINK_WIDTH + Link.sequence];
        sums[row + Pull.walk] += even * walk;
        sums[row + Pull.recentWalk] += recency * walk;
        sums[row + Pull.sequence] += even * sequence;
        sums[row + Pull.recentSequence] += recency * sequence;
      }
    }
  }

  /** A friend counts for more the more of their venues the user shares. */
  private askFriends(user: number): void {
    const { friends, visits, venues, userCount } = this.city;
    const { pulls, visited } = this;
    const stride = Math.ceil(listLength(friends, user) / FRIENDS_READ);
    for (let entry = friends.start[user]; entry < friends.start[user + 1]; entry += stride) {
      const friend = friends.items[entry];
      if (friend >= userCount) break;
      const end = visits.start[friend + 1];
      const from = Math.max(visits.start[friend], end - VISITS_OF_A_FRIEND);
      let shared = 0;
      for (let at = from; at < end; at++) if (visited.has(visits.items[at])) shared++;
      const weight = ((0.5 + shared) / Math.sqrt((end - from + 2) * (visited.count + 2))) ** 2;
      for (let at = from; at < end; at++) {
        if (venues.isPrivate[visits.items[at]]) continue;
        const row = pulls.touch(visits.items[at]);
        pulls.sums[row + Pull.friends] += weight;
        pulls.sums[row + Pull.friendCount] += 1;
      }
    }
  }

  private dropAnchors(user: number): void {
    const { venues, visits, homes } = this.city;
    this.anchorCount = 0;
    this.anchors[0] = Number.NaN;
    for (const { item, score } of this.sources) this.addAnchor(venues.points, visits.items[item], score);
    if (this.anchorCount === 0) this.addAnchor(homes.points, user, 1);
  }

  private addAnchor(points: Float64Array, index: number, weight: number): void {
    if (this.anchorCount === ANCHORS || Number.isNaN(points[3 * index])) return;
    const at = 4 * this.anchorCount++;
    for (let axis = 0; axis < 3; axis++) this.anchors[at + axis] = points[3 * index + axis];
    this.anchors[at + 3] = weight;
  }
}
