import { type Control, meansNothing, NO_POSITION } from '@convene/core';
import { BLANK_CELLS, type Cells } from '@convene/tables';
import { Dictionary, hashCell } from '../cells/dictionary.ts';
import { PositionReader } from '../cells/position.ts';
import type { CHECKINS, RoleOf } from '../columns/kinds.ts';
import { zoneClaimedBy } from '../columns/names.ts';
import type { InputTable } from '../tables/input-table.ts';
import type { Ledger } from '../tables/ledger.ts';
import { EMPTY, FAULTY, type Rows } from '../tables/rows.ts';
import type { TimeReader } from '../time/time-reader.ts';
import { type CategoryReader, NO_CATEGORY, TOO_DEEP, TOO_DEEP_CAUSE } from './category-reader.ts';
import type { CheckinColumns } from './checkin-columns.ts';
import { type Doubt, settleDoubt, timeColumnOf } from './time-doubts.ts';
import { preferredName, type VenueFacts } from './venue-facts.ts';
import type { VenueLabels } from './venue-labels.ts';

type Role = RoleOf<typeof CHECKINS>;

const [DIGIT_NINE, LONGEST_NOTHING] = [0x39, 'undefined'.length];

interface Context {
  readonly times: TimeReader;
  readonly categories: CategoryReader;
  readonly facts?: VenueFacts;
  /** Only for a network with venues. */
  readonly labels?: VenueLabels;
}

/** What the notes and the report say of some check-ins. Two tallies add up. */
export interface Tally {
  used: number;
  withoutPosition: number;
  withUnknownVenue: number;
  /** Of positions. */
  usable: number;
  outOfRange: number;
}

/** Turns the rows of the check-ins into columns of numbers. */
export class CheckinReader {
  readonly times: TimeReader;
  private readonly positions = new PositionReader();
  /** Filled only for a network with venues. */
  readonly venueIds = new Dictionary();
  readonly venueNames: string[] = [];
  private readonly counts = { used: 0, withoutPosition: 0, withUnknownVenue: 0 };
  private readonly nameCells = new Dictionary();
  private readonly nameOfVenue: number[] = [];

  constructor(
    private readonly context: Context,
    /** Where the rows go. A caller that takes them away puts empty columns in their place. */
    public columns: CheckinColumns,
  ) {
    this.times = context.times;
  }

  tally(): Tally {
    const { usable, outOfRange } = this.positions;
    return { ...this.counts, usable, outOfRange };
  }

  /** Reads a whole table. `afterChunk` may take the columns away. */
  async read(table: InputTable<Role>, { onProgress }: Control, afterChunk?: () => void): Promise<void> {
    const { ledger, rowEstimate } = table;
    for await (const rows of table.rows()) {
      for (let doubt = this.addRows(rows, ledger); doubt; doubt = this.addRows(rows, ledger, doubt.row - rows.firstRow))
        this.times.order = await settleDoubt(table, rows.file, doubt);
      afterChunk?.();
      onProgress?.({ stage: 'reading', done: ledger.read, total: Math.max(ledger.read, rowEstimate) });
    }
  }

  /** Stops at a row whose time is in doubt. */
  addRows(rows: Rows<Role>, ledger: Ledger, from = 0): Doubt | undefined {
    const { cells, state, file } = rows;
    const { columns, positions, times, counts } = this;
    const { people } = columns;
    const { categories, facts, labels } = this.context;
    const column = timeColumnOf(file);
    times.claim = file.layout.positions.get('utc') === column ? 'UTC' : zoneClaimedBy(file.layout.header?.[column]);
    columns.reserve(rows.size);
    // Where venues have names and no ids, the name is the id.
    const venues = cells.venue === BLANK_CELLS ? cells.name : cells.venue;
    const hasVenues = venues !== BLANK_CELLS;
    const hasTimes = cells.time !== BLANK_CELLS || cells.date !== BLANK_CELLS;
    for (let row = from; row < rows.size; row++) {
      if (state[row] === EMPTY) continue;
      const user = cells.user.isBlank(row) ? -1 : people.add(cells.user, row);
      if (state[row] === FAULTY) {
        labels?.addRow(venues, cells, row);
        continue;
      }
      const position = positions.read(cells.lat, cells.lon, row);
      let { lat, lon } = positions;
      let category = categories.read(cells, row);
      const hasVenue = isSomething(venues, row);
      const known = facts && hasVenue ? facts.ids.find(venues, row) : -1;
      if (facts && known >= 0) {
        if (category === NO_CATEGORY) category = facts.category[known];
        if (lat === NO_POSITION) lon = facts.lon[known];
        if (lat === NO_POSITION) lat = facts.lat[known];
      }
      const time = times.read(cells, row, lat, lon);
      if (time === 'needs order' || time === 'mixed order' || time === 'local or UTC')
        return { about: time, row: rows.firstRow + row };

      let cause: string | undefined;
      if (user < 0) cause = 'no user';
      else if (time === 'bad time') cause = 'a time that cannot be read';
      else if (time === 'bad offset') cause = 'an offset that cannot be read';
      else if (position === 'unreadable') cause = 'a position that is not a number';
      else if (category === TOO_DEEP) cause = TOO_DEEP_CAUSE;
      // Such a row is a footer or a row of totals, and no visit.
      else if (hasVenues && hasTimes && !hasVenue && time === 'absent') cause = 'neither a venue nor a time';
      if (cause) {
        ledger.setAside(rows, row, cause);
        labels?.addRow(venues, cells, row);
        continue;
      }

      const at = columns.count++;
      columns.user[at] = user;
      columns.venueKey[at] = hasVenue ? hashCell(venues, row) : 0;
      columns.category[at] = category;
      columns.weekday[at] = times.weekday;
      columns.lat[at] = lat;
      columns.lon[at] = lon;
      if (columns.withVenues) {
        columns.venue[at] = hasVenue ? this.addVenue(venues, cells.name, row, known) : -1;
        columns.time[at] = times.instant;
        if (hasVenue) labels?.addVisit(columns.venue[at], category, cells, row);
      }
      counts.used++;
      if (lat === NO_POSITION) counts.withoutPosition++;
      if (facts && known < 0) counts.withUnknownVenue++;
      if (time === 'needs zone') {
        columns.zoneless.rows.push(at);
        columns.zoneless.instants.push(times.instant);
      }
    }
    return undefined;
  }

  private addVenue(ids: Cells, names: Cells, row: number, known: number): number {
    const venue = this.venueIds.add(ids, row);
    const listedName = known < 0 ? '' : (this.context.facts?.names[known] ?? '');
    if (venue === this.venueNames.length) {
      this.venueNames.push(listedName);
      this.nameOfVenue.push(-1);
    }
    if (listedName || names.isBlank(row)) return venue;
    const name = this.nameCells.add(names, row);
    if (name !== this.nameOfVenue[venue])
      this.venueNames[venue] = preferredName(this.venueNames[venue], names.text(row));
    this.nameOfVenue[venue] = name;
    return venue;
  }
}

/** Most ids are too long to mean "nothing", or end in a digit, and so never become a string. */
function isSomething(cells: Cells, row: number): boolean {
  const length = cells.length(row);
  if (length === 0) return false;
  return (
    length > LONGEST_NOTHING ||
    (DIGIT_NINE - cells.bytes[cells.end[row] - 1]) >>> 0 < 10 ||
    !meansNothing(cells.text(row))
  );
}
