import { type City, publicVenues } from '../city/city.ts';
import { LocalFavourites } from '../city/local-favourites.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { TopK } from '../sparse/top-k.ts';
import { PlaceFeatures } from './place-features.ts';
import type { PlaceSignals } from './place-signals.ts';
import { EVIDENCE_WIDTH, Evidence, Taste } from './taste.ts';

/** A shortlist grows with the user's history, which gives the ranker more to go on. It exceeds any `top`. */
const FEWEST_CANDIDATES = 130;
export const MOST_CANDIDATES = 200;
const CANDIDATES_PER_VENUE_KNOWN = 1.5;
/** This many places on a shortlist are kept for local favourites. */
const FAVOURITES = 55;
/** These bring the other kinds of evidence to the scale of the walks. */
const SEQUENCE_SCALE = 2;
const FRIENDS_SCALE = 0.1;

/** Shortlists venues for one user at a time, and describes them to the ranker. */
export class PlaceCandidates {
  readonly taste: Taste;
  private readonly features: PlaceFeatures;
  private readonly favourites: LocalFavourites;
  private readonly chosen: SparseAccumulator;

  constructor(city: City, signals: PlaceSignals) {
    this.taste = new Taste(city, signals);
    this.features = new PlaceFeatures(city, signals, this.taste, MOST_CANDIDATES);
    this.favourites = new LocalFavourites(city.venues, city.venues.visitors, publicVenues(city));
    this.chosen = new SparseAccumulator(city.venueCount);
  }

  /** Focuses on the user, and gives public venues that are new to them, in a view that the next call spoils. */
  shortlist(user: number): Int32Array {
    const { taste, chosen } = this;
    taste.focus(user);
    const length = Math.min(
      MOST_CANDIDATES,
      FEWEST_CANDIDATES + Math.floor(CANDIDATES_PER_VENUE_KNOWN * taste.visited.count),
    );
    const linked = new TopK(length - FAVOURITES);
    const { items, sums, count } = taste.evidence;
    for (let row = 1, at = EVIDENCE_WIDTH; row <= count; row++, at += EVIDENCE_WIDTH) {
      if (taste.visited.has(items[row])) continue;
      const links =
        sums[at + Evidence.walk] + sums[at + Evidence.recentWalk] + SEQUENCE_SCALE * sums[at + Evidence.recentSequence];
      linked.offer(items[row], links + FRIENDS_SCALE * sums[at + Evidence.friends]);
    }
    chosen.clear();
    for (const venue of linked.takeItems()) chosen.touch(venue);
    for (const venue of this.localFavourites()) {
      if (chosen.count === length) break;
      if (!taste.visited.has(venue)) chosen.touch(venue);
    }
    return chosen.touched();
  }

  /** The most visited venues around where the user in focus goes. */
  localFavourites(): readonly number[] {
    return this.favourites.around(this.taste.anchors, 0);
  }

  /** `taste` must be focused on the user. */
  describe(user: number, venues: Int32Array): Float32Array {
    return this.features.describe(user, venues);
  }
}
