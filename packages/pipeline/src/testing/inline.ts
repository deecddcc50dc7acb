import { Answers, memberLists, sequence, toPoints } from '@convene/core';
import { stateRules, usualSize } from '@convene/grouping';
import { decode, encode } from '@convene/tasks';
import { runTask } from '../../../jobs/src/run-task.ts';
import { findGroups } from '../find-groups.ts';

const KM_PER_DEGREE = 111.19508;

let batches = 0;

/** Runs tasks on the calling thread, in the order that `order` gives their indexes. They may open files in `folders`. */
export function inlineRunner(order = (indexes) => indexes, folders = []) {
  return {
    async run(batch) {
      const shared = batch.shared && { name: String(batches++), data: decode(encode(batch.shared)) };
      for (const index of order([...sequence(batch.count)]))
        batch.accept(index, await runTask({ task: await batch.build(index), shared, folders }));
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
  const lon = Float64Array.from(people, ({ km }) => (km ?? Number.NaN) / KM_PER_DEGREE);
  const users = sequence(people.length);
  const groupOf = Int32Array.from(people, (person) => person.previous ?? -1);
  const rules = stateRules({
    settings: { maxKm, commonDay, same: same ? ['team'] : [], mix: mix ? ['team'] : [], continuity },
    userIds: people.map((_, user) => `p${user}`),
    users,
    largestGroup: usualSize(settings),
    answers: new Answers(
      { columns: new Map([['team', people.map(({ team }) => String(team ?? ''))]]) },
      people,
      users,
      [],
    ),
    traits: {
      points: toPoints(
        lon.map((degrees) => degrees * 0),
        lon,
      ),
      freeDays: Uint8Array.from(people, (person) => person.days),
    },
    together: pairsOf(together),
    apart: pairsOf(apart),
    previous: continuity === 'mix' ? [groupOf] : [],
    notes: [],
  });
  const waited = Uint8Array.from(people, (person) => Number(person.waited ?? 0));
  const sizes = crowd(Math.max(-1, ...groupOf) + 1, (group) => groupOf.filter((label) => label === group).length);
  const kept = {
    groupOf,
    names: sizes.map((_, group) => String(group + 1)),
    sizes,
    waited,
    fittedNowhere: waited.map(() => 0),
  };
  const earlier = continuity === 'keep' ? [kept] : undefined;
  const problem = { space: { kind: 'function', size: people.length }, users, rules, waited, earlier, settings };
  return findGroups(problem, { runner, distance: given ?? distance }).then((grouping) => ({
    groups: memberLists(grouping),
    unplaced: new Map(grouping.unplaced.map(({ user, reason }) => [user, reason])),
  }));
}

export const sizesOf = ({ groups }) => groups.map((members) => members.length).sort((a, b) => b - a);
export const crowd = (count, person = () => ({})) => Array.from({ length: count }, (_, user) => person(user));
