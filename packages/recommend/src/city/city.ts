import {
  type Categories,
  type Lists,
  listAt,
  sequence,
  type VenueNetwork,
  type Venues,
  whoTakesPart,
} from '@convene/core';
import type { CitySettings } from '@convene/settings';
import { estimateHomes, freeDays } from '@convene/similarity';
import { categoriesCalled, markSubtrees, namesResidence } from './category-match.ts';
import { type Footfall, footfallOf, type History, historyOf, type Visits, visitsOf } from './history.ts';
import { type Positions, positionsOf } from './positions.ts';

export interface CityVenues extends Positions, Footfall {
  readonly category: Int32Array;
  /** 1 for a residence, or a venue with too few visitors. It is never recommended, nor named in a reason. */
  readonly isPrivate: Uint8Array;
  /** Masks of the weekdays on which someone has checked in. */
  readonly days: Uint8Array;
}

/** What every method starts from. It holds no ids, and is cheap to share between threads. */
export interface City {
  readonly userCount: number;
  readonly venueCount: number;
  readonly history: History;
  readonly visits: Visits;
  readonly venues: CityVenues;
  readonly categories: Categories;
  /** The users first, then the people who appear only as friends. */
  readonly friends: Lists;
  readonly homes: Positions;
  readonly freeDays: Uint8Array;
  /** Check-ins by user and weekday, seven numbers for each user. */
  readonly weekdayCounts: Int32Array;
  /** 1 for the users who get suggestions and may be suggested. The others' check-ins still count as evidence. */
  readonly takesPart: Uint8Array;
}

/** Where the input disagrees on a venue's category, one row that calls it a home is enough. */
function privateVenues({ labels, labelTree }: Venues, { visitors }: Footfall, settings: CitySettings): Uint8Array {
  const alsoPrivate = categoriesCalled(labelTree, settings.privateCategory);
  const isResidence = markSubtrees(
    labelTree,
    (node) => namesResidence(labelTree.names[node]) || alsoPrivate[node] === 1,
  );
  return Uint8Array.from(visitors, (count, venue) =>
    Number(count < settings.minVisitors || listAt(labels, venue).some((label) => isResidence[label] === 1)),
  );
}

export function cityOf(network: VenueNetwork, settings: CitySettings): City {
  const { checkins, venues, categories, friends } = network;
  const userCount = network.userIds.length;
  const venueCount = venues.ids.length;
  const history = historyOf(network);
  const visits = visitsOf(history, venueCount);
  const footfall = footfallOf(visits, venueCount);
  const days = new Uint8Array(venueCount);
  const weekdayCounts = new Int32Array(7 * userCount);
  for (let user = 0; user < userCount; user++) {
    for (let row = checkins.start[user]; row < checkins.start[user + 1]; row++) {
      if (checkins.weekday[row] < 0) continue;
      weekdayCounts[7 * user + checkins.weekday[row]]++;
      if (checkins.venue[row] >= 0) days[checkins.venue[row]] |= 1 << checkins.weekday[row];
    }
  }
  const isPrivate = privateVenues(venues, footfall, settings);
  return {
    userCount,
    venueCount,
    history,
    visits,
    venues: { ...positionsOf(venues), ...footfall, category: venues.category, isPrivate, days },
    categories,
    friends,
    homes: positionsOf(estimateHomes(network, settings.homeCell)),
    freeDays: freeDays(network),
    weekdayCounts,
    takesPart: whoTakesPart(network, settings.minCheckins),
  };
}

export function publicVenues({ venues, venueCount }: City): Int32Array {
  return sequence(venueCount).filter((venue) => !venues.isPrivate[venue]);
}

/** The city as it would look had only the check-ins before each user's `end` been made. */
export function cityUntil(city: City, end: Int32Array, minVisitors: number): City {
  const history = { ...city.history, end };
  const visits = visitsOf(history, city.venueCount);
  const footfall = footfallOf(visits, city.venueCount);
  // A venue that only the hidden check-ins make public would give them away.
  const isPrivate = city.venues.isPrivate.map((known, venue) => known | Number(footfall.visitors[venue] < minVisitors));
  return { ...city, history, visits, venues: { ...city.venues, ...footfall, isPrivate } };
}
