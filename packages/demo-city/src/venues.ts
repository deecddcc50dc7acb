import type { Random } from '@convene/core';
import { pick, pickPopular, pickWeighted } from './chance.ts';
import { type Point, type Position, positionOf, type StreetMap } from './street-map.ts';
import { ADJECTIVES, HOME, type Kind, LEISURE, NOUNS, OFFICE, OUTDOORS, STOP } from './vocabulary.ts';

export interface Venue extends Position {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  readonly kind: Kind;
}

/** The venues of one neighbourhood. No list is empty, and each has its most popular venue first. */
export interface Amenities {
  /** In the order of `LEISURE`. */
  readonly leisure: Venue[][];
  readonly offices: Venue[];
  readonly stops: Venue[];
}

/** How common each of `LEISURE` is. A neighbourhood has more of the one that it is known for. */
const LEISURE_SHARES = [5, 2, 2, 2.5, 3];
const SPECIALITY_BOOST = 2.5;
const LEISURE_PER_OFFICE = 20;
const LEISURE_PER_STOP = 14;

/** Every venue of a city, in the order in which they were opened. */
export class Directory {
  readonly venues: Venue[] = [];
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  open(kind: Kind, point: Point, prefix = `${pick(ADJECTIVES, this.random)} ${pick(NOUNS, this.random)}`): Venue {
    const type = pickPopular(kind.types, this.random);
    const venue = {
      id: `v${String(this.venues.length + 1).padStart(5, '0')}`,
      name: kind === HOME ? 'Home' : `${prefix} ${type.split(' > ').at(-1)}`,
      category: `${kind.name} > ${type}`,
      kind,
      ...positionOf(point),
    };
    this.venues.push(venue);
    return venue;
  }
}

/** Opens about `count` places of leisure, more of them near the centre, with offices and stops to match. */
export function openAmenities(map: StreetMap, count: number, directory: Directory, random: Random): Amenities[] {
  const { neighbourhoods } = map;
  return neighbourhoods.map((neighbourhood, index) => {
    const localCount = (count / neighbourhoods.length) * (1.4 - (0.8 * index) / neighbourhoods.length);
    const shares = LEISURE_SHARES.map(
      (share, kind) => share * (kind === index % LEISURE.length ? SPECIALITY_BOOST : 1),
    );
    const openLeisure = (kind: number) => {
      const site = random.fraction();
      if (site < (kind === OUTDOORS ? 0.7 : 0.15)) return directory.open(LEISURE[kind], map.byRiver(neighbourhood));
      return directory.open(LEISURE[kind], site > 0.75 ? map.onAvenue(neighbourhood) : map.onStreet(neighbourhood));
    };
    const leisure = LEISURE.map((_, kind) => [openLeisure(kind)]);
    for (let opened = leisure.length; opened < localCount; opened++) {
      const kind = pickWeighted(shares, random);
      leisure[kind].push(openLeisure(kind));
    }
    const offices = Array.from({ length: Math.ceil(localCount / LEISURE_PER_OFFICE) }, () =>
      directory.open(OFFICE, map.onStreet(neighbourhood)),
    );
    const stops = Array.from({ length: Math.ceil(localCount / LEISURE_PER_STOP) }, () =>
      directory.open(STOP, map.onAvenue(neighbourhood), `${neighbourhood.name} ${pick(NOUNS, random)} Road`),
    );
    return { leisure, offices, stops };
  });
}
