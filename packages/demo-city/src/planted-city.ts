import { InputError, Random, sequence } from '@convene/core';
import { bell, pick } from './chance.ts';
import { spiralPoint } from './street-map.ts';
import { type CityTables, cityTables, dealUserIds, type Resident } from './tables.ts';
import { Directory } from './venues.ts';
import { LANGUAGES, LEISURE, TEAMS } from './vocabulary.ts';

export interface PlantedCityOptions {
  readonly groups: number;
  readonly size: number;
  readonly seed: number;
}

export interface PlantedCity extends CityTables {
  /** The user ids of each planted group, sorted. */
  readonly groups: string[][];
}

const SPACING_KM = 0.6;
/** The widest city, whose people are all within the default travel limit of each other. */
const WIDEST_RADIUS_KM = 45;
const HAUNTS = 4;
const HAUNT_SPREAD_KM = 0.1;
const VISITS = 24;
const STRAY_VISITS = 2;

/**
 * A city with a known best grouping. The members of a group are all friends, and go to the same few venues on the
 * same two weekdays. As noise, each has one friend and a few visits elsewhere.
 */
export function plantedCity({ groups, size, seed }: PlantedCityOptions): PlantedCity {
  if (![groups, size].every((count) => Number.isInteger(count) && count > 0)) {
    throw new InputError(`A planted city needs a whole number of groups of a whole size, not ${groups} of ${size}.`);
  }
  const random = new Random(seed);
  const ids = dealUserIds(groups * size, random);
  const directory = new Directory(random);
  const spacingKm = Math.min(SPACING_KM, WIDEST_RADIUS_KM / Math.sqrt(groups));
  const residents: Resident[] = [];
  for (let group = 0; group < groups; group++) {
    const { x, y } = spiralPoint(group, spacingKm);
    const kinds = [pick(LEISURE, random), pick(LEISURE, random)];
    const haunts = Array.from({ length: HAUNTS }, (_, haunt) =>
      directory.open(kinds[haunt % 2], {
        x: x + HAUNT_SPREAD_KM * bell(random),
        y: y + HAUNT_SPREAD_KM * bell(random),
      }),
    );
    const days = random.shuffle(sequence(7));
    const visits = (chance: Random) =>
      Array.from({ length: VISITS }, (_, visit) =>
        visit < STRAY_VISITS
          ? { venue: pick(directory.venues, chance), weekday: chance.below(7) }
          : { venue: pick(haunts, chance), weekday: days[chance.below(2)] },
      );
    const first = residents.length;
    const language = pick(LANGUAGES, random);
    for (let member = 0; member < size; member++) {
      const friends = Array.from({ length: member }, (_, earlier) => first + earlier);
      if (first > 0) friends.push(random.below(first));
      residents.push({
        language,
        team: TEAMS[member % TEAMS.length],
        neighbourhood: `Block ${group + 1}`,
        friends,
        visits,
      });
    }
  }
  return {
    ...cityTables(ids, residents, directory.venues, seed),
    groups: Array.from({ length: groups }, (_, group) => ids.slice(group * size, (group + 1) * size).sort()),
  };
}
