import { listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { firstFrom } from './arrivals.ts';
import { EASE_RANK } from './ease.ts';
import type { PlaceSignals } from './place-signals.ts';
import { recencyOf } from './recency.ts';

/** Models that need no training examples. Each is a vote among the users who share a venue with the one in focus. */
export const Plain = {
  ease: 0,
  /** EASE, with the user's recent venues weighing more. */
  recentEase: 1,
  /** RP3β (Paudel et al., 2016): a walk from the user's venues by way of a visitor, with a penalty on popular ends. */
  rp3beta: 2,
  /** By the squared cosine between two users' venues, in which the uncommon ones count most. */
  neighbours: 3,
  /** The same for venues where the two were at one time, as people who go out together do. */
  companions: 4,
} as const;
const PLAIN_WIDTH = 5;

const RP3_BETA = 0.2;
/** Two check-ins this many days apart, or less, may have been made together. */
const TOGETHER_DAYS = 0.1;
/** These keep users with two or three venues from looking like twins. */
const RARITY_SHRINKAGE = 0.3;
const BREADTH_SHRINKAGE = 3;

/** Scores venues for one user at a time. `focus` moves it to another user. */
export class PlainModels {
  /** For each other user, the weight of their vote in each model. */
  private readonly votes: SparseAccumulator;
  private readonly projection = new Float64Array(2 * EASE_RANK);
  private readonly scores = new Float64Array(PLAIN_WIDTH);
  private readonly penalty: Float32Array;
  /** For each user, side by side: 1 over their breadth, over the sum of their venues' rarities, and over the shrunk breadth. */
  private readonly norms: Float32Array;
  /** For each user, the stamp of the last venue at which they were met, so that each venue counts once. */
  private readonly metAt: Float64Array;
  private stamp = 0;
  private region = -1;
  private user = -1;

  constructor(
    private readonly city: City,
    private readonly signals: PlaceSignals,
  ) {
    const { visits, venues, userCount } = city;
    this.votes = new SparseAccumulator(userCount, PLAIN_WIDTH);
    this.metAt = new Float64Array(userCount);
    this.penalty = Float32Array.from(venues.visitors, (visitors) => Math.max(1, visitors) ** -RP3_BETA);
    this.norms = new Float32Array(3 * userCount);
    for (let user = 0; user < userCount; user++) {
      let rarity = RARITY_SHRINKAGE;
      for (let at = visits.start[user]; at < visits.start[user + 1]; at++) rarity += this.rarityOf(visits.items[at]);
      const breadth = listLength(visits, user);
      this.norms.set([1 / breadth, 1 / rarity, 1 / (breadth + BREADTH_SHRINKAGE)], 3 * user);
    }
  }

  focus(user: number): void {
    const { visits } = this.city;
    const { votes, norms } = this;
    const { sums, items } = votes;
    votes.clear();
    this.user = user;
    this.region = -1;
    for (let visit = visits.start[user]; visit < visits.start[user + 1]; visit++) {
      this.meetVisitors(visit);
      this.meetCompanions(visit);
    }
    const ownRarity = norms[3 * user + 1];
    const ownBreadth = norms[3 * user + 2];
    for (let row = 1, at = PLAIN_WIDTH; row <= votes.count; row++, at += PLAIN_WIDTH) {
      const theirs = 3 * items[row];
      sums[at + Plain.rp3beta] *= norms[theirs];
      sums[at + Plain.neighbours] *= sums[at + Plain.neighbours] * ownRarity * norms[theirs + 1];
      sums[at + Plain.companions] *= sums[at + Plain.companions] * ownBreadth * norms[theirs + 2];
    }
  }

  /** Of a venue that is new to the user. By `Plain`, in an array that the next call spoils. */
  score(venue: number): Float64Array {
    const { scores, projection, votes } = this;
    const { arrivals, ease } = this.signals;
    const { start, items } = arrivals;
    const { sums } = votes;

    let common = 0;
    let recent = 0;
    let walk = 0;
    let neighbours = 0;
    let companions = 0;
    for (let at = start[venue], end = start[venue + 1]; at < end; at++) {
      const row = votes.find(items[at]);
      common += sums[row + Plain.ease];
      recent += sums[row + Plain.recentEase];
      walk += sums[row + Plain.rp3beta];
      neighbours += sums[row + Plain.neighbours];
      companions += sums[row + Plain.companions];
    }
    if (arrivals.regionOf[venue] !== this.region) this.project(arrivals.regionOf[venue]);
    for (let column = 0; column < EASE_RANK; column++) {
      common -= ease.factors[venue * EASE_RANK + column] * projection[column];
      recent -= ease.factors[venue * EASE_RANK + column] * projection[EASE_RANK + column];
    }
    scores[Plain.ease] = ease.scale[venue] * common;
    scores[Plain.recentEase] = ease.scale[venue] * recent;
    scores[Plain.rp3beta] = this.penalty[venue] * walk;
    scores[Plain.neighbours] = neighbours;
    scores[Plain.companions] = companions;
    return scores;
  }

  private rarityOf(venue: number): number {
    return 1 / (2 + this.city.venues.visitors[venue]);
  }

  private recentWeight(visit: number): number {
    return Math.sqrt(recencyOf(this.city, this.user, visit));
  }

  private meetVisitors(visit: number): void {
    const { visits } = this.city;
    const { start, items } = this.signals.arrivals;
    const { votes } = this;
    const { sums } = votes;
    const venue = visits.items[visit];
    const recency = this.recentWeight(visit);
    const step = 1 / (listLength(visits, this.user) * (start[venue + 1] - start[venue]));
    const rarity = this.rarityOf(venue);
    for (let at = start[venue], end = start[venue + 1]; at < end; at++) {
      const row = votes.touch(items[at]);
      sums[row + Plain.ease] += 1;
      sums[row + Plain.recentEase] += recency;
      sums[row + Plain.rp3beta] += step;
      sums[row + Plain.neighbours] += rarity;
    }
  }

  /** One of a crowd counts for less. Whoever came after the user's last check-in lies in the future. */
  private meetCompanions(visit: number): void {
    const { visits, history } = this.city;
    const { start, items, days } = this.signals.comings ?? this.signals.arrivals;
    const { votes, user, metAt } = this;
    const venue = visits.items[visit];
    const today = Math.fround(history.day[history.end[user] - 1]);
    const stamp = ++this.stamp;
    const end = start[venue + 1];
    for (let own = start[venue], next = own; own < end; own++) {
      if (items[own] !== user) continue;
      const from = firstFrom(days, start[venue], own, days[own] - TOGETHER_DAYS);
      const latest = Math.min(days[own] + TOGETHER_DAYS, today);
      const unread = Math.max(next, from);
      next = unread;
      while (next < end && days[next] <= latest) next++;
      for (let at = unread; at < next; at++) {
        if (metAt[items[at]] !== stamp)
          votes.sums[votes.touch(items[at]) + Plain.companions] += 1 / Math.sqrt(next - from);
        metAt[items[at]] = stamp;
      }
    }
  }

  /** Sums the factors of the user's venues in one region. */
  private project(region: number): void {
    const { visits } = this.city;
    const { arrivals, ease } = this.signals;
    const { projection, user } = this;
    this.region = region;
    projection.fill(0);
    for (let visit = visits.start[user]; visit < visits.start[user + 1]; visit++) {
      const venue = visits.items[visit];
      if (arrivals.regionOf[venue] !== region) continue;
      const recency = this.recentWeight(visit);
      for (let column = 0; column < EASE_RANK; column++) {
        projection[column] += ease.factors[venue * EASE_RANK + column];
        projection[EASE_RANK + column] += recency * ease.factors[venue * EASE_RANK + column];
      }
    }
  }
}
