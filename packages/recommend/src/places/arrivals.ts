import { DisjointSets, type Lists, Random, sequence } from '@convene/core';
import type { City } from '../city/city.ts';
import { squaredGap } from '../city/positions.ts';
import { type InvertedLists, invert } from '../sparse/weighted-lists.ts';

/** Venues that someone found one after the other lie in one region, unless they are further apart than this. */
const REGION_STEP_KM = 100;
/** A region with more users is read through a sample of about this many, which bounds the cost for each user. */
const PANEL_USERS = 8000;

/** For each venue, users who came, in the order of the days on which they did. */
export interface Comings extends Lists {
  readonly days: Float32Array;
}

/** Each visitor's first coming. */
export interface Arrivals extends Comings {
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

/** Those of each venue's entries whose user `isKept`, by day. */
function inTimeOrder(
  { start: from, items: users, source }: InvertedLists,
  dayAt: (source: number) => number,
  isKept: (user: number, venue: number) => boolean,
): Comings {
  const dayOf = new Float32Array(source.length).map((_, at) => dayAt(source[at]));
  const start = new Int32Array(from.length);
  const [items, days] = [new Int32Array(dayOf.length), new Float32Array(dayOf.length)];
  let length = 0;
  for (let venue = 0; venue + 1 < from.length; venue++) {
    const entries: number[] = [];
    for (let at = from[venue]; at < from[venue + 1]; at++) if (isKept(users[at], venue)) entries.push(at);
    for (const at of entries.sort((a, b) => dayOf[a] - dayOf[b])) {
      items[length] = users[at];
      days[length++] = dayOf[at];
    }
    start[venue + 1] = length;
  }
  return { start, items: items.subarray(0, length), days: days.subarray(0, length) };
}

export function arrivalsOf(city: City, visitorsOf: InvertedLists, seed: number): Arrivals {
  const { history, visits } = city;
  const regionOf = regionsOf(city);
  const users = usersByRegion(city, regionOf);
  const random = Random.for(seed, 'panel');
  const lot = Float32Array.from({ length: city.userCount }, () => random.fraction());
  const isOnPanel = (user: number, venue: number): boolean => lot[user] * users[regionOf[venue]] <= PANEL_USERS;
  return { ...inTimeOrder(visitorsOf, (visit) => history.day[visits.first[visit]], isOnPanel), regionOf };
}

/** Every check-in, and not only the first. */
export function allComings({ history, userCount, venueCount }: City): Comings {
  const items = history.venue.slice();
  for (let user = 0; user < userCount; user++) items.fill(-1, history.end[user], history.start[user + 1]);
  return inTimeOrder(
    invert({ start: history.start, items }, venueCount),
    (row) => history.day[row],
    () => true,
  );
}
