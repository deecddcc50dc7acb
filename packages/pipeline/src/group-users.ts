import { InputError, type InputReport, listed, type Network, Stopwatch, type Table } from '@convene/core';
import { measureSignals } from '@convene/grouping';
import { type GroupSettings, ruleOptions } from '@convene/settings';
import { type BySignal, freeDays, type Signal, type SignalSpace } from '@convene/similarity';
import { findGroups } from './find-groups.ts';
import { rosterColumns } from './input/columns.ts';
import { participantsOf } from './input/participants.ts';
import { problemOf } from './input/problem.ts';
import { type RuleTables, readRuleTables } from './input/rule-tables.ts';
import { numberGroups } from './merge/numbering.ts';
import { type Placement, type PlacementSummary, placementTable, summarisePlacement } from './merge/result.ts';
import { settingsForSummary } from './merge/settings-used.ts';
import type { Problem, RunContext } from './run.ts';

export interface Summary extends PlacementSummary {
  /** The mean distance by each signal alone. */
  readonly bySignal: BySignal;
  readonly widestKm: number;
  /** The weights in use, after missing signals gave theirs to the others. */
  readonly weights: BySignal;
  readonly missingSignals: readonly Signal[];
  /** Of the check-ins. */
  readonly rows: {
    readonly read: number;
    readonly used: number;
    readonly setAside: number;
    readonly withoutPosition: number;
  };
  readonly tables: InputReport['tables'];
  /** Things that the user should know, as sentences. */
  readonly notes: readonly string[];
  readonly settings: Readonly<Record<string, unknown>>;
  /** By stage, and in `total`. */
  readonly seconds: Readonly<Record<string, number>>;
}

export interface Grouping extends Placement {
  readonly network: Network;
  readonly space: SignalSpace;
  readonly table: Table;
  readonly summary: Summary;
}

export interface GroupContext extends RunContext {
  readonly threads?: number | undefined;
  /** Sees the input before any work is done on it, and may throw to stop the run. */
  readonly onRead?: (network: Network) => void;
}

export interface NetworkProblem {
  readonly problem: Problem & { readonly space: SignalSpace };
  readonly tables: RuleTables;
  readonly excused: ReadonlyMap<number, string>;
}

/** Works out the signals, and reads and checks the rules. */
export async function poseProblem(
  network: Network,
  settings: GroupSettings,
  control: Omit<RunContext, 'runner'>,
): Promise<NetworkProblem> {
  const same = rosterColumns(network.roster, '--same', settings.same);
  const mix = rosterColumns(network.roster, '--mix', settings.mix);
  const { users, excused, space } = participantsOf(network, settings);
  const tables = await readRuleTables(network.userIds, users, settings, { signal: control.signal });
  const problem = problemOf({ space, users, settings }, tables, {
    userIds: network.userIds,
    reach: settings.maxKm === 'none' ? undefined : { maxKm: settings.maxKm, homes: space.signals.points },
    freeDays: settings.commonDay ? freeDays(network) : undefined,
    same,
    mix,
  });
  return { problem: { ...problem, space }, tables, excused };
}

function missingSignalNotes({ signals, weights }: SignalSpace, asked: BySignal): string[] {
  const moved = signals.missing.filter((signal) => asked[signal] > 0);
  if (moved.some((signal) => weights[signal] > 0))
    return ['Nothing is known about anyone, so only the rules shape the groups.'];
  if (moved.length === 0) return [];
  return [
    `The input has no ${listed(moved, 'or')} signal, so ${moved.length > 1 ? 'their' : 'its'} weight went to the others.`,
  ];
}

/** A rule with nothing to go on usually means a column under a name that is not known. */
function idleRuleNotes({ signals }: SignalSpace, { commonDay, maxKm }: GroupSettings): string[] {
  const lacks = (signal: Signal): boolean => signals.missing.includes(signal);
  const isLimitAsked = maxKm !== 'none' && maxKm !== ruleOptions.maxKm.parse(undefined);
  const notes: string[] = [];
  if (commonDay && lacks('days')) {
    notes.push('--common-day needs free days. If a column holds them, name it: --columns users.free_days=NAME.');
  }
  if (isLimitAsked && lacks('spatial'))
    notes.push('--max-km did nothing, as no home is known. --users may give lat and lon.');
  return notes;
}

export async function groupNetwork(
  network: Network,
  settings: GroupSettings,
  context: RunContext,
  stopwatch = new Stopwatch(),
): Promise<Grouping> {
  context.onProgress?.({ stage: 'signals', done: 0, total: 0 });
  const { problem, tables, excused } = await poseProblem(network, settings, context);
  if (problem.users.length === 0 && excused.size > 0) {
    throw new InputError(`There is nobody to group: everyone has ${listed([...new Set(excused.values())], 'or')}.`);
  }
  const { space } = problem;
  stopwatch.lap('signals');

  const outcome = await findGroups(problem, context, stopwatch);
  const groups = numberGroups(outcome.groups, tables);
  const placement = { userIds: network.userIds, groups, unplaced: new Map([...excused, ...outcome.unplaced]) };
  const distances = measureSignals(
    space,
    groups.map(({ members }) => members),
  );
  const placed = summarisePlacement(placement, distances, problem.rules);
  stopwatch.lap('measure');

  const { report } = network;
  const { read, used, setAside } = report.tables.checkins;
  const summary: Summary = {
    ...placed,
    bySignal: distances.bySignal,
    widestKm: distances.widestKm,
    weights: space.weights,
    missingSignals: space.signals.missing,
    rows: { read, used, setAside, withoutPosition: report.withoutPosition },
    tables: report.tables,
    notes: [
      ...report.notes,
      ...missingSignalNotes(space, settings.weights),
      ...idleRuleNotes(space, settings),
      ...tables.notes,
    ],
    settings: settingsForSummary(settings),
    seconds: stopwatch.seconds(),
  };
  const noteOn = (user: number): string | null =>
    Number.isNaN(space.signals.homes.lat[user]) ? 'no known position' : null;
  return { ...placement, network, space, summary, table: placementTable(placement, noteOn) };
}

/** The whole job, from files or rows to verified groups. */
export async function groupUsers(settings: GroupSettings, context: GroupContext): Promise<Grouping> {
  const stopwatch = new Stopwatch();
  const { readNetwork } = await import('@convene/ingest');
  const { signal, onProgress, threads } = context;
  const network = await readNetwork(settings, { signal, onProgress, threads });
  context.onRead?.(network);
  stopwatch.lap('read');
  return groupNetwork(network, settings, context, stopwatch);
}
