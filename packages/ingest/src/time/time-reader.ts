import { meansNothing, NO_POSITION } from '@convene/core';
import type { DateOrder, InputSettings } from '@convene/settings';
import type { Cells } from '@convene/tables';
import { Dictionary } from '../cells/dictionary.ts';
import { MS_PER_MINUTE, weekdayOf } from './calendar.ts';
import { readIsoStamp } from './iso.ts';
import { dependsOnOrder, isStamp, mayStartWithYear, offsetMinutes, readStamp, type Stamp } from './stamp.ts';
import { Zone, Zones } from './zones.ts';

export type TimeCells = Readonly<Record<'time' | 'utc' | 'date' | 'offset', Cells>>;

/**
 * `needs zone` is a UTC time with no position. `needs order` and `mixed order` are about dates such as 03/04/2012.
 * `local or UTC` is a time that its header calls local and its stamp UTC.
 */
export type TimeKind =
  'read' | 'absent' | 'needs zone' | 'needs order' | 'mixed order' | 'local or UTC' | 'bad time' | 'bad offset';

const CLOCK_ONLY = /^\d{1,2}:\d\d(:\d\d([.,]\d+)?)?\s*[a-z.]*\s*([+-][\d:]+)?$/i;
const MIDNIGHT = /[T ]00:00(:00(\.0+)?)?Z?$/;
const MAX_OFFSET_MINUTES = 14 * 60;

/** The text of a row's time, from one column or from two. */
export function timeText({ time, date }: TimeCells, row: number): string {
  const clock = time.text(row);
  if (date.isBlank(row)) return clock;
  if (meansNothing(clock)) return date.text(row);
  return CLOCK_ONLY.test(clock) ? `${date.text(row).replace(MIDNIGHT, '')} ${clock}` : clock;
}

/** The order that alone makes a date of this text, if only one does. */
export function orderShownBy(text: string): DateOrder | undefined {
  if (!dependsOnOrder(text) || mayStartWithYear(text)) return undefined;
  const orders = (['dmy', 'mdy'] as const).filter((order) => readStamp(text, order));
  return orders.length === 1 ? orders[0] : undefined;
}

/** Minutes, a zone, or undefined for nonsense. No zone is 14 minutes from UTC, so a number's size tells its unit. */
function readOffset(written: string): number | Zone | undefined {
  if (meansNothing(written)) return Number.NaN;
  const text = written
    .replace(/^(UTC|GMT|Z)\s*/i, '')
    .replace('−', '-')
    .replace(',', '.');
  const size = Math.abs(Number(text));
  let minutes = Number(text) / (size > MAX_OFFSET_MINUTES ? 60 : size > 14 ? 1 : 1 / 60);
  if (/^[+-]\d\d(00|30|45)$|:/.test(text)) minutes = [offsetMinutes(text), minutes].find(Number.isFinite) ?? Number.NaN;
  if (Math.abs(minutes) <= MAX_OFFSET_MINUTES) return minutes;
  try {
    return new Zone(written);
  } catch {
    return undefined;
  }
}

/** Reads one check-in's time after another into its own fields, which spares an object for each row. */
export class TimeReader {
  /** In local time. */
  weekday = -1;
  /** Milliseconds since 1970. A stamp with no zone is read as if it were UTC. */
  instant = Number.NaN;
  order: DateOrder | undefined;
  /** What the header of the column says. Under `UTC`, a stamp with no zone is not local. */
  claim: 'UTC' | 'local' | undefined;
  /** How many times were made local in each way. */
  readonly counts = { asWritten: 0, byOffset: 0, byPosition: 0, byOption: 0 };

  private readonly statedZone?: Zone;
  private readonly stamp: Stamp = { wall: Number.NaN, offset: Number.NaN };
  private readonly utcStamp: Stamp = { ...this.stamp };
  private readonly offsetCells = new Dictionary();
  private readonly offsets: (number | Zone | undefined)[] = [];

  constructor(
    private readonly settings: Partial<Pick<InputSettings, 'dateFormat' | 'timezone'>>,
    readonly zones = new Zones(),
  ) {
    this.order = settings.dateFormat;
    if (settings.timezone) this.statedZone = this.zones.all[this.zones.numberOf(settings.timezone)];
  }

  /** The position is in `UNITS_PER_DEGREE`, or `NO_POSITION`. */
  read(cells: TimeCells, row: number, lat: number, lon: number): TimeKind {
    this.weekday = -1;
    this.instant = Number.NaN;
    if (!readIsoStamp(cells.time, row, this.stamp)) {
      const kind = cells.time.isBlank(row) && cells.date.isBlank(row) ? 'absent' : this.readText(timeText(cells, row));
      if (kind !== 'read') return kind;
    }
    const { wall } = this.stamp;
    let written = this.claim === 'UTC' && Number.isNaN(this.stamp.offset) ? 0 : this.stamp.offset;
    // Data frames put +00:00 after a local time too. The UTC time beside it then shows the true offset.
    const ahead = written !== 0 || cells.utc.isBlank(row) ? Number.NaN : this.aheadOfUtc(cells.utc, row);
    if (ahead) written = ahead;
    const isInDoubt = written === 0 && this.claim === 'local' && Number.isNaN(ahead) && !this.statedZone;
    const beside = cells.offset.isBlank(row) ? Number.NaN : this.offsetIn(cells.offset, row, wall);
    if (beside === undefined) return 'bad offset';
    let offset = Number.isNaN(written) ? beside : written;
    this.instant = Number.isNaN(offset) ? wall : wall - offset * MS_PER_MINUTE;
    if (Number.isNaN(offset)) {
      offset = 0;
      this.counts.asWritten++;
    } else if (this.statedZone) {
      offset = this.statedZone.offsetAt(this.instant);
      this.counts.byOption++;
    } else if (offset !== 0 || !Number.isNaN(beside)) {
      offset ||= beside;
      this.counts.byOffset++;
    } else if (lat !== NO_POSITION) {
      const zone = this.zones.numberAt(lat, lon);
      offset = this.zones.all[zone].offsetAt(this.instant);
      this.counts.byPosition++;
    } else return isInDoubt ? 'local or UTC' : 'needs zone';
    if (isInDoubt && offset !== 0) return 'local or UTC';
    this.weekday = weekdayOf(this.instant + offset * MS_PER_MINUTE);
    return 'read';
  }

  /** Minutes by which the stamp is ahead of the UTC time in the cell, or NaN if they are not one moment. */
  private aheadOfUtc(cells: Cells, row: number): number {
    const utc = readIsoStamp(cells, row, this.utcStamp)
      ? this.utcStamp
      : readStamp(cells.text(row), this.order ?? 'dmy');
    const minutes = utc ? Math.round((this.stamp.wall - utc.wall) / MS_PER_MINUTE) + (utc.offset || 0) : Number.NaN;
    return Math.abs(minutes) <= MAX_OFFSET_MINUTES && minutes % 15 === 0 ? minutes : Number.NaN;
  }

  private readText(text: string): TimeKind {
    if (this.order === undefined && dependsOnOrder(text)) {
      return mayStartWithYear(text) || isStamp(text) ? 'needs order' : 'bad time';
    }
    const stamp = readStamp(text, this.order ?? 'dmy');
    if (!stamp) {
      if (meansNothing(text)) return 'absent';
      return !this.settings.dateFormat && orderShownBy(text) ? 'mixed order' : 'bad time';
    }
    this.stamp.wall = stamp.wall;
    this.stamp.offset = stamp.offset;
    return 'read';
  }

  private offsetIn(cells: Cells, row: number, near: number): number | undefined {
    const entry = this.offsetCells.add(cells, row);
    if (entry === this.offsets.length) this.offsets.push(readOffset(cells.text(row)));
    const offset = this.offsets[entry];
    return offset instanceof Zone ? offset.offsetAt(near) : offset;
  }
}
