import type { City } from '../city/city.ts';
import { invert, type WeightedLists } from '../sparse/weighted-lists.ts';

/** What the blend for people knows about a city's check-ins. It does not depend on the friendships. */
export interface PeopleSignals {
  /** For each venue, its visitors, each with the day of their first visit. */
  readonly visitors: WeightedLists;
}

export function peopleSignals(city: City): PeopleSignals {
  const { start, items, source } = invert(city.visits, city.venueCount);
  const weights = new Float32Array(items.length);
  for (let at = 0; at < items.length; at++) weights[at] = city.history.day[city.visits.first[source[at]]];
  return { visitors: { start, items, weights } };
}
