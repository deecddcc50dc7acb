import {
  counted,
  type Group,
  InputError,
  listed,
  memberLists,
  Stopwatch,
  type Table,
  type VenueNetwork,
  withCommas,
} from '@convene/core';
import { readVenueInput } from '@convene/ingest';
import { type Booking, cityOf } from '@convene/recommend';
import {
  type MeetupSettings,
  type MeetupsSettings,
  meetupOptions,
  modelOptions,
  pickSettings,
  resolveGiven,
} from '@convene/settings';
import type { TaskContext } from '@convene/tasks';
import { type WaitingControl, withRunner } from '../with-runner.ts';
import { bookGroups } from './book-groups.ts';
import { bookingTable } from './booking-table.ts';
import { type RunSummary, runSummary } from './run-summary.ts';
import { RunningModel } from './running-model.ts';
import { requireVenues } from './venue-cells.ts';

export interface MeetupSummary extends RunSummary {
  readonly groups: number;
  /** Groups for which no venue was found. Each has one row, with a note. */
  readonly groupsWithout: number;
  /** Booked groups with a member who is not free on the day. */
  readonly groupsWithAbsence: number;
  /** The groups for which every suitable table is taken. No booking seats all without this many more tables. */
  readonly shortOfTables: readonly string[];
  readonly tablesNeeded: number;
  readonly venuesBooked: number;
}

export interface MeetupRun {
  readonly table: Table;
  readonly summary: MeetupSummary;
}

const GROUPS_NAMED = 10;

function groupsNamed(names: readonly string[]): string {
  const more = names.length - GROUPS_NAMED;
  const shown = more > 0 ? [...names.slice(0, GROUPS_NAMED), `${withCommas(more)} more`] : names;
  return `${names.length === 1 ? 'group' : 'groups'} ${listed(shown)}`;
}

/** What the organiser can do for the groups that have no table. */
function adviceOn(hindered: (hindrance: Booking['hindrance']) => string[]): string[] {
  const full = counted(hindered('full').length, 'more table is', 'more tables are');
  const advice: [Booking['hindrance'], (groups: string) => string][] = [
    ['full', (groups) => `Too few tables: ${full} needed, for ${groups}.`],
    ['closed', (groups) => `No venue within reach is open when ${groups} can meet.`],
    ['outOfReach', (groups) => `No venue suits ${groups}. See --max-km, --category and --same.`],
    ['noTime', (groups) => `No slot suits all of ${groups}. Group them with --share, or see --day.`],
    [
      'noPlace',
      (groups) =>
        `No place is known for ${groups}. Give lat and lon in --users, or --same with a column that --venues has too.`,
    ],
  ];
  return advice.flatMap(([hindrance, say]) =>
    hindered(hindrance).length > 0 ? say(groupsNamed(hindered(hindrance))) : [],
  );
}

/** Meetups for groups that are already in memory, such as those of a nightly run. */
export async function planMeetups(
  network: VenueNetwork,
  groups: Group[],
  settings: MeetupSettings,
  context: TaskContext,
  { stopwatch = new Stopwatch(), notes = [] }: { stopwatch?: Stopwatch; notes?: string[] } = {},
): Promise<MeetupRun> {
  if (!network.listings?.arePartners) requireVenues(network, ' To book partners, give --venues a column of tables.');
  const modelSettings = resolveGiven(modelOptions, pickSettings(settings, modelOptions));
  const model = new RunningModel(context, cityOf(network, settings, settings), modelSettings);
  const { bookings, notes: remarks } = await bookGroups(network, model, memberLists({ groups }), settings);
  stopwatch.lap('plan');
  const names = groups.map(({ group }) => group);
  const hindered = (hindrance: Booking['hindrance']): string[] =>
    names.filter((_, at) => bookings[at].hindrance === hindrance);
  const booked = bookings.filter(({ venues }) => venues.length > 0);
  const { threads: _, ...used } = pickSettings(settings, meetupOptions);
  const summary = {
    groups: groups.length,
    groupsWithout: groups.length - booked.length,
    groupsWithAbsence: booked.filter(({ absent }) => absent > 0).length,
    shortOfTables: hindered('full'),
    tablesNeeded: hindered('full').length,
    venuesBooked: new Set(booked.map(({ venues }) => venues[0].spot)).size,
    ...runSummary(network, model.fitted, {
      settings: used,
      seconds: stopwatch.seconds(),
      notes: [...notes, ...remarks, ...adviceOn(hindered)],
    }),
  };
  return { table: bookingTable(names, bookings), summary };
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

export function recommendMeetups(settings: MeetupsSettings, control: WaitingControl): Promise<MeetupRun> {
  return withRunner(settings, control, async (context) => {
    const stopwatch = new Stopwatch();
    const { network, idTables } = await readVenueInput(settings, control);
    const { groups, notes } = knownMembers(idTables.groups?.groups ?? [], network.userIds);
    stopwatch.lap('read');
    return planMeetups(network, groups, settings, context, { stopwatch, notes });
  });
}
