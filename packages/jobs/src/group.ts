import { type Control, type GroupName, InputError, listed, Stopwatch, type Table, withUnplaced } from '@convene/core';
import type { Input } from '@convene/ingest';
import { findRounds, type RunContext, type Solution } from '@convene/pipeline';
import type { GroupJobSettings, PlanSettings } from '@convene/settings';
import { EmbeddedRunner } from '@convene/threads';
import { type PosedNetwork, poseNetwork } from './problem/pose.ts';
import { groupsTable } from './results/groups-table.ts';
import { type Summary, summarise } from './results/summary.ts';

export interface GroupRun {
  readonly posed: PosedNetwork;
  /** Just one, unless `rounds` asks for more. */
  readonly rounds: readonly Solution[];
  readonly table: Table;
  readonly summary: Summary<GroupName>;
}

interface JobControl extends Control {
  /** Hears what a cluster's run is waiting for, such as a worker. */
  readonly onWait?: (obstacle: string) => void;
  /** May throw, to stop the run before it solves anything. */
  readonly onRead?: (input: Input) => void;
}

/** The groups of each round, with those who were excused from it among the unplaced. */
export async function solve(
  { problem, excused }: PosedNetwork,
  context: RunContext,
  rounds = 1,
  stopwatch?: Stopwatch,
): Promise<Solution[]> {
  if (problem.users.length === 0 && excused.size > 0) {
    throw new InputError(`There is nobody to group: everyone has ${listed([...new Set(excused.values())], 'or')}.`);
  }
  return (await findRounds(problem, rounds, context, stopwatch)).map((round) => withUnplaced(round, excused));
}

/** From input that has been read to verified groups. */
export async function groupInput(
  input: Input,
  settings: PlanSettings,
  context: RunContext,
  stopwatch = new Stopwatch(),
): Promise<GroupRun> {
  stopwatch.lap('read');
  context.onProgress?.({ stage: 'signals', done: 0, total: 0 });
  const posed = poseNetwork(input, settings);
  stopwatch.lap('signals');
  const rounds = await solve(posed, context, settings.rounds, stopwatch);
  const summary = summarise(rounds, posed, settings);
  stopwatch.lap('measure');
  return {
    posed,
    rounds,
    table: groupsTable(rounds, posed, settings.rounds !== undefined),
    summary: { ...summary, seconds: stopwatch.seconds() },
  };
}

/** Groups on threads here, or with `redis` on a cluster's workers. Only then is BullMQ loaded. */
export async function group(
  settings: GroupJobSettings,
  { signal, onProgress, onWait, onRead }: JobControl,
): Promise<GroupRun> {
  const { redis, threads } = settings;
  const onObstacle = (obstacle: string | undefined): void => void (obstacle && onWait?.(obstacle));
  const runner = redis
    ? await (await import('@convene/cluster')).connectRunner({ ...settings, redis }, { onObstacle })
    : new EmbeddedRunner(threads);
  try {
    const stopwatch = new Stopwatch();
    // The reader loads while the threads start.
    const input = await (await import('@convene/ingest')).readInput(settings, { signal, onProgress });
    onRead?.(input);
    return await groupInput(input, settings, { runner, signal, onProgress }, stopwatch);
  } finally {
    await runner.close();
  }
}
