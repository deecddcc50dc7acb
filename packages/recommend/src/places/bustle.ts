import { KM_PER_DEGREE, RADIANS_PER_DEGREE } from '@convene/core';
import type { City } from '../city/city.ts';
import { squaredGap } from '../city/positions.ts';

/** A cell is this many times as wide as the distance that counts half. A venue sees its own and the eight around it. */
const CELL_WIDTHS = 5;
/** More cells than any row of the grid has. */
const ROW_LENGTH = 2 ** 20;

/** Venues summed by the cells of a grid: each cell's visitors, and their mean position. */
interface Cells {
  readonly numberOf: ReadonlyMap<number, number>;
  readonly visitors: Float64Array;
  readonly points: Float64Array;
}

function rowOf(lat: number, km: number): number {
  return Math.floor((lat * KM_PER_DEGREE) / km);
}

/** Cells that lie side by side in a row have keys that follow each other. */
function cellKey(row: number, lon: number, km: number): number {
  const narrowing = Math.cos(((row * km) / KM_PER_DEGREE) * RADIANS_PER_DEGREE);
  return row * ROW_LENGTH + Math.floor((lon * narrowing * KM_PER_DEGREE) / km);
}

function cellsOf({ venues, venueCount }: City, km: number): Cells {
  const numberOf = new Map<number, number>();
  const visitors = new Float64Array(venueCount);
  const points = new Float64Array(3 * venueCount);
  for (let venue = 0; venue < venueCount; venue++) {
    if (Number.isNaN(venues.lat[venue]) || venues.visitors[venue] === 0) continue;
    const key = cellKey(rowOf(venues.lat[venue], km), venues.lon[venue], km);
    const cell = numberOf.get(key) ?? numberOf.size;
    numberOf.set(key, cell);
    visitors[cell] += venues.visitors[venue];
    const share = venues.visitors[venue] / visitors[cell];
    for (let axis = 0; axis < 3; axis++) {
      points[3 * cell + axis] += share * (venues.points[3 * venue + axis] - points[3 * cell + axis]);
    }
  }
  return { numberOf, visitors, points };
}

/**
 * For each target, how many visitors the other venues around it have. Those `km` away count half. Everyone has been
 * near a venue in the centre, so to have been near one says less there than in a quiet district.
 */
export function bustleWithin(city: City, km: number): Float32Array {
  const { venues } = city;
  const side = CELL_WIDTHS * km;
  const { numberOf, visitors, points } = cellsOf(city, side);
  return new Float32Array(city.venueCount).map((_, venue) => {
    if (!venues.isTarget[venue] || Number.isNaN(venues.lat[venue])) return 0;
    const ownRow = rowOf(venues.lat[venue], side);
    let total = 0;
    for (let row = ownRow - 1; row <= ownRow + 1; row++) {
      const middle = cellKey(row, venues.lon[venue], side);
      for (let key = middle - 1; key <= middle + 1; key++) {
        const cell = numberOf.get(key);
        if (cell === undefined) continue;
        const others = visitors[cell] - (row === ownRow && key === middle ? venues.visitors[venue] : 0);
        total += (others * km ** 2) / (km ** 2 + squaredGap(points, cell, venues.points, venue));
      }
    }
    return total;
  });
}
