import { Random } from '@convene/core';
import { formCircle, Person, type Town } from './person.ts';
import { MOST_NEIGHBOURHOODS, type Position, positionOf, StreetMap } from './street-map.ts';
import { type CityTables, cityTables, dealUserIds } from './tables.ts';
import { Directory, openAmenities } from './venues.ts';

export interface CityOptions {
  readonly users: number;
  readonly seed: number;
}

export interface City extends CityTables {
  /** Their names and centres. */
  readonly neighbourhoods: readonly (Position & { readonly name: string })[];
}

const FEWEST_NEIGHBOURHOODS = 5;
const SMALLEST_CIRCLE = 3;
const LARGEST_CIRCLE = 12;
const FRIENDSHIP_IN_CIRCLE = 0.6;
const FRIENDSHIP_OUTSIDE = 0.7;

/** A fictional city whose people have neighbourhoods, tastes, circles of friends and weekly habits. */
export function generateCity({ users, seed }: CityOptions): City {
  const random = new Random(seed);
  const ids = dealUserIds(users, random);
  const neighbourhoodCount = Math.min(MOST_NEIGHBOURHOODS, FEWEST_NEIGHBOURHOODS + Math.floor(Math.sqrt(users) / 5));
  const map = new StreetMap(neighbourhoodCount, random);
  const directory = new Directory(random);
  // A small city gets more venues for each person, so that they still trace its streets on a map.
  const amenities = openAmenities(map, 60 * Math.sqrt(users) + users / 2, directory, random);
  const people = populate({ map, directory, amenities }, users, random);
  return {
    ...cityTables(ids, people, directory.venues, seed),
    neighbourhoods: map.neighbourhoods.map((place) => ({ name: place.name, ...positionOf(place) })),
  };
}

function populate(town: Town, count: number, random: Random): Person[] {
  const people: Person[] = [];
  while (people.length < count) {
    const circle = formCircle(town, random);
    const first = people.length;
    const end = Math.min(count, first + SMALLEST_CIRCLE + random.below(LARGEST_CIRCLE - SMALLEST_CIRCLE + 1));
    while (people.length < end) {
      const person = new Person(town, circle, random);
      for (let member = first; member < people.length; member++) {
        if (random.fraction() < FRIENDSHIP_IN_CIRCLE) person.friends.push(member);
      }
      // Early arrivals gather the most acquaintances, which gives the few well-known people of a real network.
      if (first > 0 && random.fraction() < FRIENDSHIP_OUTSIDE) {
        person.friends.push(Math.floor(first * random.fraction() ** 2));
      }
      people.push(person);
    }
  }
  return people;
}
