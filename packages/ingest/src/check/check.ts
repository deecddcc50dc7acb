import { bareWords, examples, type InputReport, type VenueNetwork } from '@convene/core';
import type { DateOrder } from '@convene/settings';
import type { SheetFormat } from '@convene/tables';
import { otherColumns } from '../columns/layout.ts';
import { folded } from '../network/category-tree.ts';
import { type ReadSettings, readBeforeCheckins } from '../network/census.ts';
import { type Input, readWhole } from '../network/read-network.ts';
import { type ReadControl, Reading } from '../tables/reading.ts';
import type { TableFile } from '../tables/rows.ts';
import { MS_PER_DAY, weekdayOf } from '../time/calendar.ts';
import type { TimeReader } from '../time/time-reader.ts';

/** How one file was understood. */
export interface FileCheck extends SheetFormat {
  readonly table: string;
  readonly file: string;
  /** Titles and comments, which are skipped. */
  readonly rowsAbove: number;
  /** By role. Positions count from 1. A header that may be data is given by its kind, as `<a decimal number>`. */
  readonly columns: Readonly<Record<string, { readonly position: number; readonly header?: string }>>;
  readonly otherColumns: readonly string[];
}

export interface TimeCheck extends Readonly<TimeReader['counts']> {
  /** Local dates, if any check-in has a time. */
  readonly first?: string;
  readonly last?: string;
  /** Set if dates such as 03/04/2012 were met, or an order was given. */
  readonly dateOrder?: DateOrder;
  /** The zones that UTC times were moved to. */
  readonly zones: readonly string[];
  /** Check-ins by local weekday, from Monday. */
  readonly byWeekday: readonly number[];
}

/** How the input was understood. It holds no positions. */
export interface InputCheck extends TablesCheck {
  readonly missingSignals: readonly string[];
}

/** As much of it as reading alone can tell. */
export interface TablesCheck extends InputReport {
  readonly files: readonly FileCheck[];
  readonly users: number;
  /** Users who appear only on rows that were set aside. */
  readonly unusableUsers: number;
  readonly checkins: number;
  readonly venues: number;
  readonly categories: number;
  readonly firstLevelCategories: number;
  readonly friendships: number;
  /** People who appear only as friends. */
  readonly unmatchedFriends: number;
  readonly times: TimeCheck;

  /** Why other commands would stop, as when too many rows are bad. */
  readonly refusal?: string;
}

function checkFile(table: string, { sheet, layout }: TableFile): FileCheck {
  const { header, positions, rowsAbove } = layout;
  const inOrder = [...positions].sort(([, a], [, b]) => a - b);
  return {
    table,
    file: sheet.name,
    ...sheet.describe(),
    rowsAbove,
    columns: Object.fromEntries(
      inOrder.map(([role, at]) => [role, { position: at + 1, header: header?.[at] && bareWords(header[at]) }]),
    ),
    otherColumns: otherColumns(layout).map(({ name }) => bareWords(name)),
  };
}

function checkTimes({ checkins: { time, weekday } }: VenueNetwork, times: TimeReader): TimeCheck {
  const byWeekday = new Array<number>(7).fill(0);
  let first = Number.POSITIVE_INFINITY;
  let last = Number.NEGATIVE_INFINITY;
  for (let row = 0; row < time.length; row++) {
    if (weekday[row] < 0) continue;
    byWeekday[weekday[row]]++;
    // The local date is within a day of that in UTC, and the two weekdays show which way.
    const daysAhead = ((weekday[row] - weekdayOf(time[row]) + 8) % 7) - 1;
    const local = time[row] + daysAhead * MS_PER_DAY;
    first = Math.min(first, local);
    last = Math.max(last, local);
  }
  const date = (ms: number): string | undefined =>
    Number.isFinite(ms) ? new Date(ms).toISOString().slice(0, 10) : undefined;
  const zones = times.zones.all.map(({ name }) => name).sort();
  return { first: date(first), last: date(last), dateOrder: times.order, ...times.counts, zones, byWeekday };
}

/** Ids are exact, so `Ann` is not `ann`, nor `7.0` `007`. But a spreadsheet or a typist may have changed one. */
function noteNearMisses({ userIds, outsiderIds, checkins: { start } }: VenueNetwork): string[] {
  const loose = (id: string): string => folded(id).replace(/^0+(?=\d)|\.0$/g, '');
  const hasCheckins = (user: number): boolean => start[user] < start[user + 1];
  const unmatched = [...userIds.filter((_, user) => !hasCheckins(user)), ...outsiderIds];
  if (unmatched.length === 0) return [];
  const known = new Set(userIds.filter((_, user) => hasCheckins(user)).map(loose));
  const near = unmatched.filter((id) => known.has(loose(id)));
  if (near.length === 0) return [];
  return [
    `Ids that differ from one in the check-ins only in case, spaces or zeros, and are other people: ${examples(near)}.`,
  ];
}

/** Reads the input as every command does, and says how it was understood. */
export function checkInput(
  settings: ReadSettings,
  control: ReadControl = {},
): Promise<{ input: Input; check: TablesCheck }> {
  return Reading.run(settings, control, async (reading) => {
    const { network: read, idTables, times } = await readWhole(await readBeforeCheckins(reading, settings, true));
    const network = read as VenueNetwork;
    const check = {
      files: reading.tables.flatMap(({ key, files }) => files.map((file) => checkFile(key, file))),
      users: network.userIds.length,
      unusableUsers: network.unusable.length,
      checkins: network.checkins.weekday.length,
      venues: network.venues.ids.length,
      categories: network.categories.names.length,
      firstLevelCategories: network.categories.parent.filter((parent) => parent < 0).length,
      friendships: network.friends.items.length / 2,
      unmatchedFriends: network.outsiderIds.length,
      times: checkTimes(network, times),

      ...network.report,
      notes: [...network.report.notes, ...noteNearMisses(network)],
      refusal: reading.refusal(network.report.tables),
    };
    return { input: { network, idTables }, check };
  });
}
