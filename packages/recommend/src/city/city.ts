import {
  type Categories,
  type Lists,
  listAt,
  sequence,
  type VenueNetwork,
  type Venues,
  whoTakesPart,
} from '@convene/core';
import type { CitySettings, VenueChoiceSettings } from '@convene/settings';
import { estimateHomes, freeDays, visitsByDay, withStatedHomes } from '@convene/similarity';
import { namesResidence } from './category-kinds.ts';
import { categoriesCalled, markSubtrees, refuseUnknownCategories } from './category-match.ts';
import { type Footfall, footfallOf, type History, historyOf, type Visits, visitsOf } from './history.ts';
import { type Positions, positionsOf } from './positions.ts';
import { chosenVenues, OUTINGS } from './venue-choice.ts';

export interface CityVenues extends Positions, Footfall {
  readonly category: Int32Array;
  /** 1 for a residence, or a venue with too few visitors. It is never recommended, nor named in a reason. */
  readonly isPrivate: Uint8Array;
  /** 1 for a public venue of a kind that was asked for. Only these are suggested. */
  readonly isWanted: Uint8Array;
  /** 1 for a wanted venue or a public outing. The blend learns to find these, since a narrow choice has few examples. */
  readonly isTarget: Uint8Array;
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

/** 1 for each category of homes, and of what the organiser wants treated like them. */
export function privateCategories(tree: Categories, { privateCategory }: CitySettings): Uint8Array {
  const alsoPrivate = categoriesCalled(tree, privateCategory);
  return markSubtrees(tree, (node) => namesResidence(tree.names[node]) || alsoPrivate[node] === 1);
}

/** Where the input disagrees on a venue's category, one row that calls it a home is enough. */
export function isResidence({ labels }: Venues, venue: number, isPrivateLabel: Uint8Array): boolean {
  return listAt(labels, venue).some((label) => isPrivateLabel[label] === 1);
}

function privateVenues(network: VenueNetwork, { visitors }: Footfall, settings: CitySettings): Uint8Array {
  refuseUnknownCategories(network, settings.privateCategory);
  const isPrivateLabel = privateCategories(network.venues.labelTree, settings);
  return Uint8Array.from(visitors, (count, venue) =>
    Number(count < settings.minVisitors || isResidence(network.venues, venue, isPrivateLabel)),
  );
}

function without(marks: Uint8Array, others: Uint8Array): Uint8Array {
  return marks.map((mark, at) => mark & ~others[at]);
}

export function cityOf(network: VenueNetwork, settings: CitySettings, choice: VenueChoiceSettings = OUTINGS): City {
  const { checkins, venues, categories, friends } = network;
  const userCount = network.userIds.length;
  const venueCount = venues.ids.length;
  const history = historyOf(network);
  const visits = visitsOf(history, venueCount);
  const footfall = footfallOf(visits, venueCount);
  const days = new Uint8Array(venueCount);
  for (let row = 0; row < checkins.venue.length; row++) {
    if (checkins.weekday[row] >= 0 && checkins.venue[row] >= 0) days[checkins.venue[row]] |= 1 << checkins.weekday[row];
  }
  const weekdayCounts = visitsByDay(checkins);
  const isPrivate = privateVenues(network, footfall, settings);
  const isWanted = without(chosenVenues(network, choice), isPrivate);
  const isTarget = without(chosenVenues(network, OUTINGS), isPrivate).map((outing, venue) => outing | isWanted[venue]);
  return {
    userCount,
    venueCount,
    history,
    visits,
    venues: { ...positionsOf(venues), ...footfall, category: venues.category, isPrivate, isWanted, isTarget, days },
    categories,
    friends,
    homes: positionsOf(withStatedHomes(estimateHomes(network.checkins, settings.homeCell), network.roster)),
    freeDays: freeDays(weekdayCounts, network.roster),
    weekdayCounts,
    takesPart: whoTakesPart(network, settings.minCheckins),
  };
}

export function wantedVenues({ venues, venueCount }: City): Int32Array {
  return sequence(venueCount).filter((venue) => venues.isWanted[venue]);
}

const BEST_KNOWN = 20;

/** The few wanted venues with the most visitors. */
export function bestKnown(city: City): Int32Array {
  const { visitors } = city.venues;
  return wantedVenues(city)
    .sort((a, b) => visitors[b] - visitors[a] || a - b)
    .subarray(0, BEST_KNOWN);
}

/** The city as it would look had only the check-ins before each user's `end` been made, with every target wanted. */
export function cityUntil(city: City, end: Int32Array, minVisitors: number): City {
  const history = { ...city.history, end };
  const visits = visitsOf(history, city.venueCount);
  const footfall = footfallOf(visits, city.venueCount);
  // A venue that only the hidden check-ins make public would give them away.
  const isPrivate = city.venues.isPrivate.map((known, venue) => known | Number(footfall.visitors[venue] < minVisitors));
  const isTarget = without(city.venues.isTarget, isPrivate);
  return { ...city, history, visits, venues: { ...city.venues, ...footfall, isPrivate, isTarget, isWanted: isTarget } };
}
