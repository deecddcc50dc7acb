import { InputError, Stopwatch, sequence } from '@convene/core';
import { measureDistances } from '@convene/grouping';
import type { PairRuleSettings, SearchSettings, SizeSettings } from '@convene/settings';
import { FunctionSpace } from '@convene/similarity';
import { findGroups } from './find-groups.ts';
import { problemOf } from './input/problem.ts';
import { readRuleTables } from './input/rule-tables.ts';
import { numberGroups } from './merge/numbering.ts';
import { type Placement, type PlacementSummary, summarisePlacement } from './merge/result.ts';
import type { RunContext } from './run.ts';

export type DistanceSummary = PlacementSummary & {
  readonly notes: readonly string[];
  readonly seconds: Readonly<Record<string, number>>;
};

/** Takes two positions in the caller's list of ids. */
export type DistanceFunction = (first: number, second: number) => number;

// Beyond this a distance does not fit the 32-bit floats that carry it.
const MAX_DISTANCE = 1e30;

/** Groups anything that has ids and distances. Users are numbered by sorted id, so the order of `ids` does not matter. */
export async function groupByFunction(
  ids: readonly string[],
  distance: DistanceFunction,
  settings: SizeSettings & SearchSettings & PairRuleSettings,
  context: RunContext,
): Promise<Placement & { readonly summary: DistanceSummary }> {
  const stopwatch = new Stopwatch();
  const positions = sequence(ids.length).sort((a, b) => (ids[a] < ids[b] ? -1 : Number(ids[a] > ids[b])));
  const userIds = Array.from(positions, (position) => ids[position]);
  const repeated = userIds.find((id, user) => id === userIds[user + 1]);
  if (repeated !== undefined) throw new InputError(`ids must be distinct; got ${JSON.stringify(repeated)} twice.`);

  const space = new FunctionSpace(ids.length, (user, other) => {
    if (user === other) return 0;
    // Always in one order, so that a function which is not quite symmetric still gives each pair one distance.
    const value =
      user < other ? distance(positions[user], positions[other]) : distance(positions[other], positions[user]);
    if (typeof value === 'number' && value >= 0 && value <= MAX_DISTANCE) return value;
    const pair = `${JSON.stringify(userIds[user])} and ${JSON.stringify(userIds[other])}`;
    throw new InputError(`distance must give a number from 0 to ${MAX_DISTANCE}; got ${value} for ${pair}.`);
  });
  const users = sequence(ids.length);
  const tables = await readRuleTables(userIds, users, settings, { signal: context.signal });
  const problem = problemOf({ space, users, settings }, tables, { userIds });
  const outcome = await findGroups(problem, context, stopwatch);
  const placement = { userIds, groups: numberGroups(outcome.groups, tables), unplaced: outcome.unplaced };
  const distances = measureDistances(
    space,
    placement.groups.map(({ members }) => members),
  );
  stopwatch.lap('measure');
  const placed = summarisePlacement(placement, distances, problem.rules);
  return { ...placement, summary: { ...placed, notes: tables.notes, seconds: stopwatch.seconds() } };
}
