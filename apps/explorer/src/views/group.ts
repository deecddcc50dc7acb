import { findInList } from '@convene/core';
import { HINDRANCES } from '@convene/recommend';
import { portraitOf } from '@convene/similarity';
import type { GroupAnswer, GroupRow, Member, Pair } from '../answers.ts';
import { rounded } from '../rounded.ts';
import type { Scene } from '../scene.ts';

/** Another tool's file may hold groups of any size, and a group's figures cost the square of it. */
const MOST_MEMBERS = 1000;
const MOST_IN_A_ROW = 100;
const MOST_IN_GRID = 16;

export function groupRow({ grouping, network, scores, traits }: Scene, group: number): GroupRow {
  const { group: name, users: members } = grouping.groups[group];
  const { tastes, days } = portraitOf(network, traits, members.slice(0, MOST_IN_A_ROW));
  return {
    name,
    size: members.length,
    distance: members.length > 1 ? rounded(scores.ofGroup[group]) : null,
    tastes,
    days,
  };
}

export function memberOf({ network, habits, grid, traits }: Scene, user: number): Member {
  const { start } = network.checkins;
  const { lat, lon } = traits.homes;
  return {
    id: network.userIds[user],
    checkins: start[user + 1] - start[user],
    taste: habits.tastes([user])[0]?.name ?? null,
    week: habits.week(user),
    home: grid.areaAt(lat[user], lon[user]),
  };
}

function pairOf({ network, space }: Scene, user: number, other: number): Pair {
  const values = space.valuesBetween(user, other);
  return {
    similarity: rounded(space.weigh(values)),
    bySignal: space.byName(values.map((value) => rounded(value))),
    friends: findInList(network.friends, user, other) >= 0,
  };
}

function meetupOf({ bookings, atlas }: Scene, group: number): GroupAnswer['meetup'] {
  const { time, weekday, members, absent, venues, hindrance } = bookings[group];
  return {
    time,
    day: weekday < 0 ? null : weekday,
    free: members - absent,
    places: venues.map(({ spot }) => atlas.bookable(spot)),
    hindrance: hindrance ? HINDRANCES[hindrance] : null,
  };
}

export function groupView(scene: Scene, group: number): GroupAnswer {
  const { groups } = scene.grouping;
  const members = groups[group].users.slice(0, MOST_MEMBERS);
  const inGrid = members.slice(0, MOST_IN_GRID);
  const { friendPairs, widestKm } = portraitOf(scene.network, scene.traits, members);
  return {
    ...groupRow(scene, group),
    previous: groups[group - 1]?.group ?? null,
    next: groups[group + 1]?.group ?? null,
    members: members.map((user) => memberOf(scene, user)),
    pairs: inGrid.map((user, at) => inGrid.slice(0, at).map((other) => pairOf(scene, user, other))),
    signals: scene.space.present,
    breaks: scene.brokenBy(group),
    friendPairs,
    widestKm: widestKm === undefined ? null : Math.round(widestKm),
    shares: scene.habits.tastes(members),
    meetup: meetupOf(scene, group),
  };
}
