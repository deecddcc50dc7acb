import { toRows } from '@convene/core';
import { generateCity } from '@convene/demo-city';
import { readInput } from '@convene/ingest';
import { poseNetwork } from '@convene/jobs/problem/pose';
import { groupOptions, resolveGiven } from '@convene/settings';

export function cityRows(users, seed = 1) {
  const city = generateCity({ users, seed });
  return { checkins: toRows(city.checkins), friends: toRows(city.friends), users: toRows(city.users) };
}

/** The network, space, users and rules of some options of `group`. */
export async function pose(options) {
  const settings = resolveGiven(groupOptions, options);
  return poseNetwork(await readInput(settings), settings);
}

export function inGroupsOf(size, people) {
  return Array.from({ length: Math.ceil(people.length / size) }, (_, at) => [
    ...people.slice(at * size, (at + 1) * size),
  ]);
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
