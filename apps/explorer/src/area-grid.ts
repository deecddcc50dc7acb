import { KM_PER_DEGREE, RADIANS_PER_DEGREE } from '@convene/core';
import type { Area, Position } from './answers.ts';
import { rounded } from './rounded.ts';

const DECIMALS = 6;

/**
 * Squares that cover the globe, each at least `sideKm` across. The grid owes nothing to the data and has no random
 * part, so neither its lines nor any number of answers tell more of a position than its square.
 */
export class AreaGrid {
  /** Two positions are at most this much further apart than the centres of their squares. */
  readonly diagonalKm: number;
  private readonly rows: number;

  constructor(sideKm: number) {
    this.diagonalKm = 1.5 * sideKm;
    this.rows = Math.floor((180 * KM_PER_DEGREE) / sideKm);
  }

  /** Null for an unknown position. */
  areaAt(lat: number, lon: number): Area | null {
    if (Number.isNaN(lat)) return null;
    const height = 180 / this.rows;
    const south = Math.min(this.rows - 1, Math.floor((lat + 90) / height)) * height - 90;
    const columns = Math.max(1, Math.floor(2 * this.rows * Math.cos((south + height / 2) * RADIANS_PER_DEGREE)));
    const width = 360 / columns;
    const west = (Math.floor((lon + 180) / width) % columns) * width - 180;
    return {
      south: rounded(south, DECIMALS),
      west: rounded(west, DECIMALS),
      north: rounded(south + height, DECIMALS),
      east: rounded(west + width, DECIMALS),
    };
  }

  /** The centre of the position's square. NaN stays NaN. */
  centreAt(lat: number, lon: number): Position {
    const area = this.areaAt(lat, lon);
    return area ? { lat: (area.south + area.north) / 2, lon: (area.west + area.east) / 2 } : { lat, lon };
  }
}
