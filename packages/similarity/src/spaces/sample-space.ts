import { type Lists, listAt, packLists } from '@convene/core';
import type { Space } from './space.ts';

/** Some of a space's people, numbered from 0 in rising order, so that grouping them costs nothing for the rest. */
export function sampleSpace(space: Space, people: Int32Array): Space {
  const positionOf = new Map(Array.from(people, (user, at) => [user, at]));
  const tiesWithin = (ties: Lists): Lists =>
    packLists(
      Array.from(people, (user) => Array.from(listAt(ties, user)).flatMap((other) => positionOf.get(other) ?? [])),
    );
  return {
    size: people.length,
    ties: space.ties.map(tiesWithin),
    distance: (user, other) => space.distance(people[user], people[other]),
    roughDistance: (user, other) => space.roughDistance(people[user], people[other]),
    slice: (members) => space.slice(members.map((member) => people[member])),
  };
}
