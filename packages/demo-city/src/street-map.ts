import { KM_PER_DEGREE, RADIANS_PER_DEGREE, type Random } from '@convene/core';
import { bell, between, pick } from './chance.ts';
import { PLACE_ENDINGS, PLACE_STEMS } from './vocabulary.ts';

/** In km east and north of the city's centre. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Position {
  readonly lat: number;
  readonly lon: number;
}

export interface Neighbourhood extends Point {
  readonly name: string;
  /** The direction of its high street, in radians. */
  readonly bearing: number;
  /** The nearest other neighbourhoods, by number. An avenue leads to each. */
  readonly adjoining: readonly number[];
}

/** Open steppe, so that no real address is implied. Its clocks stay at +05:00 all year. */
const CENTRE: Position = { lat: 47, lon: 67 };
export const UTC_OFFSET = '+05:00';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPACING_KM = 0.95;
const SPREAD_KM = 0.36;
const BLOCK_KM = 0.24;
const PAVEMENT_KM = 0.007;
const RIVER_HALF_WIDTH_KM = 0.17;
const AVENUES = 3;
const NAMES = PLACE_ENDINGS.flatMap((ending) => PLACE_STEMS.map((stem) => `${stem} ${ending}`));
export const MOST_NEIGHBOURHOODS = NAMES.length;

export function positionOf({ x, y }: Point): Position {
  const rounded = (degrees: number) => Math.round(degrees * 1e6) / 1e6;
  return {
    lat: rounded(CENTRE.lat + y / KM_PER_DEGREE),
    lon: rounded(CENTRE.lon + x / KM_PER_DEGREE / Math.cos(CENTRE.lat * RADIANS_PER_DEGREE)),
  };
}

/** The place of the `index`th of many points that fill a disc evenly from its centre, as a sunflower's seeds do. */
export function spiralPoint(index: number, spacingKm: number): Point {
  const radius = spacingKm * Math.sqrt(index);
  return { x: radius * Math.cos(index * GOLDEN_ANGLE), y: radius * Math.sin(index * GOLDEN_ANGLE) };
}

/** Neighbourhoods, each with its own grid of streets, joined by avenues and parted by a winding river. */
export class StreetMap {
  /** From the centre outwards. */
  readonly neighbourhoods: readonly Neighbourhood[];
  private readonly random: Random;
  private readonly riverPhase: number;

  constructor(count: number, random: Random) {
    this.random = random;
    this.riverPhase = between(0, 2 * Math.PI, random);
    const names = random.shuffle([...NAMES]);
    const centres = Array.from({ length: count }, (_, index) => {
      const { x, y } = spiralPoint(index, SPACING_KM);
      return { index, x: x + 0.12 * bell(random), y: y + 0.12 * bell(random) };
    });
    this.neighbourhoods = centres.map(({ index, x, y }) => {
      const away = (other: Point) => Math.hypot(other.x - x, other.y - y);
      const nearest = centres.toSorted((a, b) => away(a) - away(b)).slice(1, 1 + AVENUES);
      const bearing = Math.atan2(nearest[0].y - y, nearest[0].x - x);
      return { name: names[index], x, y, bearing, adjoining: nearest.map((other) => other.index) };
    });
  }

  /** A spot on one of the neighbourhood's streets. */
  onStreet({ x, y, bearing }: Neighbourhood): Point {
    return this.onLand(() => {
      const along = 1.2 * SPREAD_KM * bell(this.random);
      const across =
        BLOCK_KM * Math.round((SPREAD_KM * bell(this.random)) / BLOCK_KM) + PAVEMENT_KM * bell(this.random);
      const angle = bearing + (this.random.fraction() < 0.4 ? Math.PI / 2 : 0);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
    });
  }

  /** A spot on an avenue, in the half nearer to this neighbourhood. */
  onAvenue(from: Neighbourhood): Point {
    return this.onLand(() => {
      const to = this.neighbourhoods[pick(from.adjoining, this.random)];
      const share = between(0, 0.6, this.random);
      const kerb = PAVEMENT_KM * bell(this.random);
      return { x: from.x + share * (to.x - from.x) + kerb, y: from.y + share * (to.y - from.y) - kerb };
    });
  }

  /** A spot on the embankment, or on a street if the river is far away. */
  byRiver(neighbourhood: Neighbourhood): Point {
    const x = neighbourhood.x + between(-SPACING_KM, SPACING_KM, this.random);
    if (Math.abs(this.riverAt(x) - neighbourhood.y) > 1.3 * SPACING_KM) return this.onStreet(neighbourhood);
    return { x, y: this.riverAt(x) + pick([-1, 1], this.random) * RIVER_HALF_WIDTH_KM };
  }

  private riverAt(x: number): number {
    return 0.25 * x - 0.5 + 0.7 * Math.sin(x / 1.1 + this.riverPhase);
  }

  private onLand(draw: () => Point): Point {
    for (;;) {
      const point = draw();
      if (Math.abs(point.y - this.riverAt(point.x)) >= RIVER_HALF_WIDTH_KM) return point;
    }
  }
}
