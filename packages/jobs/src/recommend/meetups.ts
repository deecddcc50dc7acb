import {
  type Cell,
  type Control,
  counted,
  type Group,
  InputError,
  Stopwatch,
  type Table,
  type VenueNetwork,
  WEEKDAYS,
} from '@convene/core';
import { readVenueInput } from '@convene/ingest';
import { cityOf, type Meetup, meetingPlaces } from '@convene/recommend';
import {
  type MeetupSettings,
  type MeetupsSettings,
  meetupChoiceOptions,
  meetupOptions,
  modelOptions,
  pickSettings,
  resolveGiven,
} from '@convene/settings';
import type { ThreadPool } from '@convene/threads';
import { type RunSummary, runSummary } from './run-summary.ts';
import { ThreadedModel, withThreads } from './threaded-model.ts';
import { requireVenues, roundScore, VENUE_COLUMNS, venueCells } from './venue-cells.ts';

export interface MeetupSummary extends RunSummary {
  readonly groups: number;
  /** Groups for which no venue was found. Each has one row, with a note. */
  readonly groupsWithout: number;
  /** Groups with a member who is not free on the day. */
  readonly groupsWithAbsence: number;
}

export interface MeetupRun {
  readonly table: Table;
  readonly summary: MeetupSummary;
}

interface Planned extends Meetup {
  readonly group: string;
  readonly known: number;
}

function noteOn({ known, free, venues }: Planned): string | null {
  if (known === 0) return 'No member is in the input';
  if (venues.length === 0) return "No suitable venue is within everyone's reach";
  return free < known ? `${free} of ${known} members are free on this day` : null;
}

function meetupTable(network: VenueNetwork, meetups: readonly Planned[]): Table {
  const describe = venueCells(network);
  function* rows(): Generator<Cell[]> {
    for (const meetup of meetups) {
      const { group, venues } = meetup;
      const day = WEEKDAYS[meetup.day];
      const note = noteOn(meetup);
      if (venues.length === 0) yield [group, meetup.known > 0 ? day : null, null, null, null, null, null, note];
      for (const [at, { item, score }] of venues.entries()) {
        yield [group, day, at + 1, network.venues.ids[item], roundScore(score), ...describe(item), note];
      }
    }
  }
  return {
    columns: [
      { name: 'group', type: 'text' },
      { name: 'day', type: 'text' },
      { name: 'rank', type: 'integer' },
      { name: 'venue', type: 'text' },
      { name: 'score', type: 'number' },
      ...VENUE_COLUMNS,
      { name: 'note', type: 'text' },
    ],
    rows: { [Symbol.iterator]: rows },
  };
}

async function planOnPool(
  network: VenueNetwork,
  groups: readonly Group[],
  settings: MeetupSettings,
  { pool, stopwatch, notes, ...control }: Control & { pool: ThreadPool; stopwatch: Stopwatch; notes?: string[] },
): Promise<MeetupRun> {
  requireVenues(network);
  const members = groups.map(({ users }) => users);
  const city = cityOf(network, settings);
  // Refuses an unknown category before the fitting, not after it.
  meetingPlaces(city, settings);
  const model = new ThreadedModel(
    pool,
    city,
    resolveGiven(modelOptions, pickSettings(settings, modelOptions)),
    control,
  );
  const answers = await model.plan(members, pickSettings(settings, meetupChoiceOptions));
  const meetups = answers.map((meetup, at) => ({ ...meetup, group: groups[at].group, known: members[at].length }));
  stopwatch.lap('plan');
  const { threads: _, ...used } = pickSettings(settings, meetupOptions);
  const summary = {
    groups: groups.length,
    groupsWithout: meetups.filter(({ venues }) => venues.length === 0).length,
    groupsWithAbsence: meetups.filter(({ free, known }) => free < known).length,
    ...runSummary(network, model.fitted, { settings: used, seconds: stopwatch.seconds(), notes }),
  };
  return { table: meetupTable(network, meetups), summary };
}

/** Meetups for groups that are already in memory, such as those of a nightly run. */
export function planMeetups(
  network: VenueNetwork,
  groups: readonly Group[],
  settings: MeetupSettings,
  control: Control = {},
): Promise<MeetupRun> {
  return withThreads(settings.threads, (pool) =>
    planOnPool(network, groups, settings, { ...control, pool, stopwatch: new Stopwatch() }),
  );
}

/** A member whom the network does not know has no say. */
function knownMembers(
  named: readonly Group<string>[],
  userIds: readonly string[],
): { groups: Group[]; notes: string[] } {
  const numberOf = new Map(userIds.map((id, user) => [id, user]));
  const groups = named.map(({ group, users }) => ({ group, users: users.flatMap((id) => numberOf.get(id) ?? []) }));
  const unknown = named.reduce((sum, { users }, at) => sum + users.length - groups[at].users.length, 0);
  if (unknown === 0) return { groups, notes: [] };
  if (groups.every(({ users }) => users.length === 0)) {
    throw new InputError('No member of the groups is in the input. Do the two use the same user ids?');
  }
  return { groups, notes: [`The groups have ${counted(unknown, 'member')} whom the input does not know.`] };
}

export function recommendMeetups(settings: MeetupsSettings, control: Control = {}): Promise<MeetupRun> {
  return withThreads(settings.threads, async (pool) => {
    const stopwatch = new Stopwatch();
    const { network, idTables } = await readVenueInput(settings, control);
    const { groups, notes } = knownMembers(idTables.groups?.groups ?? [], network.userIds);
    stopwatch.lap('read');
    return planOnPool(network, groups, settings, { ...control, pool, stopwatch, notes });
  });
}
