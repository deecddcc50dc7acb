import { findInList, listAt, listLength } from '@convene/core';
import type { Area, Method, PersonAnswer, Suggestions } from '../answers.ts';
import type { Scene } from '../scene.ts';
import { memberOf } from './group.ts';

const MOST_MARKS = 500;
const MOST_MATES = 20;
const MOST_FRIENDS_DRAWN = 10;

type History = Pick<PersonAnswer, 'visits' | 'publicVenues' | 'privateCheckins' | 'privateAreas'>;

function historyOf({ network, atlas }: Scene, user: number): History {
  const { start, venue, time } = network.checkins;
  const visits = new Map<number, { checkins: number; latest: number }>();
  const areas = new Map<string, { area: Area; checkins: number }>();
  let privateCheckins = 0;
  for (let row = start[user]; row < start[user + 1]; row++) {
    if (atlas.isPublic(venue[row])) {
      const { checkins, latest } = visits.get(venue[row]) ?? { checkins: 0, latest: Number.NEGATIVE_INFINITY };
      visits.set(venue[row], { checkins: checkins + 1, latest: Math.max(latest, time[row] || latest) });
      continue;
    }
    privateCheckins++;
    const area = atlas.areaOfCheckin(row);
    if (!area) continue;
    const key = `${area.south} ${area.west}`;
    areas.set(key, { area, checkins: (areas.get(key)?.checkins ?? 0) + 1 });
  }
  return {
    visits: [...visits]
      .sort(([venueA, a], [venueB, b]) => b.checkins - a.checkins || venueA - venueB)
      .slice(0, MOST_MARKS)
      .map(([visited, { checkins, latest }]) => ({
        place: atlas.place(visited),
        checkins,
        latest: new Date(latest).toJSON()?.slice(0, 10) ?? null,
      })),
    publicVenues: visits.size,
    privateCheckins,
    privateAreas: [...areas.values()]
      .sort((a, b) => b.checkins - a.checkins || a.area.south - b.area.south || a.area.west - b.area.west)
      .slice(0, MOST_MARKS),
  };
}

export function personView(scene: Scene, user: number): PersonAnswer {
  const { grouping, network } = scene;
  const group = grouping.groups[scene.groupOf[user]];
  const mates = group?.users.filter((mate) => mate !== user).slice(0, MOST_MATES) ?? [];
  return {
    ...memberOf(scene, user),
    ...historyOf(scene, user),
    group: group?.group ?? null,
    mates: mates.map((mate) => network.userIds[mate]),
    why: scene.explain(user),
    friends: listLength(network.friends, user),
    shares: scene.habits.tastes([user]),
  };
}

export function suggestionsView(scene: Scene, user: number, method: Method): Suggestions {
  const { network, recommender, settings, atlas } = scene;
  const { userIds } = network;
  const areFriends = (a: number, b: number): boolean => findInList(network.friends, a, b) >= 0;
  const people = recommender.people(user, method, settings.top);
  const friends = Array.from(listAt(network.friends, user))
    .filter((friend) => scene.userById.has(userIds[friend]))
    .map((friend) => ({ friend, known: people.filter(({ item }) => areFriends(friend, item)).length }))
    .filter(({ known }) => known > 0)
    .sort((a, b) => b.known - a.known)
    .slice(0, MOST_FRIENDS_DRAWN)
    .map(({ friend }) => friend);
  const drawn = [user, ...people.map(({ item }) => item), ...friends];
  return {
    places: recommender
      .places(user, method, settings.top)
      .map(({ item, reason }) => ({ place: atlas.place(item), reason })),
    people: people.map(({ item, reason }) => ({ id: userIds[item], reason })),
    friends: friends.map((friend) => userIds[friend]),
    friendships: drawn.flatMap((one, at) =>
      drawn
        .slice(0, at)
        .filter((other) => areFriends(one, other))
        .map((other) => [userIds[one], userIds[other]] as const),
    ),
  };
}
