import type { City } from '../city/city.ts';
import { roughLog } from '../ranker/rough-log.ts';
import { type PlaceSignals, VENUE_STAT_WIDTH, VenueStat } from './place-signals.ts';
import { Evidence, type Taste } from './taste.ts';

/** The features in their order, each with the weight that it has before anything is learned. */
const PRIOR = {
  // The evidence from the user's venues and friends.
  walk: 0.3,
  recentWalk: 0.2,
  sequence: 0,
  recentSequence: 0.2,
  lastSequence: 0,
  cosine: 0,
  overlap: 0,
  similarUsers: 0,
  friends: 0.2,
  friendCount: 0.2,
  // Nearness.
  sameBlock: 0.1,
  sameDistrict: 0.1,
  nearestAnchor: -0.1,
  latestAnchor: -0.1,
  haunt: 0,
  // The kind of venue.
  categoryLift: 0.2,
  topCategoryLift: 0.2,
  categoryShare: 0,
  ownInCategory: 0,
  // The venue.
  trend: 0.2,
  visitors: 0.3,
  loyalty: 0,
  visitorBreadth: 0,
  lateness: 0,
  visitorSpan: 0,
  // The user. These are the same for every venue, and decide what the others are worth.
  userBreadth: 0,
  userLoyalty: 0,
  userSpan: 0,
  userPace: 0,
  userMainstream: 0,
  userCompany: 0,
};
export const PLACE_PRIOR: readonly number[] = Object.values(PRIOR);
const PLACE_FEATURES = PLACE_PRIOR.length;

const BLOCK_KM = 0.2;
const DISTRICT_KM = 1.5;
/** Stands for a distance that is unknown. */
const UNKNOWN_KM = 5;
const TREND_DAYS = 21;
/** A user's shares of categories lean towards the city's, as if by this many more venues. */
const CATEGORY_PRIOR = 10;
/** The pace is the time that this many of the latest check-ins took. */
const PACE_CHECKINS = 4;
/** Added before taking logarithms, so that 0 lies just below the smallest amounts that matter. */
const LEAST_EVIDENCE = 1e-4;
const LEAST_VOTE = 0.01;
const LEAST_NEARNESS = 0.001;
const LEAST_SQUARED_KM = 0.01;

/** The first position in the sorted `days[from .. to]` that is not before `day`. */
function firstFrom(days: Float32Array, from: number, to: number, day: number): number {
  let low = from;
  for (let high = to; low < high; ) {
    const middle = (low + high) >>> 1;
    if (days[middle] < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Describes venues to the ranker, as the user on whom `taste` is focused sees them. */
export class PlaceFeatures {
  private readonly out: Float32Array;

  constructor(
    private readonly city: City,
    private readonly signals: PlaceSignals,
    private readonly taste: Taste,
    mostVenues: number,
  ) {
    this.out = new Float32Array(mostVenues * PLACE_FEATURES);
  }

  /** A row for each venue, in a view that the next call spoils. */
  describe(user: number, venues: Int32Array): Float32Array {
    const { out } = this;
    const { history } = this.city;
    const own = this.userStats(user);
    const today = this.taste.visited.count === 0 ? 0 : Math.fround(history.day[history.end[user] - 1]);
    let at = 0;
    for (let row = 0; row < venues.length; row++) {
      at = this.writePulls(venues[row], at);
      at = this.writeNearness(venues[row], at);
      at = this.writeCategory(this.city.venues.category[venues[row]], at);
      at = this.writeVenue(venues[row], today, at);
      for (let stat = 0; stat < own.length; stat++) out[at++] = own[stat];
    }
    return out.subarray(0, at);
  }

  private writePulls(venue: number, from: number): number {
    const { out } = this;
    const { sums } = this.taste.evidence;
    const row = this.taste.evidence.find(venue);
    let at = from;
    for (let kind = 0; kind < Evidence.similarUsers; kind++) out[at++] = roughLog(LEAST_EVIDENCE + sums[row + kind]);
    out[at++] = roughLog(LEAST_VOTE + sums[row + Evidence.similarUsers]);
    out[at++] = roughLog(LEAST_VOTE + sums[row + Evidence.friends]);
    out[at++] = roughLog(1 + sums[row + Evidence.friendCount]);
    return at;
  }

  private writeNearness(venue: number, from: number): number {
    const { out } = this;
    const { anchors, haunt } = this.taste;
    const { points } = this.city.venues;
    const x = points[3 * venue];
    const y = points[3 * venue + 1];
    const z = points[3 * venue + 2];
    const count = Number.isNaN(x) ? 0 : this.taste.anchorCount;
    let block = 0;
    let district = 0;
    let nearest = count === 0 ? UNKNOWN_KM ** 2 : Number.POSITIVE_INFINITY;
    let squared = nearest;
    // Backwards, so that `squared` ends as the distance to the weightiest anchor.
    for (let anchor = 4 * (count - 1); anchor >= 0; anchor -= 4) {
      squared = (anchors[anchor] - x) ** 2 + (anchors[anchor + 1] - y) ** 2 + (anchors[anchor + 2] - z) ** 2;
      block += anchors[anchor + 3] / (BLOCK_KM ** 2 + squared);
      district += anchors[anchor + 3] / (DISTRICT_KM ** 2 + squared);
      if (squared < nearest) nearest = squared;
    }
    const fromHaunt = count === 0 ? squared : (haunt[0] - x) ** 2 + (haunt[1] - y) ** 2 + (haunt[2] - z) ** 2;
    let at = from;
    out[at++] = roughLog(LEAST_NEARNESS + block * BLOCK_KM ** 2);
    out[at++] = roughLog(LEAST_NEARNESS + district * DISTRICT_KM ** 2);
    out[at++] = roughLog(LEAST_SQUARED_KM / 10 + nearest);
    out[at++] = roughLog(LEAST_SQUARED_KM + squared);
    out[at++] = roughLog(BLOCK_KM ** 2 + fromHaunt);
    return at;
  }

  private writeCategory(category: number, from: number): number {
    const { out } = this;
    const { categoryShare, topCategory } = this.signals;
    const isKnown = category >= 0;
    let at = from;
    out[at++] = isKnown ? this.lift(category) : 0;
    out[at++] = isKnown ? this.lift(topCategory.length + topCategory[category]) : 0;
    out[at++] = isKnown ? roughLog(categoryShare[category]) : 0;
    out[at++] = isKnown ? roughLog(1 + this.taste.categories.get(category)) : 0;
    return at;
  }

  /** How much more often the user goes to venues of this kind than the city does. */
  private lift(node: number): number {
    const usual = this.signals.categoryShare[node];
    const share =
      (this.taste.categories.get(node) + CATEGORY_PRIOR * usual) / (this.taste.visited.count + CATEGORY_PRIOR);
    return roughLog(share / usual);
  }

  private writeVenue(venue: number, today: number, from: number): number {
    const { out } = this;
    const { stats, arrivals } = this.signals;
    // What others did from the moment of the user's last check-in is the future, and stays out of the trend.
    const untilToday = firstFrom(arrivals.days, arrivals.start[venue], arrivals.start[venue + 1], today);
    const sinceLately = firstFrom(arrivals.days, arrivals.start[venue], untilToday, today - TREND_DAYS);
    let at = from;
    out[at++] = roughLog(1 + untilToday - sinceLately);
    for (let stat = 0; stat < VENUE_STAT_WIDTH; stat++) out[at++] = stats[venue * VENUE_STAT_WIDTH + stat];
    return at;
  }

  private userStats(user: number): number[] {
    const { history } = this.city;
    const venues = this.taste.visited.touched();
    const [from, end] = [history.start[user], history.end[user]];
    const daysSince = (row: number): number =>
      from < end ? history.day[end - 1] - history.day[Math.max(from, row)] : 0;
    const breadth = Math.max(1, venues.length);
    const mean = (stat: number): number =>
      venues.reduce((sum, venue) => sum + this.signals.stats[venue * VENUE_STAT_WIDTH + stat], 0) / breadth;
    return [
      Math.log(breadth),
      Math.log(Math.max(1, end - from) / breadth),
      Math.log1p(daysSince(from)),
      Math.log1p(daysSince(end - PACE_CHECKINS)),
      mean(VenueStat.visitors),
      mean(VenueStat.visitorSpan),
    ];
  }
}
