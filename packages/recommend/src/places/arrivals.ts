import { DisjointSets, type Lists, Random, sequence } from '@convene/core';
import type { City } from '../city/city.ts';
import { squaredGap } from '../city/positions.ts';
import type { InvertedLists } from '../sparse/weighted-lists.ts';

/** Venues that someone found one after the other lie in one region, unless they are further apart than this. */
const REGION_STEP_KM = 100;
/** A region with more users is read through a sample of about this many, which bounds the cost for each user. */
const PANEL_USERS = 8000;

/** For each venue, the users who found it, in the order in which they did. */
export interface Arrivals extends Lists {
  readonly days: Float32Array;
  /** For each venue, its region, such as a city. A region is named by one of its venues. */
  readonly regionOf: Int32Array;
}

/** The first position in the sorted `days[from .. to]` that is not before `day`. */
export function firstFrom(days: Float32Array, from: number, to: number, day: number): number {
  let low = from;
  for (let high = to; low < high; ) {
    const middle = (low + high) >>> 1;
    if (days[middle] < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

function regionsOf({ visits, venues, userCount, venueCount }: City): Int32Array {
  const joined = new DisjointSets(venueCount);
  for (let user = 0; user < userCount; user++) {
    for (let at = visits.start[user] + 1; at < visits.start[user + 1]; at++) {
      const squaredKm = squaredGap(venues.points, visits.items[at - 1], venues.points, visits.items[at]);
      if (!(squaredKm > REGION_STEP_KM ** 2)) joined.join(visits.items[at - 1], visits.items[at]);
    }
  }
  return sequence(venueCount).map((venue) => joined.find(venue));
}

function usersByRegion({ visits, userCount, venueCount }: City, regionOf: Int32Array): Int32Array {
  const users = new Int32Array(venueCount);
  const lastSeen = new Int32Array(venueCount).fill(-1);
  for (let user = 0; user < userCount; user++) {
    for (let at = visits.start[user]; at < visits.start[user + 1]; at++) {
      const region = regionOf[visits.items[at]];
      if (lastSeen[region] !== user) users[region]++;
      lastSeen[region] = user;
    }
  }
  return users;
}

export function arrivalsOf(city: City, visitorsOf: InvertedLists, seed: number): Arrivals {
  const { history, visits, venueCount } = city;
  const regionOf = regionsOf(city);
  const users = usersByRegion(city, regionOf);
  const random = Random.for(seed, 'panel');
  const lot = Float32Array.from({ length: city.userCount }, () => random.fraction());
  const dayOf = new Float32Array(visitorsOf.source.length).map(
    (_, at) => history.day[visits.first[visitorsOf.source[at]]],
  );
  const start = new Int32Array(venueCount + 1);
  const [items, days] = [new Int32Array(dayOf.length), new Float32Array(dayOf.length)];
  let length = 0;
  for (let venue = 0; venue < venueCount; venue++) {
    const entries: number[] = [];
    for (let at = visitorsOf.start[venue]; at < visitorsOf.start[venue + 1]; at++) {
      if (lot[visitorsOf.items[at]] * users[regionOf[venue]] <= PANEL_USERS) entries.push(at);
    }
    for (const at of entries.sort((a, b) => dayOf[a] - dayOf[b])) {
      items[length] = visitorsOf.items[at];
      days[length++] = dayOf[at];
    }
    start[venue + 1] = length;
  }
  return { start, items: items.subarray(0, length), days: days.subarray(0, length), regionOf };
}
