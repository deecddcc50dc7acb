import { InputError } from '@convene/core';
import {
  type DistanceFunction,
  type DistanceSummary,
  EmbeddedRunner,
  groupByFunction,
  groupUsers,
  type Placement,
  type Summary,
} from '@convene/pipeline';
import {
  clusterRunOptions,
  groupOptions,
  pairRuleOptions,
  searchOptions,
  sizeOptions,
  threadsOption,
} from '@convene/settings';
import { type Call, resolveCall } from './call.ts';

const signalOptions = { ...groupOptions, ...threadsOption, ...clusterRunOptions };
const distanceOptions = { ...sizeOptions, ...pairRuleOptions, ...searchOptions, ...threadsOption };

export type GroupOptions = Call<typeof signalOptions>;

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
  const { settings, control } = resolveCall(signalOptions, options);
  const { redis } = settings;
  const onObstacle = (obstacle: string | undefined): void => void (obstacle && process.emitWarning(obstacle));
  const runner = redis
    ? await (await import('@convene/cluster')).connectRunner({ ...settings, redis }, { onObstacle })
    : new EmbeddedRunner(settings.threads);
  return resultOf(
    await groupUsers(settings, { ...control, runner, threads: settings.threads }).finally(() => runner.close()),
  );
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
  const runner = new EmbeddedRunner(settings.threads);
  return resultOf(await groupByFunction(ids, distance, settings, { ...control, runner }).finally(() => runner.close()));
}
