import { listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { type PlaceSignals, TRAITS } from './place-signals.ts';
import { Pull, type Taste } from './taste.ts';

/** The features in their order, each with the weight that it has before anything is learned. */
const PRIOR = {
  walk: 0.3,
  recentWalk: 0.2,
  sequence: 0,
  recentSequence: 0.2,
  friends: 0.2,
  friendCount: 0.2,
  sameBlock: 0.1,
  sameDistrict: 0.1,
  nearestAnchor: -0.1,
  latestAnchor: -0.1,
  category: 0.2,
  topCategory: 0.2,
  trend: 0.2,
  visitors: 0.3,
  loyalty: 0,
  visitorBreadth: 0,
  lateness: 0,
  spread: 0,
  userBreadth: 0,
  userLoyalty: 0,
  userSpan: 0,
  userPace: 0,
};
export const PLACE_PRIOR: readonly number[] = Object.values(PRIOR);
export const PLACE_FEATURES = PLACE_PRIOR.length;

const BLOCK_KM = 0.2;
const DISTRICT_KM = 1.5;
const TREND_DAYS = 21;
/** Stands for the distance to a venue with no position. */
const UNKNOWN_KM = 5;

/** How many of the sorted `days[from .. to]` come before `day`, plus `from`. */
function firstFrom(days: Float32Array, from: number, to: number, day: number): number {
  let low = from;
  for (let high = to; low < high; ) {
    const middle = (low + high) >>> 1;
    if (days[middle] < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

function writeNearness(taste: Taste, points: Float64Array, venue: number, out: Float32Array, at: number): void {
  const { anchors } = taste;
  const count = Number.isNaN(points[3 * venue]) ? 0 : taste.anchorCount;
  let block = 0;
  let district = 0;
  let nearest = count === 0 ? UNKNOWN_KM ** 2 : Number.POSITIVE_INFINITY;
  let squared = nearest;
  // Backwards, so that `squared` ends as the distance to the weightiest anchor.
  for (let anchor = 4 * (count - 1); anchor >= 0; anchor -= 4) {
    const x = anchors[anchor] - points[3 * venue];
    const y = anchors[anchor + 1] - points[3 * venue + 1];
    const z = anchors[anchor + 2] - points[3 * venue + 2];
    squared = x * x + y * y + z * z;
    block += anchors[anchor + 3] / (BLOCK_KM * BLOCK_KM + squared);
    district += anchors[anchor + 3] / (DISTRICT_KM * DISTRICT_KM + squared);
    if (squared < nearest) nearest = squared;
  }
  out[at] = Math.log(0.001 + block * BLOCK_KM * BLOCK_KM);
  out[at + 1] = Math.log(0.001 + district * DISTRICT_KM * DISTRICT_KM);
  out[at + 2] = Math.log(0.001 + nearest);
  out[at + 3] = Math.log(0.01 + squared);
}

function userTraits({ history, visits }: City, user: number): number[] {
  const [from, end] = [history.start[user], history.end[user]];
  if (from === end) return [0, 0, 0, 0];
  const daysSince = (row: number): number => history.day[end - 1] - history.day[Math.max(from, row)];
  const breadth = listLength(visits, user);
  return [
    Math.log(breadth),
    Math.log((end - from) / breadth),
    Math.log1p(daysSince(from)),
    Math.log1p(daysSince(end - 4)),
  ];
}

/** Fills `out` with a row of features for each of `venues`, as the user on whom `taste` is focused sees it. */
export function writePlaceFeatures(
  { city, signals, taste }: { city: City; signals: PlaceSignals; taste: Taste },
  user: number,
  venues: Int32Array,
  out: Float32Array,
): void {
  const { traits, arrivals, categoryShare, topCategory } = signals;
  const { sums } = taste.pulls;
  const own = userTraits(city, user);
  const breadth = taste.visited.count;
  const lift = (node: number): number =>
    Math.log(
      (breadth * taste.categories.get(node) + 10 * categoryShare[node]) / ((breadth + 10) * categoryShare[node]),
    );
  // What others did from the moment of the user's last check-in is the future, and stays out of the trend.
  const today = breadth === 0 ? 0 : Math.fround(city.history.day[city.history.end[user] - 1]);
  let at = 0;
  for (const venue of venues) {
    const pulls = taste.pulls.find(venue);
    for (let pull = 0; pull < Pull.friends; pull++) out[at++] = Math.log(1e-4 + sums[pulls + pull]);
    out[at++] = Math.log1p(100 * sums[pulls + Pull.friends]);
    out[at++] = Math.log1p(sums[pulls + Pull.friendCount]);
    writeNearness(taste, city.venues.points, venue, out, at);
    at += 4;
    const category = city.venues.category[venue];
    out[at++] = category < 0 ? 0 : lift(category);
    out[at++] = category < 0 ? 0 : lift(topCategory.length + topCategory[category]);
    const untilToday = firstFrom(arrivals.days, arrivals.start[venue], arrivals.start[venue + 1], today);
    out[at++] = Math.log1p(
      untilToday - firstFrom(arrivals.days, arrivals.start[venue], untilToday, today - TREND_DAYS),
    );
    for (let trait = 0; trait < TRAITS.length; trait++) out[at++] = traits[venue * TRAITS.length + trait];
    for (const trait of own) out[at++] = trait;
  }
}
