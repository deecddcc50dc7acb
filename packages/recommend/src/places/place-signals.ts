import { categoriesAtLevel, listLength } from '@convene/core';
import type { ModelSettings } from '@convene/settings';
import type { City } from '../city/city.ts';
import { squaredGap } from '../city/positions.ts';
import { roughLog } from '../ranker/rough-log.ts';
import { invert, type WeightedLists } from '../sparse/weighted-lists.ts';
import { type Arrivals, allComings, arrivalsOf, type Comings } from './arrivals.ts';
import { bustleWithin } from './bustle.ts';
import { type Ease, fitEase } from './ease.ts';
import { BLOCK_KM, DISTRICT_KM } from './haunts.ts';
import { venueLinks } from './venue-links.ts';

/** What is known of a venue whoever asks. */
export const VenueStat = {
  visitors: 0,
  /** The share of its visitors who came back. */
  loyalty: 1,
  /** How many venues its visitors know. */
  visitorBreadth: 2,
  /** How late in their own histories its visitors found it. An airport comes early. */
  lateness: 3,
  /** For how long its visitors have been checking in, which tells locals from tourists. */
  visitorSpan: 4,
  /** From how far its visitors come. */
  catchment: 5,
  /** How busy its block and its district are. */
  blockBustle: 6,
  districtBustle: 7,
  /** The share of its visitors who first came within one weekend, which tells an event from a place. */
  burst: 8,
} as const;
export const VENUE_STAT_WIDTH = 9;

/** Pulls the shares of a venue with few visitors towards 0, as if by this many more. */
const SHRINKAGE = 3;
const LEAST_SQUARED_KM = 0.1;
const BURST_DAYS = 2;

/** What the blend for places knows about a city. */
export interface PlaceSignals {
  readonly links: WeightedLists;
  readonly arrivals: Arrivals;
  /** Who was where at one time. A large city makes do with its arrivals. */
  readonly comings?: Comings | undefined;
  readonly ease: Ease;
  /** `VENUE_STAT_WIDTH` numbers for each venue. */
  readonly stats: Float32Array;
  /** For each category, its first level. */
  readonly topCategory: Int32Array;
  /** For each category, its share of all visits; then the same for each first level with all below it. */
  readonly categoryShare: Float32Array;
}

const SMALL_CITY_USERS = 8000;

/** A small city can afford longer shortlists and a wider ranker, which cost several times as much for a few percent of recall. */
export function isSmall({ userCount }: City): boolean {
  return userCount <= SMALL_CITY_USERS;
}

function burstOf({ start, days }: Arrivals, venue: number): number {
  let most = 0;
  for (let at = start[venue], first = at; at < start[venue + 1]; at++) {
    while (days[at] - days[first] > BURST_DAYS) first++;
    most = Math.max(most, at - first);
  }
  return most / (start[venue + 1] - start[venue] + SHRINKAGE);
}

function venueStats(city: City, arrivals: Arrivals): Float32Array {
  const { visits, venues, history, homes, userCount, venueCount } = city;
  const stats = new Float32Array(venueCount * VENUE_STAT_WIDTH);
  for (let user = 0; user < userCount; user++) {
    const breadth = listLength(visits, user);
    const logBreadth = Math.log(breadth);
    const logSpan = Math.log1p(history.day[history.end[user] - 1] - history.day[history.start[user]]);
    for (let at = visits.start[user]; at < visits.start[user + 1]; at++) {
      const row = visits.items[at] * VENUE_STAT_WIDTH;
      const visitors = venues.visitors[visits.items[at]];
      stats[row + VenueStat.loyalty] += Number(visits.checkins[at] > 1) / (visitors + SHRINKAGE);
      stats[row + VenueStat.visitorBreadth] += logBreadth / visitors;
      stats[row + VenueStat.lateness] += ((at - visits.start[user] + 0.5) / breadth - 0.5) / (visitors + SHRINKAGE);
      stats[row + VenueStat.visitorSpan] += logSpan / visitors;
      const squaredKm = squaredGap(homes.points, user, venues.points, visits.items[at]) || 0;
      stats[row + VenueStat.catchment] += roughLog(LEAST_SQUARED_KM + squaredKm) / visitors;
    }
  }
  const [block, district] = [BLOCK_KM, DISTRICT_KM].map((km) => bustleWithin(city, km));
  for (let venue = 0; venue < venueCount; venue++) {
    const row = venue * VENUE_STAT_WIDTH;
    stats[row + VenueStat.visitors] = Math.log1p(venues.visitors[venue]);
    stats[row + VenueStat.blockBustle] = Math.log1p(block[venue]);
    stats[row + VenueStat.districtBustle] = Math.log1p(district[venue]);
    stats[row + VenueStat.burst] = burstOf(arrivals, venue);
  }
  return stats;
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

export function placeSignals(city: City, settings: ModelSettings): PlaceSignals {
  const visitorsOf = invert(city.visits, city.venueCount);
  const arrivals = arrivalsOf(city, visitorsOf, settings.seed);
  const topCategory = categoriesAtLevel(city.categories, 1);
  return {
    links: venueLinks(city, visitorsOf),
    arrivals,
    comings: isSmall(city) ? allComings(city) : undefined,
    ease: fitEase(arrivals, city.userCount, settings.seed),
    stats: venueStats(city, arrivals),
    topCategory,
    categoryShare: categoryShares(city, topCategory),
  };
}
