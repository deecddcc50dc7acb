import { type City, publicVenues } from '../city/city.ts';
import { LocalFavourites } from '../city/local-favourites.ts';
import { Best } from '../sparse/best.ts';
import { PLACE_FEATURES, writePlaceFeatures } from './place-features.ts';
import type { PlaceSignals } from './place-signals.ts';
import { PULL_WIDTH, Pull, Taste } from './taste.ts';

const LINKED_CANDIDATES = 100;
/** Local favourites fill the list to this length. */
export const MOST_CANDIDATES = 120;
/** Brings the pull of friends to the scale of the links'. */
const FRIENDS_SCALE = 0.1;

/** Shortlists venues for one user at a time, and describes them to the ranker. */
export class PlaceCandidates {
  readonly taste: Taste;
  private readonly favourites: LocalFavourites;
  private readonly features = new Float32Array(MOST_CANDIDATES * PLACE_FEATURES);
  private readonly linked = new Best(LINKED_CANDIDATES);

  constructor(
    readonly city: City,
    readonly signals: PlaceSignals,
  ) {
    this.taste = new Taste(city, signals);
    this.favourites = new LocalFavourites(city.venues, city.venues.visitors, publicVenues(city));
  }

  /** The most visited venues around where the user in focus goes. */
  localFavourites(): readonly number[] {
    return this.favourites.around(this.taste.anchors, 0);
  }

  /** Public venues that are new to the user. */
  shortlist(user: number): Int32Array {
    const { taste, linked } = this;
    taste.focus(user);
    const { items, sums, count } = taste.pulls;
    for (let row = 1, at = PULL_WIDTH; row <= count; row++, at += PULL_WIDTH) {
      if (taste.visited.has(items[row])) continue;
      const links = sums[at + Pull.walk] + sums[at + Pull.recentWalk] + 2 * sums[at + Pull.recentSequence];
      linked.offer(items[row], links + FRIENDS_SCALE * sums[at + Pull.friends]);
    }
    const shortlist = new Set(linked.takeItems());
    for (const venue of this.localFavourites()) {
      if (shortlist.size === MOST_CANDIDATES) break;
      if (!taste.visited.has(venue)) shortlist.add(venue);
    }
    return Int32Array.from(shortlist);
  }

  /** A view that the next call spoils. `taste` must be focused on the user. */
  describe(user: number, venues: Int32Array): Float32Array {
    writePlaceFeatures(this, user, venues, this.features);
    return this.features.subarray(0, venues.length * PLACE_FEATURES);
  }
}
