import { categoryPath, NO_POSITION, sequence, sortDistinct, UNITS_PER_DEGREE, type VenueNetwork } from '@convene/core';
import type { BookedVenue } from '@convene/recommend';
import type { Area, Place, Position } from './answers.ts';
import type { AreaGrid } from './area-grid.ts';
import { rounded } from './rounded.ts';

const DECIMALS = 5;

function shownPosition(lat: number, lon: number): Position | null {
  return Number.isNaN(lat) ? null : { lat: rounded(lat, DECIMALS), lon: rounded(lon, DECIMALS) };
}

function countVisitors({ checkins, venues }: VenueNetwork): Int32Array {
  const visitors = new Int32Array(venues.ids.length);
  const { items } = sortDistinct({ start: checkins.start.slice(), items: checkins.venue.slice() });
  for (const venue of items) if (venue >= 0) visitors[venue]++;
  return visitors;
}

/** The one way from a venue to an answer. It gives a public venue exactly, and anything else only as an area. */
export class Atlas {
  /** In rising order. */
  readonly publicVenues: Int32Array;
  /** The public venues that have a position. The page knows each by its place in this list, as a dot. */
  readonly dots: Int32Array;
  /** For each venue, its dot or -1. */
  readonly dotOf: Int32Array;
  /** For each venue, how many different users have been there. */
  readonly visitors: Int32Array;
  private readonly publicById: Map<string, number>;

  constructor(
    private readonly network: VenueNetwork,
    private readonly isPrivate: Uint8Array,
    private readonly grid: AreaGrid,
  ) {
    const { ids, lat } = network.venues;
    this.visitors = countVisitors(network);
    this.publicVenues = sequence(ids.length).filter((venue) => this.isPublic(venue));
    this.publicById = new Map(Array.from(this.publicVenues, (venue) => [ids[venue], venue]));
    this.dots = this.publicVenues.filter((venue) => !Number.isNaN(lat[venue]));
    this.dotOf = new Int32Array(ids.length).fill(-1);
    for (const [dot, venue] of this.dots.entries()) this.dotOf[venue] = dot;
  }

  /** A check-in with no venue, -1, may have been made anywhere, so it is private too. */
  isPublic(venue: number): boolean {
    return this.isPrivate[venue] === 0;
  }

  /** A private venue is as unknown as one that does not exist. */
  find(id: string): number | undefined {
    return this.publicById.get(id);
  }

  positionOf(venue: number): Position | null {
    if (!this.isPublic(venue)) throw new Error('A private venue has no position to show.');
    const { lat, lon } = this.network.venues;
    return shownPosition(lat[venue], lon[venue]);
  }

  place(venue: number): Place {
    const { venues, categories } = this.network;
    return {
      id: venues.ids[venue],
      name: venues.names?.[venue] || null,
      category: categoryPath(categories, venues.category[venue]).at(-1) ?? null,
      position: this.positionOf(venue),
    };
  }

  /** A venue that can be booked is public, or a partner that the organiser has listed. */
  bookable({ id, name, path, lat, lon }: BookedVenue['spot']): Place {
    return { id, name, category: path?.split(' > ').at(-1) ?? null, position: shownPosition(lat, lon) };
  }

  /** Goes by the venue's one position where it has one: check-ins scattered over two squares would mark their border. */
  areaOfCheckin(row: number): Area | null {
    const { venues, checkins } = this.network;
    const venue = checkins.venue[row];
    const atVenue = venue < 0 ? null : this.grid.areaAt(venues.lat[venue], venues.lon[venue]);
    if (atVenue || checkins.lat[row] === NO_POSITION) return atVenue;
    return this.grid.areaAt(checkins.lat[row] / UNITS_PER_DEGREE, checkins.lon[row] / UNITS_PER_DEGREE);
  }
}
