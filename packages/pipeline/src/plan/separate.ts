import { DisjointSets } from '@convene/core';
import { type Constraint, usersByLabel } from '@convene/grouping';
import type { Run } from '../run.ts';
import { anchor } from './floating.ts';

export interface Population {
  /** In rising order. */
  readonly members: Int32Array;
  /** People with no known home, who could join these people's groups wherever they were planned. The array is shared. */
  readonly floating: Int32Array;
  /** The last rule that cut these people off from others. */
  readonly cutOffBy?: Constraint | undefined;
}

/** By user: the index of their area, or -1. */
export function areaOfEach(areas: readonly Population[], userCount: number): Int32Array {
  const areaOf = new Int32Array(userCount).fill(-1);
  for (const [area, { members }] of areas.entries()) for (const user of members) areaOf[user] = area;
  return areaOf;
}

export function floatersIn(areas: readonly Population[]): Set<number> {
  return new Set([...new Set(areas.map(({ floating }) => floating))].flatMap((floating) => [...floating]));
}

/** The areas, in sets that compete for the same floating people. */
export function rivalsAmong<Area extends Population>(areas: readonly Area[]): Area[][] {
  const rivals = new Map<unknown, Area[]>();
  for (const area of areas) {
    const key = area.floating.length > 0 ? area.floating : area;
    if (!rivals.get(key)?.push(area)) rivals.set(key, [area]);
  }
  return [...rivals.values()];
}

// A set is judged by this many of its people.
const SAMPLE = 8;

/** Where a soft rule has left someone out, it gives way between their set and the most similar other. */
function joinTroubled({ space, retry: { leftOutBefore }, fullOnly }: Run, sets: Int32Array[]): Int32Array[] {
  if (sets.length < 2) return sets;
  const joined = new DisjointSets(sets.length);
  for (const [index, set] of sets.entries()) {
    const user = set.find((member) => leftOutBefore?.has(member) === true);
    if (user === undefined) continue;
    const distances = sets.map((other, at) =>
      at === index
        ? Number.POSITIVE_INFINITY
        : Math.min(...Array.from(other.subarray(0, SAMPLE), (member) => space.roughDistance(user, member))),
    );
    // Full groups leave a few of every set waiting, who can only fill one between them.
    joined.join(
      index,
      fullOnly ? 0 : distances.reduce((nearest, distance, at) => (distance < distances[nearest] ? at : nearest), 0),
    );
  }
  const wholes = usersByLabel(Int32Array.from(sets.keys(), (set) => joined.find(set)));
  return Array.from(wholes.values(), (whole) => Int32Array.from(whole.flatMap((set) => [...sets[set]])).sort());
}

/** Splits the users into those who can share groups only among themselves. */
export function separate(run: Run, users: Int32Array): Population[] {
  let populations: Population[] = [{ members: users, floating: new Int32Array(0) }];
  for (const rule of run.rules.allConstraints) {
    const isSoft = run.rules.softConstraints.includes(rule);
    populations = populations.flatMap((whole) => {
      if (!rule.shortcuts.separate) return [whole];
      const { sets: strict, floating = whole.floating } = rule.shortcuts.separate(whole.members);
      if (run.retry.isJoined && floating.length > 0) return [whole];
      const sets = isSoft ? joinTroubled(run, strict) : strict;
      const cutOffBy = sets.length > 1 ? rule : whole.cutOffBy;
      return anchor(run, sets, floating).map((members) => ({ members, floating, cutOffBy }));
    });
  }
  return populations;
}
