import { type Control, Stopwatch, type VenueNetwork } from '@convene/core';
import { type Input, readInput, readVenueInput } from '@convene/ingest';
import type { RunContext } from '@convene/pipeline';
import type { MeetupSettings, PlanSettings } from '@convene/settings';
import { type GroupRun, groupInput } from './group.ts';
import type { MeetupRun } from './recommend/meetups.ts';

/** What a coordinator's job asks for. */
export interface ScheduledJob {
  readonly grouping: PlanSettings;
  readonly meetups?: MeetupSettings | undefined;
  readonly threads?: number | undefined;
}

/** Each may throw to stop the run before more work is done. */
interface Guards {
  onRead(input: Input): void;
  onGrouped(run: GroupRun): void;
}

/** The groups and, if they are wanted, their meetups, all from one reading of the input. */
export async function runScheduled(
  { grouping, meetups, threads }: ScheduledJob,
  context: RunContext,
  guards: Guards,
): Promise<{ groups: GroupRun; meetups?: MeetupRun }> {
  const control: Control = { signal: context.signal, onProgress: context.onProgress };
  const stopwatch = new Stopwatch();
  const input = await (meetups ? readVenueInput : readInput)({ ...grouping, threads, same: meetups?.same }, control);
  guards.onRead(input);
  const groups = await groupInput(input, grouping, context, stopwatch);
  guards.onGrouped(groups);
  if (!meetups) return { groups };
  const { planMeetups } = await import('./recommend/meetups.ts');
  const settings = { ...meetups, threads: meetups.threads ?? threads };
  return {
    groups,
    meetups: await planMeetups(input.network as VenueNetwork, groups.rounds[0].groups, settings, control),
  };
}
