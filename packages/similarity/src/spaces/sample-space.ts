import { listAt, packLists } from '@convene/core';
import type { Space } from './space.ts';

/** Some of a space's people, numbered from 0 in rising order, so that grouping them costs nothing for the rest. */
export function sampleSpace(space: Space, people: Int32Array): Space {
  const { ties } = space;
  const positionOf = new Map(Array.from(people, (user, at) => [user, at]));
  const tiesWithin = (user: number): number[] =>
    Array.from(ties ? listAt(ties, user) : []).flatMap((friend) => positionOf.get(friend) ?? []);
  return {
    size: people.length,
    ties: packLists(Array.from(people, tiesWithin)),
    distance: (user, other) => space.distance(people[user], people[other]),
    roughDistance: (user, other) => space.roughDistance(people[user], people[other]),
    slice: (members) => space.slice(members.map((member) => people[member])),
  };
}
