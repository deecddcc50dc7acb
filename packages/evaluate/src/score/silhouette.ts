import { setImmediate } from 'node:timers/promises';
import type { MemberLists } from '@convene/core';
import { type Control, Random, sum } from '@convene/core';
import type { Space } from '@convene/similarity';
import { drawPeople } from '../sample.ts';

export interface Silhouette {
  /** From -1 to 1; higher is better. */
  readonly value: number;
  /** How many users it is the mean of. Each of them is compared with everyone in a group. */
  readonly users: number;
  readonly sampled: boolean;
  /** 0 unless it is sampled. */
  readonly standardError: number;
}

const PAIRS_AFFORDED = 25_000_000;
const SMALLEST_SAMPLE = 50;
const PAIRS_BETWEEN_PAUSES = 1_000_000;
/** Twins differ by this much through rounding, and a ratio of two such errors means nothing. */
export const NO_DISTANCE = 1e-6;

/** Equation 8 of the grouping paper (Rousseeuw, 1987), for two or more groups of people numbered below `size`. */
export class Silhouettes {
  /** Everyone in a group, in rising order. */
  readonly people: Int32Array;
  private readonly groupOf: Int32Array;
  private readonly sums: Float64Array;

  constructor(
    private readonly groups: MemberLists,
    size: number,
  ) {
    this.people = Int32Array.from(groups.flat()).sort();
    this.groupOf = new Int32Array(size);
    for (const [group, members] of groups.entries()) for (const user of members) this.groupOf[user] = group;
    this.sums = new Float64Array(groups.length);
  }

  /** `distances` has the user's distance to each person, and 0 to themselves. Someone alone in a group scores 0. */
  of(user: number, distances: Float64Array): number {
    const { groups, people, groupOf, sums } = this;
    const own = groupOf[user];
    if (groups[own].length === 1) return 0;
    sums.fill(0);
    for (let at = 0; at < people.length; at++) sums[groupOf[people[at]]] += distances[people[at]];
    const within = sums[own] / (groups[own].length - 1);
    let nearest = Number.POSITIVE_INFINITY;
    for (let group = 0; group < groups.length; group++)
      if (group !== own) nearest = Math.min(nearest, sums[group] / groups[group].length);
    const larger = Math.max(nearest, within);
    return larger < NO_DISTANCE ? 0 : (nearest - within) / larger;
  }
}

function estimateFrom(values: readonly number[], everyone: number): Silhouette {
  const users = values.length;
  const value = sum(values) / users;
  const variance = values.reduce((sum, own) => sum + (own - value) ** 2, 0) / (users - 1);
  const standardError = Math.sqrt((variance / users) * (1 - users / everyone));
  return { value, users, sampled: users < everyone, standardError };
}

/**
 * The silhouettes of several groupings of the same people into as many groups, or nulls if that is fewer than two.
 * They are exact for small inputs, and on a seeded sample of users for large ones.
 */
export async function silhouettesOf(
  space: Pick<Space, 'size' | 'distance'>,
  groupings: readonly MemberLists[],
  { seed, sample }: { readonly seed: number; readonly sample?: number | undefined },
  { signal, onProgress }: Control = {},
): Promise<(Silhouette | null)[]> {
  if (groupings[0].length < 2) return groupings.map(() => null);
  const judges = groupings.map((groups) => new Silhouettes(groups, space.size));
  const { people } = judges[0];
  const wanted = sample ?? Math.max(SMALLEST_SAMPLE, Math.floor(PAIRS_AFFORDED / people.length));
  const drawn = drawPeople(people, wanted, Random.for(seed, 'silhouette sample'));
  const values = judges.map((): number[] => []);
  const distances = new Float64Array(space.size);
  for (const [done, user] of drawn.entries()) {
    if (done % Math.ceil(PAIRS_BETWEEN_PAUSES / people.length) === 0) {
      onProgress?.({ stage: 'silhouette', done, total: drawn.length });
      await setImmediate();
      signal?.throwIfAborted();
    }
    fillDistances(distances, space, user, people);
    for (const [at, judge] of judges.entries()) values[at].push(judge.of(user, distances));
  }
  return values.map((ofOne) => estimateFrom(ofOne, people.length));
}

function fillDistances(
  distances: Float64Array,
  space: Pick<Space, 'distance'>,
  user: number,
  people: Int32Array,
): void {
  for (let at = 0; at < people.length; at++) distances[people[at]] = space.distance(user, people[at]);
  distances[user] = 0;
}
