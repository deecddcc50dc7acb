import { type Grouping, InputError } from '@convene/core';
import { groupJobOptions, pairRuleOptions, searchOptions, sizeOptions, threadsOption } from '@convene/settings';
import * as job from '../group.ts';
import * as byDistance from '../group-by-distance.ts';
import type { DistanceSummary, Summary } from '../results/summary.ts';
import { type Call, resolveCall } from './call.ts';

const distanceOptions = { ...sizeOptions, ...pairRuleOptions, ...searchOptions, ...threadsOption };

export type GroupOptions = Call<typeof groupJobOptions>;

export type GroupByDistanceOptions = Call<typeof distanceOptions> & {
  readonly ids: readonly string[];
  /** The distance, 0 or more, between `ids[first]` and `ids[second]`. It is called on the calling thread. */
  readonly distance: byDistance.DistanceFunction;
};

/** What a call gives beside its grouping. */
export interface RowsAndSummary<RunSummary = Summary> {
  /** One for each user, as in the command's output. A later call takes them as `previous`. */
  readonly rows: { readonly group: number | null; readonly user: string; readonly reason: string | null }[];
  readonly summary: RunSummary;
}

function resultOf<RunSummary>(
  userIds: readonly string[],
  { grouping, summary }: { readonly grouping: Grouping; readonly summary: RunSummary },
): Grouping<string, number> & RowsAndSummary<RunSummary> {
  const groups = grouping.groups.map(({ group, users }) => ({
    group: Number(group),
    users: users.map((user) => userIds[user]),
  }));
  const unplaced = grouping.unplaced.map(({ user, reason }) => ({ user: userIds[user], reason }));
  const rows = [
    ...groups.flatMap(({ group, users }) => users.map((user) => ({ group, user, reason: null }))),
    ...unplaced.map(({ user, reason }) => ({ group: null, user, reason })),
  ];
  return { groups, unplaced, rows, summary };
}

/** Groups users by their check-ins and friendships. A table is a file or rows in memory. With `redis`, a cluster solves. */
export async function group(options: GroupOptions): Promise<Grouping<string, number> & RowsAndSummary> {
  const { settings, control } = resolveCall(groupJobOptions, options);
  const run = await job.group(settings, { ...control, onWait: (obstacle) => process.emitWarning(obstacle) });
  return resultOf(run.posed.network.userIds, run);
}

/** Groups anything, by the caller's own distance. The number of calls grows in proportion to the number of ids. */
export async function groupByDistance({
  ids,
  distance,
  ...options
}: GroupByDistanceOptions): Promise<Grouping<string, number> & RowsAndSummary<DistanceSummary>> {
  if (!Array.isArray(ids) || ids.some((id) => typeof id !== 'string'))
    throw new InputError('ids must be a list of strings.');
  if (typeof distance !== 'function') throw new InputError('distance must be a function of two positions in ids.');
  const { settings, control } = resolveCall(distanceOptions, options);
  const run = await byDistance.groupByDistance(ids, distance, settings, control);
  return resultOf(run.userIds, run);
}
