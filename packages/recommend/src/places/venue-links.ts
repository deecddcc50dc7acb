import { listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { TopK } from '../sparse/top-k.ts';
import { type InvertedLists, type WeightedLists, WeightedListsBuilder } from '../sparse/weighted-lists.ts';
import { DAYS_PER_STEP, STEP_OFFSET } from './recency.ts';

/** The weights of a link from one venue to another. */
export const Link = {
  /** The chance that a random walk from the venue, by way of a visitor, ends at the other. */
  walk: 0,
  /** The same, with more weight on venues that the visitor found shortly before or after this one. */
  sequence: 1,
  /** How many users have been to both. Of thousands of visitors, only those read are counted. */
  visitors: 2,
} as const;
export const LINK_WIDTH = 3;

const LINKS_PER_VENUE = 200;
/** Limits that keep the cost linear, though one venue has every user or one user has every venue. */
const VISITORS_READ = 2000;
const VISITS_EITHER_SIDE = 60;
/** RP3β's penalty on popular targets, used here to choose which links to keep. */
const POPULARITY_PENALTY = 0.2;
/** Keeps a venue with few visitors from speaking with full confidence. */
const SHRINKAGE = 15;
/** What a visitor found before a venue says less than what they found next. */
const EARLIER_SHARE = 0.5;

/** For each venue, the targets that its visitors most often go to as well, sorted by number. */
export function venueLinks({ visits, venues, history, venueCount }: City, visitorsOf: InvertedLists): WeightedLists {
  const links = new WeightedListsBuilder(venueCount * LINKS_PER_VENUE, LINK_WIDTH);
  const tally = new SparseAccumulator(venueCount, LINK_WIDTH);
  const { sums } = tally;
  const best = new TopK(LINKS_PER_VENUE);
  const penalty = Float32Array.from(venues.visitors, (visitors) => visitors ** -POPULARITY_PENALTY);
  for (let venue = 0; venue < venueCount; venue++) {
    const stride = Math.ceil(listLength(visitorsOf, venue) / VISITORS_READ);
    for (let entry = visitorsOf.start[venue]; entry < visitorsOf.start[venue + 1]; entry += stride) {
      const user = visitorsOf.items[entry];
      const here = visitorsOf.source[entry];
      const day = history.day[visits.first[here]];
      const share = stride / (venues.visitors[venue] + SHRINKAGE);
      const step = share / Math.sqrt(listLength(visits, user));
      const end = Math.min(visits.start[user + 1], here + VISITS_EITHER_SIDE + 1);
      for (let at = Math.max(visits.start[user], here - VISITS_EITHER_SIDE); at < end; at++) {
        if (at === here || !venues.isTarget[visits.items[at]]) continue;
        const row = tally.touch(visits.items[at]);
        const apart = Math.abs(at - here) + Math.abs(history.day[visits.first[at]] - day) / DAYS_PER_STEP;
        sums[row + Link.walk] += step;
        sums[row + Link.sequence] += (at > here ? share : share * EARLIER_SHARE) / (STEP_OFFSET + apart);
        sums[row + Link.visitors] += 1;
      }
    }
    for (let row = 1; row <= tally.count; row++) {
      const strength = sums[row * LINK_WIDTH + Link.walk] + sums[row * LINK_WIDTH + Link.sequence];
      best.offer(tally.items[row], strength * penalty[tally.items[row]]);
    }
    for (const other of best.takeItems().sort()) links.add(other, sums, tally.find(other));
    links.endList();
    tally.clear();
  }
  return links.build();
}
