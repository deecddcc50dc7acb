import { toRows } from '@convene/core';
import { generateCity } from '@convene/demo-city';
import { readNetwork } from '@convene/ingest';
import { poseProblem } from '@convene/pipeline';
import { groupOptions, resolveGiven } from '@convene/settings';

export function cityRows(users, seed = 1) {
  const city = generateCity({ users, seed });
  return { checkins: toRows(city.checkins), friends: toRows(city.friends), users: toRows(city.users) };
}

/** The network, space, users and rules of some options of `group`. */
export async function pose(options) {
  const settings = resolveGiven(groupOptions, options);
  const network = await readNetwork(settings);
  return { network, ...(await poseProblem(network, settings, {})).problem };
}

export function inGroupsOf(size, people) {
  return Array.from({ length: Math.ceil(people.length / size) }, (_, at) => [
    ...people.slice(at * size, (at + 1) * size),
  ]);
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
