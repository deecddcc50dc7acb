import { InputError } from '@convene/core';
import { runGroupJob } from '@convene/group-job';
import {
  type DistanceFunction,
  type DistanceSummary,
  groupByFunction,
  type Placement,
  type Summary,
  withEmbeddedRunner,
} from '@convene/pipeline';
import { groupJobOptions, pairRuleOptions, searchOptions, sizeOptions, threadsOption } from '@convene/settings';
import { type Call, resolveCall } from './call.ts';

const distanceOptions = { ...sizeOptions, ...pairRuleOptions, ...searchOptions, ...threadsOption };

export type GroupOptions = Call<typeof groupJobOptions>;

export type GroupByDistanceOptions = Call<typeof distanceOptions> & {
  readonly ids: readonly string[];
  /** The distance, 0 or more, between `ids[first]` and `ids[second]`. It is called on the calling thread. */
  readonly distance: DistanceFunction;
};

export interface GroupResult<RunSummary = Summary> {
  readonly groups: { readonly group: number; readonly users: string[] }[];
  readonly unplaced: { readonly user: string; readonly reason: string }[];
  /** One for each user, as in the command's output. A later call takes them as `previous`. */
  readonly rows: { readonly group: number | null; readonly user: string; readonly reason: string | null }[];
  readonly summary: RunSummary;
}

function resultOf<RunSummary>(run: Placement & { readonly summary: RunSummary }): GroupResult<RunSummary> {
  const groups = run.groups.map(({ number, members }) => ({
    group: number,
    users: members.map((user) => run.userIds[user]),
  }));
  const unplaced = [...run.unplaced]
    .sort(([a], [b]) => a - b)
    .map(([user, reason]) => ({ user: run.userIds[user], reason }));
  const rows = [
    ...groups.flatMap(({ group, users }) => users.map((user) => ({ group, user, reason: null }))),
    ...unplaced.map(({ user, reason }) => ({ group: null, user, reason })),
  ];
  return { groups, unplaced, rows, summary: run.summary };
}

/** Groups users by their check-ins and friendships. A table is a file or rows in memory. With `redis`, a cluster solves. */
export async function group(options: GroupOptions): Promise<GroupResult> {
  const { settings, control } = resolveCall(groupJobOptions, options);
  return resultOf(await runGroupJob(settings, { ...control, onWait: (obstacle) => process.emitWarning(obstacle) }));
}

/** Groups anything, by the caller's own distance. The number of calls grows in proportion to the number of ids. */
export async function groupByDistance({
  ids,
  distance,
  ...options
}: GroupByDistanceOptions): Promise<GroupResult<DistanceSummary>> {
  if (!Array.isArray(ids) || ids.some((id) => typeof id !== 'string'))
    throw new InputError('ids must be a list of strings.');
  if (typeof distance !== 'function') throw new InputError('distance must be a function of two positions in ids.');
  const { settings, control } = resolveCall(distanceOptions, options);
  return resultOf(
    await withEmbeddedRunner(settings.threads, control, (context) => groupByFunction(ids, distance, settings, context)),
  );
}
