import { type Cell, type Grouping, type GroupName, InputError, nameWriter } from '@convene/core';
import { groupJobOptions, pairRuleOptions, searchOptions, sizeOptions, threadsOption } from '@convene/settings';
import * as job from '../group.ts';
import * as byDistance from '../group-by-distance.ts';
import type { Posed } from '../problem/pose.ts';
import { choicesOf } from '../results/groups-table.ts';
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
export interface RowsAndSummary<RunSummary = Summary, Name extends GroupName = number> {
  /** One for each user, as in the command's output. A later call takes them as `previous`. */
  readonly rows: {
    readonly group: Name | null;
    readonly user: string;
    readonly reason: string | null;
    /** For each column of `share`, the group's tag. */
    readonly [column: string]: Cell;
  }[];
  readonly summary: RunSummary;
}

type Result<RunSummary, Name extends GroupName> = Grouping<string, Name> & RowsAndSummary<RunSummary, Name>;

/** Only a pin can give a group a name that is no number. */
type Unpinned = { readonly pin?: undefined };

function resultOf<RunSummary>(
  userIds: readonly string[],
  { posed, grouping, summary }: { readonly posed: Posed; readonly grouping: Grouping; readonly summary: RunSummary },
): Result<RunSummary, GroupName> {
  const written = nameWriter(grouping);
  const choices = choicesOf(posed.rules);
  const chosenFor = (members?: readonly number[]): Record<string, Cell> =>
    Object.fromEntries(choices.map(({ column, of }) => [column, members ? of(members) : null]));
  const groups = grouping.groups.map(({ group, users }) => ({
    group: written(group),
    users: users.map((user) => userIds[user]),
  }));
  const unplaced = grouping.unplaced.map(({ user, reason }) => ({ user: userIds[user], reason }));
  const rows = [
    ...groups.flatMap(({ group, users }, at) => {
      const chosen = chosenFor(grouping.groups[at].users);
      return users.map((user) => ({ group, user, reason: null, ...chosen }));
    }),
    ...unplaced.map(({ user, reason }) => ({ group: null, user, reason, ...chosenFor() })),
  ];
  return { groups, unplaced, rows, summary };
}

/** Groups users by their check-ins and friendships. A table is a file or rows in memory. With `redis`, a cluster solves. */
export function group(options: GroupOptions & Unpinned): Promise<Result<Summary, number>>;
export function group(options: GroupOptions): Promise<Result<Summary<GroupName>, GroupName>>;
export async function group(options: GroupOptions): Promise<Result<Summary<GroupName>, GroupName>> {
  const { settings, control } = resolveCall(groupJobOptions, options);
  const run = await job.group(settings, { ...control, onWait: (obstacle) => process.emitWarning(obstacle) });
  return resultOf(run.posed.network.userIds, run);
}

/** Groups anything, by the caller's own distance. The number of calls grows in proportion to the number of ids. */
export function groupByDistance(options: GroupByDistanceOptions & Unpinned): Promise<Result<DistanceSummary, number>>;
export function groupByDistance(
  options: GroupByDistanceOptions,
): Promise<Result<DistanceSummary<GroupName>, GroupName>>;
export async function groupByDistance({
  ids,
  distance,
  ...options
}: GroupByDistanceOptions): Promise<Result<DistanceSummary<GroupName>, GroupName>> {
  if (!Array.isArray(ids) || ids.some((id) => typeof id !== 'string'))
    throw new InputError('ids must be a list of strings.');
  if (typeof distance !== 'function') throw new InputError('distance must be a function of two positions in ids.');
  const { settings, control } = resolveCall(distanceOptions, options);
  const run = await byDistance.groupByDistance(ids, distance, settings, control);
  return resultOf(run.userIds, run);
}
