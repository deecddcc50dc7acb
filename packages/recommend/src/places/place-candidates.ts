import { type City, wantedVenues } from '../city/city.ts';
import { LocalFavourites } from '../city/local-favourites.ts';
import { squaredGap } from '../city/positions.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { TopK } from '../sparse/top-k.ts';
import { PlaceFeatures } from './place-features.ts';
import { isSmall, type PlaceSignals } from './place-signals.ts';
import { PlainModels } from './plain-models.ts';
import { EVIDENCE_WIDTH, Evidence, Taste } from './taste.ts';

/** How many venues each source gives to a shortlist. Together they exceed any `top`. */
const QUOTAS = { linked: 70, nearby: 25, favourites: 25 };
const SMALL_CITY_QUOTAS = { linked: 150, nearby: 50, favourites: 40 };
/** The linked ones grow with the user's history, which gives the ranker more to go on, to at most twice as many. */
const LINKED_PER_VENUE_KNOWN = 1.5;
/** These bring the other kinds of evidence to the scale of the walks. */
const SEQUENCE_SCALE = 2;
const FRIENDS_SCALE = 0.1;
/** Nearby venues are sought around this many of the user's latest. A large city has enough of them closer by. */
const NEARBY_KM = 0.4;
const SMALL_CITY_NEARBY_KM = 1;
const NEARBY_SOURCES = 8;
const KEPT_NEAR_EACH = 60;
const SURROUNDINGS_KEPT = 30_000;
const NEXT_DOOR_KM = 0.22;

/** Shortlists venues for one user at a time, and describes them to the ranker. */
export class PlaceCandidates {
  readonly taste: Taste;
  private readonly plain: PlainModels;
  private readonly features: PlaceFeatures;
  private readonly favourites: LocalFavourites;
  private readonly chosen: SparseAccumulator;
  private readonly nearby: SparseAccumulator;
  private readonly surroundings = new Map<number, { venues: Int32Array; pulls: Float32Array }>();

  constructor(
    private readonly city: City,
    signals: PlaceSignals,
  ) {
    this.taste = new Taste(city, signals);
    this.plain = new PlainModels(city, signals);
    this.features = new PlaceFeatures(city, signals, this.taste, this.plain);
    this.favourites = new LocalFavourites(city.venues, city.venues.visitors, wantedVenues(city));
    this.chosen = new SparseAccumulator(city.venueCount);
    this.nearby = new SparseAccumulator(city.venueCount);
  }

  /** It is quicker if it is told the only venues that will be described. */
  focus(user: number, only?: Int32Array): void {
    this.taste.focus(user, only);
    this.plain.focus(user);
  }

  /** Focuses on the user, and gives wanted venues that are new to them, in a view that the next call spoils. */
  shortlist(user: number): Int32Array {
    const { taste, chosen } = this;
    const { linked, nearby, favourites } = isSmall(this.city) ? SMALL_CITY_QUOTAS : QUOTAS;
    this.focus(user);
    const more = Math.min(linked, Math.floor(LINKED_PER_VENUE_KNOWN * taste.visited.count));
    chosen.clear();
    this.chooseLinked(linked + more);
    this.chooseNearby(nearby);
    for (const venue of this.localFavourites()) {
      if (chosen.count === linked + more + nearby + favourites) break;
      if (!taste.visited.has(venue)) chosen.touch(venue);
    }
    return chosen.touched();
  }

  /** The most visited venues around where the user in focus goes. */
  localFavourites(): readonly number[] {
    return this.favourites.around(this.taste.haunts.anchors, 0);
  }

  /** The user must be in focus. */
  describe(user: number, venues: Int32Array): Float32Array {
    return this.features.describe(user, venues);
  }

  private chooseLinked(count: number): void {
    const { evidence, visited } = this.taste;
    const { items, sums } = evidence;
    const best = new TopK(count);
    for (let row = 1, at = EVIDENCE_WIDTH; row <= evidence.count; row++, at += EVIDENCE_WIDTH) {
      if (visited.has(items[row]) || !this.city.venues.isWanted[items[row]]) continue;
      const links =
        sums[at + Evidence.walk] + sums[at + Evidence.recentWalk] + SEQUENCE_SCALE * sums[at + Evidence.recentSequence];
      best.offer(items[row], links + FRIENDS_SCALE * sums[at + Evidence.friends]);
    }
    for (const venue of best.takeItems()) this.chosen.touch(venue);
  }

  private chooseNearby(count: number): void {
    const { nearby, chosen, taste } = this;
    nearby.clear();
    for (const { item: visit, score } of taste.sources.slice(0, NEARBY_SOURCES)) {
      const { venues, pulls } = this.around(this.city.visits.items[visit]);
      for (let at = 0; at < venues.length; at++) nearby.add(venues[at], score * pulls[at]);
    }
    const best = new TopK(count);
    for (const venue of nearby.touched()) {
      if (!chosen.has(venue) && !taste.visited.has(venue)) best.offer(venue, nearby.get(venue));
    }
    for (const venue of best.takeItems()) chosen.touch(venue);
  }

  /** The wanted venues near one venue, with a pull that grows with their nearness and their visitors. */
  private around(centre: number): { venues: Int32Array; pulls: Float32Array } {
    const known = this.surroundings.get(centre);
    if (known) return known;
    const { venues } = this.city;
    const pullOf = (venue: number): number =>
      Math.sqrt(venues.visitors[venue]) / (NEXT_DOOR_KM ** 2 + squaredGap(venues.points, centre, venues.points, venue));
    const best = new TopK(KEPT_NEAR_EACH);
    const km = isSmall(this.city) ? SMALL_CITY_NEARBY_KM : NEARBY_KM;
    const near = Number.isNaN(venues.lat[centre]) ? [] : this.favourites.index.within(venues, centre, km);
    for (const venue of near) best.offer(venue, pullOf(venue));
    const kept = best.takeItems();
    const found = { venues: kept, pulls: new Float32Array(kept.length).map((_, at) => pullOf(kept[at])) };
    if (this.surroundings.size === SURROUNDINGS_KEPT) this.surroundings.clear();
    this.surroundings.set(centre, found);
    return found;
  }
}
