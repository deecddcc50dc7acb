import { type Census, type GroupName, InputError, listed, Stopwatch, type Table, withUnplaced } from '@convene/core';
import type { Input, SummedInput } from '@convene/ingest';
import { findRounds, type RunContext, type Solution } from '@convene/pipeline';
import type { GroupJobSettings, PlanSettings } from '@convene/settings';
import { type PosedNetwork, poseNetwork } from './problem/pose.ts';
import { groupsTable } from './results/groups-table.ts';
import { type Summary, summarise } from './results/summary.ts';
import { type WaitingControl, withRunner } from './with-runner.ts';

export interface GroupRun {
  readonly posed: PosedNetwork;
  /** Just one, unless `rounds` asks for more. */
  readonly rounds: readonly Solution[];
  readonly table: Table;
  readonly summary: Summary<GroupName>;
}

interface JobControl extends WaitingControl {
  /** May throw, to stop the run before it solves anything. */
  readonly onRead?: (input: Input<Census>) => void;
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
  input: Input | SummedInput,
  settings: PlanSettings,
  context: RunContext,
  stopwatch = new Stopwatch(),
): Promise<GroupRun> {
  stopwatch.lap('read');
  context.onProgress?.({ stage: 'signals', done: 0, total: 0 });
  const posed = poseNetwork(input, settings);
  stopwatch.lap('signals');
  context.onProgress?.({ stage: 'plan', done: 0, total: 0 });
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

export function group(settings: GroupJobSettings, control: JobControl): Promise<GroupRun> {
  return withRunner(settings, control, async (context) => {
    const stopwatch = new Stopwatch();
    // The reader loads while the threads start.
    const input = await (await import('@convene/ingest')).readSummedInput(settings, context);
    control.onRead?.(input);
    return groupInput(input, settings, context, stopwatch);
  });
}
