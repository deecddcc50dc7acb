import { meansNothing, NO_POSITION } from '@convene/core';
import { BLANK_CELLS, type Cells } from '@convene/tables';
import { Dictionary, hashCell } from '../cells/dictionary.ts';
import { PositionReader } from '../cells/position.ts';
import type { CHECKINS, RoleOf } from '../columns/kinds.ts';
import { zoneClaimedBy } from '../columns/names.ts';
import type { InputTable } from '../tables/input-table.ts';
import { Ledger } from '../tables/ledger.ts';
import type { Reading } from '../tables/reading.ts';
import { EMPTY, FAULTY, type Rows } from '../tables/rows.ts';
import { orderShownBy, type TimeKind, TimeReader, timeText } from '../time/time-reader.ts';
import { type CategoryReader, NO_CATEGORY, TOO_DEEP, TOO_DEEP_CAUSE } from './category-reader.ts';
import { CheckinColumns } from './checkin-columns.ts';
import { preferredName, refuseSwappedColumns, type VenueFacts } from './venue-facts.ts';
import type { VenueLabels } from './venue-labels.ts';

type Role = RoleOf<typeof CHECKINS>;

/** An estimate comes from the first rows, or from what a file claims, so it is trusted only this far. */
const MAX_RESERVED_ROWS = 1 << 26;
const RESERVE_MARGIN = 1.1;
const [DIGIT_NINE, LONGEST_NOTHING] = [0x39, 'undefined'.length];

interface Context {
  readonly reading: Reading;
  readonly people: Dictionary;
  readonly categories: CategoryReader;
  readonly facts?: VenueFacts;
  /** Only for a network with venues. */
  readonly labels?: VenueLabels;
}

/** Turns the rows of the check-ins into columns of numbers. */
export class CheckinReader {
  readonly columns: CheckinColumns;
  readonly times: TimeReader;
  readonly positions = new PositionReader();
  /** Filled only for a network with venues. */
  readonly venueIds = new Dictionary();
  readonly venueNames: string[] = [];
  /** Rows of `columns` that have a UTC time but no position, and their times. */
  readonly zoneless = { rows: [] as number[], instants: [] as number[] };
  withoutPosition = 0;
  withUnknownVenue = 0;
  private doubt?: TimeKind;
  private readonly nameCells = new Dictionary();
  private readonly nameOfVenue: number[] = [];

  constructor(
    private readonly table: InputTable<Role>,
    private readonly context: Context,
  ) {
    this.columns = new CheckinColumns(context.labels !== undefined);
    this.times = new TimeReader(context.reading.settings);
  }

  async read(): Promise<void> {
    const { table, columns } = this;
    const estimate = table.files.reduce((sum, { sheet }) => sum + sheet.rowEstimate, 0);
    columns.reserve(Math.min(MAX_RESERVED_ROWS, Math.ceil(estimate * RESERVE_MARGIN)));
    for await (const rows of table.rows()) {
      const { header, positions } = rows.file.layout;
      const column = positions.get('time') ?? positions.get('date') ?? -1;
      this.times.claim = positions.get('utc') === column ? 'UTC' : zoneClaimedBy(header?.[column]);
      columns.reserve(rows.size);
      for (let row = this.addRows(rows, 0); row < rows.size; row = this.addRows(rows, row)) {
        if (this.doubt === 'local or UTC') throw await this.localOrUtc(rows, row, column);
        await this.settleDateOrder(rows, row);
      }
      const done = table.ledger.read;
      this.context.reading.control.onProgress?.({ stage: 'reading', done, total: Math.max(done, estimate) });
    }
    refuseSwappedColumns(table, this.positions);
  }

  /** Returns the row at which a time came into doubt, or else the number of rows. */
  private addRows(rows: Rows<Role>, from: number): number {
    const { cells, state } = rows;
    const { columns, positions, times } = this;
    const { people, categories, facts, labels } = this.context;
    const { ledger } = this.table;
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
      if (time === 'needs order' || time === 'mixed order' || time === 'local or UTC') {
        this.doubt = time;
        return row;
      }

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
      if (lat === NO_POSITION) this.withoutPosition++;
      if (facts && known < 0) this.withUnknownVenue++;
      if (time === 'needs zone') {
        this.zoneless.rows.push(at);
        this.zoneless.instants.push(times.instant);
      }
    }
    return rows.size;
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

  private localOrUtc(rows: Rows<Role>, row: number, column: number): Promise<Error> {
    const message =
      'the header says that this time is local, but it is written as UTC. If it shows the local clock, give ' +
      `--timezone UTC, which leaves it as written. If it is UTC, give --columns utc=${column + 1}.`;
    return this.table.errorAt(rows, row, message);
  }

  /** Looks ahead for a date with a part above 12. */
  private async settleDateOrder(rows: Rows<Role>, row: number): Promise<void> {
    const advice = 'Give --date-format dmy (day first), mdy (month first) or ymd.';
    if (this.times.order) {
      throw await this.table.errorAt(
        rows,
        row,
        `this date has day and month in another order than other dates. ${advice}`,
      );
    }
    for await (const ahead of this.table.rows(new Ledger())) {
      for (let at = 0; at < ahead.size; at++) {
        if (ahead.state[at] !== FAULTY) this.times.order = orderShownBy(timeText(ahead.cells, at));
        if (this.times.order) return;
      }
    }
    throw await this.table.errorAt(
      rows,
      row,
      `no date shows whether this one has the day or the month first. ${advice}`,
    );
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
