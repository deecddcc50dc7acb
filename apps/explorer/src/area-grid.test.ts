import { greatCircleKm } from '@convene/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AreaGrid } from './area-grid.ts';

const between = (min, max) => fc.integer({ min: min * 1e6, max: max * 1e6 }).map((whole) => whole / 1e6);
const ROUNDING = 1e-6;

describe('an area', () => {
  it('holds its position, is as wide as asked, and is the same for its centre', () => {
    fc.assert(
      fc.property(between(-85, 85), between(-180, 179.999), between(0.5, 100), (lat, lon, sideKm) => {
        const grid = new AreaGrid(sideKm);
        const { south, west, north, east } = grid.areaAt(lat, lon);
        const centre = grid.centreAt(lat, lon);
        expect(Math.min(lat - south, north - lat, lon - west, east - lon)).toBeGreaterThan(-ROUNDING);
        expect(greatCircleKm(south, lon, north, lon)).toBeGreaterThan(0.99 * sideKm);
        expect(greatCircleKm(centre.lat, west, centre.lat, east)).toBeGreaterThan(0.99 * sideKm);
        expect(greatCircleKm(lat, lon, centre.lat, centre.lon)).toBeLessThan(grid.diagonalKm / 2);
        expect(grid.areaAt(centre.lat, centre.lon)).toEqual({ south, west, north, east });
      }),
      { numRuns: 1000 },
    );
  });

  it('stays on the globe at the poles and at longitude 180', () => {
    const grid = new AreaGrid(1);
    expect([grid.areaAt(90, 0).north, grid.areaAt(-90, 0).south]).toEqual([90, -90]);
    expect(grid.areaAt(10, 180)).toEqual(grid.areaAt(10, -180));
  });

  it('is unknown where the position is', () => {
    expect(new AreaGrid(1).areaAt(Number.NaN, Number.NaN)).toBeNull();
  });
});
