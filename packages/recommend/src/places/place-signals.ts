import { categoriesAtLevel, listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { invert, type WeightedLists } from '../sparse/weighted-lists.ts';
import { venueLinks } from './venue-links.ts';

/** What is known of a venue whoever asks. */
export const TRAITS = ['visitors', 'loyalty', 'visitorBreadth', 'lateness', 'spread'] as const;

/** What the blend for places knows about a city. */
export interface PlaceSignals {
  readonly links: WeightedLists;
  /** `TRAITS.length` numbers for each venue. */
  readonly traits: Float32Array;
  /** For each venue, the days on which its visitors first came, in rising order. */
  readonly arrivals: { readonly start: Int32Array; readonly days: Float32Array };
  /** For each category, its first level. */
  readonly topCategory: Int32Array;
  /** For each category, its share of all visits; then the same for each first level with all below it. */
  readonly categoryShare: Float32Array;
}

function venueTraits({ visits, venues, history, userCount, venueCount }: City): Float32Array {
  const width = TRAITS.length;
  const traits = new Float32Array(venueCount * width);
  for (let user = 0; user < userCount; user++) {
    const breadth = listLength(visits, user);
    const logBreadth = Math.log(breadth);
    for (let at = visits.start[user]; at < visits.start[user + 1]; at++) {
      const row = visits.items[at] * width;
      traits[row + 1] += visits.checkins[at] > 1 ? 1 : 0;
      traits[row + 2] += logBreadth;
      traits[row + 3] += (at - visits.start[user] + 0.5) / breadth - 0.5;
      traits[row + 4] += Math.log1p(history.day[history.end[user] - 1] - history.day[history.start[user]]);
    }
  }
  for (let venue = 0; venue < venueCount; venue++) {
    const visitors = venues.visitors[venue];
    traits[venue * width] = Math.log1p(visitors);
    traits[venue * width + 1] /= visitors + 2;
    traits[venue * width + 2] /= visitors || 1;
    traits[venue * width + 3] /= visitors + 5;
    traits[venue * width + 4] /= visitors || 1;
  }
  return traits;
}

function categoryShares({ visits, venues }: City, topCategory: Int32Array): Float32Array {
  const counts = new Float64Array(2 * topCategory.length);
  for (const [venue, category] of venues.category.entries()) {
    if (category < 0) continue;
    counts[category] += venues.visitors[venue];
    counts[topCategory.length + topCategory[category]] += venues.visitors[venue];
  }
  return Float32Array.from(counts, (count) => (count + 1) / (visits.items.length + 1));
}

export function placeSignals(city: City): PlaceSignals {
  const { visits, history, venueCount } = city;
  const visitorsOf = invert(visits, venueCount);
  const days = new Float32Array(visitorsOf.source.length);
  for (let at = 0; at < days.length; at++) days[at] = history.day[visits.first[visitorsOf.source[at]]];
  for (let venue = 0; venue < venueCount; venue++) {
    days.subarray(visitorsOf.start[venue], visitorsOf.start[venue + 1]).sort();
  }
  const topCategory = categoriesAtLevel(city.categories, 1);
  return {
    links: venueLinks(city, visitorsOf),
    traits: venueTraits(city),
    arrivals: { start: visitorsOf.start, days },
    topCategory,
    categoryShare: categoryShares(city, topCategory),
  };
}
