import { sequence, toPoints } from '@convene/core';
import { FunctionSpace } from '@convene/similarity';
import { findGroups } from '../find-groups.ts';
import { problemOf } from '../input/problem.ts';
import { runTask } from '../tasks/run-task.ts';

const KM_PER_DEGREE = 111.19508;

/** Runs tasks on the calling thread, in the order that `order` gives their indexes. */
export function inlineRunner(order = (indexes) => indexes) {
  return {
    async run(batch) {
      for (const index of order([...sequence(batch.count)])) batch.accept(index, runTask(batch.build(index)));
    },
  };
}

/**
 * Groups people who live along the equator: `{ km, days, team, waited, previous }`, all optional.
 * Their distances come from where they live, and from a taste that follows from their number.
 */
export function groupPeople(
  people,
  { together, apart, maxKm, commonDay, same, mix, continuity, distance: given, runner = inlineRunner(), ...asked } = {},
) {
  const settings = { size: 6, remainder: 'spread', method: 'refined', effort: 'low', seed: 1, ...asked };
  const tasteOf = (user) => (user * 0.618) % 1;
  const distance = (a, b) =>
    Math.abs(tasteOf(a) - tasteOf(b)) + Math.log1p(Math.abs((people[a].km ?? 0) - (people[b].km ?? 0))) / 10;
  const pairsOf = (pairs) =>
    pairs && { first: Int32Array.from(pairs, ([a]) => a), second: Int32Array.from(pairs, ([, b]) => b) };
  const team = [{ name: 'team', labels: Int32Array.from(people, (person) => person.team ?? -1) }];
  const lon = Float64Array.from(people, ({ km }) => (km ?? Number.NaN) / KM_PER_DEGREE);
  const tables = {
    together: pairsOf(together),
    apart: pairsOf(apart),
    previous: continuity ? [Int32Array.from(people, (person) => person.previous ?? -1)] : [],
    continuity,
    keepMargin: 0.1,
    waited: Uint8Array.from(people, (person) => Number(person.waited ?? 0)),
  };
  const problem = problemOf(
    { space: new FunctionSpace(people.length, given ?? distance), users: sequence(people.length), settings },
    tables,
    {
      userIds: people.map((_, user) => `p${user}`),
      reach: maxKm && {
        maxKm,
        homes: toPoints(
          lon.map((degrees) => degrees * 0),
          lon,
        ),
      },
      freeDays: commonDay ? Uint8Array.from(people, (person) => person.days) : undefined,
      same: same ? team : [],
      mix: mix ? team : [],
    },
  );
  return findGroups(problem, { runner });
}

export const sizesOf = ({ groups }) => groups.map((members) => members.length).sort((a, b) => b - a);
export const crowd = (count, person = () => ({})) => Array.from({ length: count }, (_, user) => person(user));
