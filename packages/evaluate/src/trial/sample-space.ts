import { listAt, packLists } from '@convene/core';
import type { Space } from '@convene/similarity';

/** Some of a space's people, numbered from 0 in rising order, so that grouping them costs nothing for the rest. */
export function sampleSpace(space: Space, people: Int32Array, positionOf: ReadonlyMap<number, number>): Space {
  const { friends } = space;
  const friendsWithin = (user: number): number[] =>
    Array.from(friends ? listAt(friends, user) : []).flatMap((friend) => positionOf.get(friend) ?? []);
  return {
    size: people.length,
    friends: packLists(Array.from(people, friendsWithin)),
    distance: (user, other) => space.distance(people[user], people[other]),
    roughDistance: (user, other) => space.roughDistance(people[user], people[other]),
    slice: (members) => space.slice(members.map((member) => people[member])),
  };
}
