import { categoryText, counted, examples, InputError, type Listing, listAt, type VenueNetwork } from '@convene/core';
import type { MeetupSettings } from '@convene/settings';
import { diningCategories, namesDining, sensitiveCategories } from '../city/category-kinds.ts';
import { sameCategories } from '../city/category-match.ts';
import { type City, isResidence, privateCategories, wantedVenues } from '../city/city.ts';
import { categoryTest } from '../city/venue-choice.ts';

/** A venue at which groups may be booked. */
export interface Spot {
  readonly id: string;
  readonly name: string | null;
  /** Its category, as users write it. */
  readonly path: string | null;
  readonly lat: number;
  readonly lon: number;
  /** Its number among the venues that have check-ins, and its category among theirs. Either may be -1. */
  readonly venue: number;
  readonly category: number;
  readonly tables: number;
  /** Whether any row of the input gives it a category that its visitors may not want known. */
  readonly isSensitive: boolean;
  readonly listing?: Listing | undefined;
}

function visitedSpots({ venues, categories, listings }: VenueNetwork, tables: number): (venue: number) => Spot {
  const paths = categories.names.map((_, category) => categoryText(categories, category));
  const isSensitive = sensitiveCategories(venues.labelTree);
  return (venue) => ({
    id: venues.ids[venue],
    name: venues.names?.[venue] || null,
    path: paths[venues.category[venue]] ?? null,
    lat: venues.lat[venue],
    lon: venues.lon[venue],
    venue,
    category: venues.category[venue],
    tables,
    isSensitive: listAt(venues.labels, venue).some((label) => isSensitive[label] === 1),
    listing: listings?.byId.get(venues.ids[venue]),
  });
}

/** Unless the organiser names another kind: somewhere to eat or drink if there is such a place, and else any outing. */
function publicSpots(network: VenueNetwork, city: City, settings: MeetupSettings): Spot[] {
  const wanted = wantedVenues(city);
  const isDining = diningCategories(network.categories);
  // Whoever asks for Food does not mean a Food Shop.
  const wantsOthers = settings.anyPlace || !settings.category.every(namesDining);
  const dining = wantsOthers ? [] : wanted.filter((venue) => isDining[city.venues.category[venue]] === 1);
  return Array.from(dining.length > 0 ? dining : wanted, visitedSpots(network, settings.tables));
}

/** To list a partner is to vouch for it, however few have been there and whatever its kind. But a home stays private. */
function partnerSpots(network: VenueNetwork, settings: MeetupSettings, notes: string[]): Spot[] {
  const { venues, categories, listings } = network;
  const { labelTree } = venues;
  const numberOf = new Map(venues.ids.map((id, venue) => [id, venue]));
  const visitedSpot = visitedSpots(network, 0);
  const categoryOf = sameCategories(labelTree, categories);
  const isPrivateLabel = privateCategories(labelTree, settings);
  const isSensitiveLabel = sensitiveCategories(labelTree);
  const choice = { ...settings, anyPlace: true };
  const [labelPasses, categoryPasses] = [categoryTest(labelTree, choice), categoryTest(categories, choice)];
  const partners = [...(listings?.byId ?? [])].filter(([, { tables }]) => tables > 0);
  const spots: Spot[] = [];
  const homes: string[] = [];
  for (const [id, listing] of partners.sort(([a], [b]) => (a < b ? -1 : 1))) {
    const { label, tables } = listing;
    const venue = numberOf.get(id) ?? -1;
    const seen = venue < 0 ? undefined : visitedSpot(venue);
    const category = categoryOf[label] >= 0 ? categoryOf[label] : (seen?.category ?? -1);
    if (isPrivateLabel[label] || (seen && isResidence(venues, venue, isPrivateLabel))) homes.push(id);
    else if (label < 0 ? categoryPasses(category) : labelPasses(label)) {
      const { lat, lon } = Number.isNaN(listing.lat) ? (seen ?? listing) : listing;
      const name = listing.name || (seen?.name ?? null);
      const path = label < 0 ? (seen?.path ?? null) : categoryText(labelTree, label);
      const isSensitive = seen?.isSensitive ?? isSensitiveLabel[label] === 1;
      spots.push({ id, name, path, lat, lon, venue, category, tables, isSensitive, listing });
    }
  }
  if (partners.length === 0) notes.push('No venue has a number above 0 in the column tables of --venues.');
  if (homes.length > 0) notes.push(`Partners with a private category, which are not booked: ${examples(homes)}.`);
  const unplaced = spots.filter(({ lat }) => Number.isNaN(lat)).length;
  if (unplaced > 0 && listings?.columns.length === 0) {
    notes.push(
      `${counted(unplaced, 'partner has', 'partners have')} no position. Give lat and lon, or a column such as city for --same.`,
    );
  }
  return spots;
}

/** In the order of their ids. */
export function spotsOf(network: VenueNetwork, city: City, settings: MeetupSettings, notes: string[]): Spot[] {
  if (network.listings?.fault) throw new InputError(network.listings.fault);
  return network.listings?.arePartners ? partnerSpots(network, settings, notes) : publicSpots(network, city, settings);
}
