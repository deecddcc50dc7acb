import { indexesByLabel, type Lists } from '@convene/core';
import type { Positions } from '../city/positions.ts';
import { SpatialIndex } from '../city/spatial-index.ts';

/**
 * Venues gathered by exact position. A site is named by its first venue.
 * Thousands of venues that were geocoded to one city centre then cost one search, not thousands of long ones.
 */
export interface Sites {
  /** For each venue, its site, or -1 if it has no position. */
  readonly siteOf: Int32Array;
  /** For each venue that names a site, the venues there. */
  readonly venuesAt: Lists;
  readonly index: SpatialIndex;
}

export function sitesOf(positions: Positions): Sites {
  const { lat, lon } = positions;
  const firstAt = new Map<string, number>();
  const siteOf = Int32Array.from(lat, (_, venue) => {
    if (Number.isNaN(lat[venue])) return -1;
    const key = `${lat[venue]},${lon[venue]}`;
    if (!firstAt.has(key)) firstAt.set(key, venue);
    return firstAt.get(key) as number;
  });
  const index = new SpatialIndex(positions, Int32Array.from(firstAt.values()));
  return { siteOf, venuesAt: indexesByLabel(siteOf, lat.length), index };
}
