import { findInList } from '@convene/core';
import { bySignal, portraitOf, type Signal, signalsExcept, weigh } from '@convene/similarity';
import type { GroupAnswer, GroupRow, Member, Pair } from '../answers.ts';
import { rounded } from '../rounded.ts';
import type { Scene } from '../scene.ts';

/** Another tool's file may hold groups of any size, and a group's figures cost the square of it. */
const MOST_MEMBERS = 1000;
const MOST_IN_A_ROW = 100;
const MOST_IN_GRID = 16;

export function signalsIn({ space }: Scene): Signal[] {
  return signalsExcept(space.signals.missing);
}

export function groupRow({ arrangement, network, scores, space }: Scene, group: number): GroupRow {
  const { name, members } = arrangement.groups[group];
  const { tastes, days } = portraitOf(network, space.signals, members.slice(0, MOST_IN_A_ROW));
  return {
    name,
    size: members.length,
    distance: members.length > 1 ? rounded(scores.ofGroup[group]) : null,
    tastes,
    days,
  };
}

export function memberOf({ network, habits, grid, space }: Scene, user: number): Member {
  const { start } = network.checkins;
  const { lat, lon } = space.signals.homes;
  return {
    id: network.userIds[user],
    checkins: start[user + 1] - start[user],
    taste: habits.tastes([user])[0]?.name ?? null,
    week: habits.week(user),
    home: grid.areaAt(lat[user], lon[user]),
  };
}

function pairOf({ network, space }: Scene, user: number, other: number): Pair {
  const values = space.signals.between(user, other);
  return {
    similarity: rounded(weigh(values, space.weights)),
    bySignal: bySignal((signal) => rounded(values[signal])),
    friends: findInList(network.friends, user, other) >= 0,
  };
}

export function groupView(scene: Scene, group: number): GroupAnswer {
  const { groups } = scene.arrangement;
  const members = groups[group].members.slice(0, MOST_MEMBERS);
  const inGrid = members.slice(0, MOST_IN_GRID);
  const { friendPairs, widestKm } = portraitOf(scene.network, scene.space.signals, members);
  const { day, free, venues } = scene.recommender.meetup(members, scene.settings);
  return {
    ...groupRow(scene, group),
    previous: groups[group - 1]?.name ?? null,
    next: groups[group + 1]?.name ?? null,
    members: members.map((user) => memberOf(scene, user)),
    pairs: inGrid.map((user, at) => inGrid.slice(0, at).map((other) => pairOf(scene, user, other))),
    signals: signalsIn(scene),
    friendPairs,
    widestKm: widestKm === undefined ? null : Math.round(widestKm),
    shares: scene.habits.tastes(members),
    meetup: { day, free, places: venues.map(({ item }) => scene.atlas.place(item)) },
  };
}
