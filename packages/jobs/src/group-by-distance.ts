import { Answers, type Control, type GroupName, InputError, memberLists, Stopwatch, sequence } from '@convene/core';
import { measureDistances } from '@convene/grouping';
import { readIdTablesAlone } from '@convene/ingest';
import { findRounds, type Solution } from '@convene/pipeline';
import type { PairRuleSettings, PlanSettings, SearchSettings, SizeSettings } from '@convene/settings';
import type { Distance } from '@convene/similarity';
import { withEmbeddedRunner } from '@convene/threads';
import { type Posed, pose } from './problem/pose.ts';
import { allRounds } from './results/rounds.ts';
import { type DistanceSummary, summariseGroups } from './results/summary.ts';

/** Takes two positions in the caller's list of ids. */
export type DistanceFunction = (first: number, second: number) => number;

// Beyond this a distance does not fit the 32-bit floats that carry it.
const MAX_DISTANCE = 1e30;

/** Groups anything that has ids and distances. Users are numbered by sorted id, so the order of `ids` does not matter. */
export async function groupByDistance(
  ids: readonly string[],
  distance: DistanceFunction,
  settings: SizeSettings &
    SearchSettings &
    PairRuleSettings &
    Pick<PlanSettings, 'rounds'> & { readonly threads?: number | undefined },
  control: Control,
): Promise<{ posed: Posed; rounds: Solution[]; summary: DistanceSummary<GroupName> }> {
  const stopwatch = new Stopwatch();
  const positions = sequence(ids.length).sort((a, b) => (ids[a] < ids[b] ? -1 : Number(ids[a] > ids[b])));
  const userIds = Array.from(positions, (position) => ids[position]);
  const repeated = userIds.find((id, user) => id === userIds[user + 1]);
  if (repeated !== undefined) throw new InputError(`ids must be distinct; got ${JSON.stringify(repeated)} twice.`);

  const checked: Distance = (user, other) => {
    if (user === other) return 0;
    // Always in one order, so that a function which is not quite symmetric still gives each pair one distance.
    const value =
      user < other ? distance(positions[user], positions[other]) : distance(positions[other], positions[user]);
    if (typeof value === 'number' && value >= 0 && value <= MAX_DISTANCE) return value;
    const pair = `${JSON.stringify(userIds[user])} and ${JSON.stringify(userIds[other])}`;
    throw new InputError(`distance must give a number from 0 to ${MAX_DISTANCE}; got ${value} for ${pair}.`);
  };
  const tables = await readIdTablesAlone(settings, { signal: control.signal });
  const users = sequence(ids.length);
  const notes: string[] = [];
  const answers = new Answers(undefined, userIds, users, notes);
  const posed = pose(
    { userIds, users, answers, notes, space: { kind: 'function', size: ids.length } },
    tables,
    settings,
  );
  const rounds = await withEmbeddedRunner(settings.threads, control, (context) =>
    findRounds(posed.problem, settings.rounds ?? 1, { ...context, distance: checked }, stopwatch),
  );
  const distances = measureDistances({ distance: checked }, memberLists(allRounds(rounds)));
  const summary = summariseGroups(rounds, distances, posed, settings);
  stopwatch.lap('measure');
  return { posed, rounds, summary: { ...summary, notes, seconds: stopwatch.seconds() } };
}
