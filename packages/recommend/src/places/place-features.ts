import type { City } from '../city/city.ts';
import { roughLog } from '../ranker/rough-log.ts';
import { firstFrom } from './arrivals.ts';
import { NEARNESS_WIDTH } from './haunts.ts';
import { type PlaceSignals, VENUE_STAT_WIDTH, VenueStat } from './place-signals.ts';
import { Plain, type PlainModels } from './plain-models.ts';
import { Evidence, type Taste } from './taste.ts';

/** The features in their order, each with the weight that it has before anything is learned. */
const PRIOR = {
  // The plain models.
  ease: 0.2,
  recentEase: 0.2,
  rp3beta: 0.1,
  neighbours: 0,
  companions: 0,
  // The evidence from the user's venues and friends.
  walk: 0.1,
  recentWalk: 0.1,
  sequence: 0,
  recentSequence: 0.2,
  friends: 0.2,
  friendCount: 0.2,
  // Nearness.
  sameBlock: 0.1,
  sameDistrict: 0.1,
  nearFrequent: 0.1,
  nearOutings: 0,
  nearUncommon: 0,
  nearestAnchor: -0.1,
  latestAnchor: -0.1,
  mainAnchor: 0,
  // The kind of venue.
  categoryLift: 0.2,
  topCategoryLift: 0.2,
  categoryShare: 0,
  ownInCategory: 0,
  recentInCategory: 0,
  recentInTopCategory: 0,
  // The venue.
  trend: 0.2,
  lull: 0,
  visitors: 0.3,
  loyalty: 0,
  visitorBreadth: 0,
  lateness: 0,
  visitorSpan: 0,
  catchment: 0,
  blockBustle: 0,
  districtBustle: 0,
  burst: 0,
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

function only(weights: Partial<typeof PRIOR>): number[] {
  return (Object.keys(PRIOR) as (keyof typeof PRIOR)[]).map((name) => weights[name] ?? 0);
}

/** What the ranker is measured against in each run, and mixed with where that does better. */
export const PLAIN_MODELS = {
  ease: only({ ease: 1.3 }),
  rp3beta: only({ rp3beta: 1 }),
  recentEaseNearby: only({ recentEase: 1.3, sameDistrict: 0.35 }),
};

const TREND_DAYS = 21;
/** The lull is the time since a venue's last new visitor. This stands for it where there has been none. */
const ENDLESS_LULL_DAYS = 300;
/** The pace is the time that this many of the latest check-ins took. */
const PACE_CHECKINS = 4;
/** Added before taking logarithms, so that 0 lies just below the smallest amounts that matter. */
const LEAST_EVIDENCE = 1e-4;
const LEAST_COSINE = 1e-3;
const LEAST_VOTE = 0.01;
const LEAST_SHARE = 0.03;
const LEAST_EASE = 0.01;
const LEAST_DAYS = 0.1;

/** EASE may speak against a venue. */
function signedLog(value: number): number {
  return value < 0 ? -roughLog(1 - value) : roughLog(1 + value);
}

/** Describes venues to the ranker, as the user on whom `taste` and `plain` are focused sees them. */
export class PlaceFeatures {
  private out = new Float32Array(0);

  constructor(
    private readonly city: City,
    private readonly signals: PlaceSignals,
    private readonly taste: Taste,
    private readonly plain: PlainModels,
  ) {}

  /** A row for each venue, in a view that the next call spoils. */
  describe(user: number, venues: Int32Array): Float32Array {
    if (this.out.length < venues.length * PLACE_FEATURES) this.out = new Float32Array(venues.length * PLACE_FEATURES);
    const { out } = this;
    const { history } = this.city;
    const own = this.userStats(user);
    const today = this.taste.visited.count === 0 ? 0 : Math.fround(history.day[history.end[user] - 1]);
    let at = 0;
    for (let row = 0; row < venues.length; row++) {
      at = this.writePlain(venues[row], at);
      at = this.writePulls(venues[row], at);
      this.taste.haunts.writeNearness(venues[row], out, at);
      at = this.writeCategory(this.city.venues.category[venues[row]], at + NEARNESS_WIDTH);
      at = this.writeVenue(venues[row], today, at);
      for (let stat = 0; stat < own.length; stat++) out[at++] = own[stat];
    }
    return out.subarray(0, at);
  }

  private writePlain(venue: number, from: number): number {
    const { out } = this;
    const scores = this.plain.score(venue);
    let at = from;
    out[at++] = signedLog(scores[Plain.ease] / LEAST_EASE);
    out[at++] = signedLog(scores[Plain.recentEase] / LEAST_EASE);
    out[at++] = roughLog(LEAST_EVIDENCE / 10 + scores[Plain.rp3beta]);
    out[at++] = roughLog(LEAST_COSINE + scores[Plain.neighbours]);
    out[at++] = roughLog(LEAST_COSINE + scores[Plain.companions]);
    return at;
  }

  private writePulls(venue: number, from: number): number {
    const { out } = this;
    const { sums } = this.taste.evidence;
    const row = this.taste.evidence.find(venue);
    let at = from;
    for (let kind = 0; kind < Evidence.friends; kind++) out[at++] = roughLog(LEAST_EVIDENCE + sums[row + kind]);
    out[at++] = roughLog(LEAST_VOTE + sums[row + Evidence.friends]);
    out[at++] = roughLog(1 + sums[row + Evidence.friendCount]);
    return at;
  }

  private writeCategory(category: number, from: number): number {
    const { out, taste } = this;
    const { categoryShare, topCategory } = this.signals;
    const isKnown = category >= 0;
    const top = isKnown ? topCategory.length + topCategory[category] : -1;
    let at = from;
    out[at++] = isKnown ? roughLog(taste.liftOf(category)) : 0;
    out[at++] = isKnown ? roughLog(taste.liftOf(top)) : 0;
    out[at++] = isKnown ? roughLog(categoryShare[category]) : 0;
    out[at++] = isKnown ? roughLog(1 + taste.categories.get(category)) : 0;
    out[at++] = roughLog(LEAST_SHARE + (isKnown ? taste.recentCategories.get(category) : 0));
    out[at++] = roughLog(LEAST_SHARE + (isKnown ? taste.recentCategories.get(top) : 0));
    return at;
  }

  private writeVenue(venue: number, today: number, from: number): number {
    const { out } = this;
    const { stats, arrivals } = this.signals;
    // What others did from the moment of the user's last check-in is the future, and stays out of the trend.
    const untilToday = firstFrom(arrivals.days, arrivals.start[venue], arrivals.start[venue + 1], today);
    const sinceLately = firstFrom(arrivals.days, arrivals.start[venue], untilToday, today - TREND_DAYS);
    const lull = untilToday > arrivals.start[venue] ? today - arrivals.days[untilToday - 1] : ENDLESS_LULL_DAYS;
    let at = from;
    out[at++] = roughLog(1 + untilToday - sinceLately);
    out[at++] = roughLog(LEAST_DAYS + lull);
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
