import { type Cell, type Grouping, type GroupName, InputError, nameWriter } from '@convene/core';
import type { Solution } from '@convene/pipeline';
import {
  groupJobOptions,
  pairRuleOptions,
  roundsOption,
  searchOptions,
  sizeOptions,
  threadsOption,
} from '@convene/settings';
import * as job from '../group.ts';
import * as byDistance from '../group-by-distance.ts';
import type { Posed } from '../problem/pose.ts';
import { choicesOf } from '../results/groups-table.ts';
import { allRounds } from '../results/rounds.ts';
import type { DistanceSummary, Summary } from '../results/summary.ts';
import { type Call, resolveCall } from './call.ts';

const distanceOptions = { ...sizeOptions, ...pairRuleOptions, ...roundsOption, ...searchOptions, ...threadsOption };

export type GroupOptions = Call<typeof groupJobOptions>;

export type GroupByDistanceOptions = Call<typeof distanceOptions> & {
  readonly ids: readonly string[];
  /** The distance, 0 or more, between `ids[first]` and `ids[second]`. It is called on the calling thread. */
  readonly distance: byDistance.DistanceFunction;
};

/** What a call gives beside its grouping. */
export interface RowsAndSummary<RunSummary = Summary, Name extends GroupName = number> {
  /** One for each user in each round, as in the command's output. A later call takes them as `previous`. */
  readonly rows: {
    readonly group: Name | null;
    readonly user: string;
    readonly reason: string | null;
    /** For each column of `share`, the group's tag; and with `rounds`, the `round`. */
    readonly [column: string]: Cell;
  }[];
  readonly summary: RunSummary;
  /** With `rounds`, the grouping of each. `groups` and `unplaced` are then those of all rounds, one after another. */
  readonly rounds?: Grouping<string, Name>[];
}

type Result<RunSummary, Name extends GroupName> = Grouping<string, Name> & RowsAndSummary<RunSummary, Name>;

/** Only a pin, or a file whose groups are kept, can give a group a name that is no number. */
type Numbered = { readonly pin?: undefined } & (
  | { readonly continuity?: 'mix' | undefined }
  | { readonly previous?: RowsAndSummary['rows'] | RowsAndSummary['rows'][] | undefined }
);

interface Run<RunSummary> {
  readonly posed: Posed;
  readonly rounds: readonly Solution[];
  readonly summary: RunSummary;
}

function resultOf<RunSummary extends DistanceSummary<GroupName>>(run: Run<RunSummary>): Result<RunSummary, GroupName> {
  const { posed, rounds, summary } = run;
  const { userIds } = posed;
  const written = nameWriter(allRounds(rounds));
  const choices = choicesOf(posed.rules);
  const named = rounds.map(({ groups, unplaced }) => ({
    groups: groups.map(({ group, users }) => ({ group: written(group), users: users.map((user) => userIds[user]) })),
    unplaced: unplaced.map(({ user, reason }) => ({ user: userIds[user], reason })),
  }));
  const rows = named.flatMap(({ groups, unplaced }, round) => {
    const columnsFor = (members?: readonly number[]): Record<string, Cell> => ({
      ...(summary.rounds && { round: round + 1 }),
      ...Object.fromEntries(choices.map(({ column, of }) => [column, members ? of(members) : null])),
    });
    return [
      ...groups.flatMap(({ group, users }, at) => {
        const columns = columnsFor(rounds[round].groups[at].users);
        return users.map((user) => ({ group, user, reason: null, ...columns }));
      }),
      ...unplaced.map(({ user, reason }) => ({ group: null, user, reason, ...columnsFor() })),
    ];
  });
  return { ...allRounds(named), rows, summary, ...(summary.rounds && { rounds: named }) };
}

/** Groups users by their check-ins and friendships. A table is a file or rows in memory. With `redis`, a cluster solves. */
export function group(options: GroupOptions & Numbered): Promise<Result<Summary, number>>;
export function group(options: GroupOptions): Promise<Result<Summary<GroupName>, GroupName>>;
export async function group(options: GroupOptions): Promise<Result<Summary<GroupName>, GroupName>> {
  const { settings, control } = resolveCall(groupJobOptions, options);
  const run = await job.group(settings, { ...control, onWait: (obstacle) => process.emitWarning(obstacle) });
  return resultOf(run);
}

/** Groups anything, by the caller's own distance. The number of calls grows in proportion to the number of ids. */
export function groupByDistance(options: GroupByDistanceOptions & Numbered): Promise<Result<DistanceSummary, number>>;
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
  return resultOf(run);
}
