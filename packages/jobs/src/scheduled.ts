import { type Census, Stopwatch, type Table, type VenueNetwork } from '@convene/core';
import { type Input, readSummedInput, readVenueInput } from '@convene/ingest';
import type { MeetupSettings, PeopleListSettings, PlaceListSettings, PlanSettings } from '@convene/settings';
import type { TaskContext } from '@convene/tasks';
import { type GroupRun, groupInput } from './group.ts';

/** The tables that a job may publish besides its groups. */
export interface Extras {
  readonly meetups?: MeetupSettings | undefined;
  readonly places?: PlaceListSettings | undefined;
  readonly people?: PeopleListSettings | undefined;
}

/** What a coordinator's job asks for. */
interface ScheduledJob extends Extras {
  readonly grouping: PlanSettings;
  readonly threads?: number | undefined;
}

/** Each may throw to stop the run before more work is done. */
interface Listeners {
  onRead(input: Input<Census>): void;
  onGrouped(run: GroupRun): void;
  /** Each is handed over before the next is begun, so that memory holds one at a time. */
  onExtra(
    name: keyof Extras,
    run: { table: Table; summary: { seconds: Readonly<Record<string, number>> } },
  ): Promise<void>;
}

/** The groups and whatever else is wanted, all from one reading of the input. */
export async function runScheduled(job: ScheduledJob, context: TaskContext, listeners: Listeners): Promise<GroupRun> {
  const { grouping, meetups, threads } = job;
  const stopwatch = new Stopwatch();
  const read = meetups || job.places || job.people ? readVenueInput : readSummedInput;
  const input = await read({ ...grouping, threads, same: meetups?.same }, context);
  listeners.onRead(input);
  const groups = await groupInput(input, grouping, context, stopwatch);
  listeners.onGrouped(groups);
  const network = input.network as VenueNetwork;
  if (meetups) {
    const { planMeetups } = await import('./recommend/meetups.ts');
    await listeners.onExtra('meetups', await planMeetups(network, groups.rounds[0].groups, meetups, context));
  }
  for (const kind of ['places', 'people'] as const) {
    const settings = job[kind];
    if (!settings) continue;
    const { suggestForAll } = await import('./recommend/suggest-for-all.ts');
    await listeners.onExtra(kind, await suggestForAll(kind, network, settings, context));
  }
  return groups;
}
