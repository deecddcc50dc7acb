import { loadOnUse } from '@convene/core';
import type { DateOrder } from '@convene/settings';
import { clockMs, dayNumber, MS_PER_DAY } from './calendar.ts';

/** A time as it was written. */
export interface Stamp {
  /** What the clock showed, in milliseconds since 1970. */
  wall: number;
  /** Minutes ahead of UTC: 0 for a UTC stamp or an epoch, and NaN if no zone is written. */
  offset: number;
}

const EXCEL_DAY_OF_1970 = 25569;
const MAX_STAMP_LENGTH = 100;

/** Luxon's formats for a date whose words and numbers stand between single spaces. */
const FORMATS = ['d MMM yy', 'MMM d yy', 'yyyy MMM d', 'd MMMM yy', 'MMMM d yy', 'yyyy MMMM d'];
const BY_ORDER = { dmy: 'd M yy', mdy: 'M d yy', ymd: 'yy M d' };
const NOT_DATE =
  /^\W*(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b|\b(of|on|at)\b|\(.*\)$|\[.*\]$/gi;
/** A zone's name is in capitals, and no month: `OCT` ends as `EST` does. */
const CLOCK =
  /(?:^|[\sTt_,:])(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?:\s*([apAP])\.?[mM]\b\.?)?\s*(?:([zZ]|utc|gmt|UTC|MSK|(?!OCT|SEPT|SAT)[A-Z]{1,4}T)\b)?\s*([+-]\d{1,2}(?::?\d\d)?)?/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:[T ]?(\d\d)(\d\d)(\d\d)?)?(?=$|[.Z+ -])/;

/** Minutes from `+05:30`, `-0400` or `+2`, or NaN. */
export function offsetMinutes(text: string): number {
  const [, sign, hours, minutes = 0] = /^([+-])?(\d{1,2}?)(?::?([0-5]\d))?$/.exec(text) ?? [];
  return Number(hours) <= 14 ? (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)) : Number.NaN;
}

function readDate(text: string, order: DateOrder): number {
  // In a column of its own, a date may be a spreadsheet's serial number.
  if (/^\d{5}$/.test(text)) return (readNumber(Number(text))?.wall ?? Number.NaN) / MS_PER_DAY;
  const words = text.replace(NOT_DATE, '').match(/\d+|\p{L}+/gu) ?? [];
  // Three numbers are a date only with one sign between them, and so `1.5 km 3` and `10,5,12` are none.
  if (words.length !== 3 || !/\p{L}{3}|\d([-/.]) ?\d+\1 ?\d/u.test(text)) return Number.NaN;
  const { DateTime } = loadOnUse<typeof import('luxon')>('luxon');
  for (const format of ['yyyy M d', BY_ORDER[order], ...FORMATS]) {
    const { isValid, year, month, day } = DateTime.fromFormat(words.join(' '), format, {
      zone: 'utc',
      locale: 'en-US',
    });
    if (isValid) return dayNumber(year, month, day);
  }
  return Number.NaN;
}

/** A file has few distinct dates, however many rows it has. */
const knownDates = { dmy: new Map<string, number>(), mdy: new Map<string, number>(), ymd: new Map<string, number>() };
const MAX_KNOWN_DATES = 50_000;

function cachedDate(text: string, order: DateOrder): number {
  const known = knownDates[order];
  let day = known.get(text);
  if (day !== undefined) return day;
  if (known.size === MAX_KNOWN_DATES) known.clear();
  day = readDate(text.trim(), order);
  known.set(text, day);
  return day;
}

/** The size of a number tells its unit: no two of these ranges hold plausible dates at once. */
function readNumber(value: number): Stamp | undefined {
  if (value >= EXCEL_DAY_OF_1970 && value < 80_000) {
    return { wall: Math.round((value - EXCEL_DAY_OF_1970) * 86_400) * 1000, offset: Number.NaN };
  }
  const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => value / unit >= 1e8 && value / unit < 7e9);
  return perSecond ? { wall: Math.round((value / perSecond) * 1000), offset: 0 } : undefined;
}

/** Any form of time that Convene reads. `order` matters only for dates such as 03/04/2012. */
export function readStamp(written: string, order: DateOrder): Stamp | undefined {
  if (written.length > MAX_STAMP_LENGTH) return undefined;
  const text = COMPACT.test(written)
    ? written.replace(COMPACT, '$1-$2-$3 $4:$5:$6').replace(/ ::|:(?!\d)/, '')
    : written;
  if (/^\d+([.,]\d+)?$/.test(text)) return readNumber(Number(text.replace(',', '.')));
  const clock = CLOCK.exec(text);
  const [, hours = 0, minutes = 0, seconds = '0', half, zone, ahead] = clock ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const day = cachedDate(
    clock ? `${text.slice(0, clock.index)} ${text.slice(clock.index + clock[0].length)}` : text,
    order,
  );
  const wall = Math.round(day * MS_PER_DAY + clockMs(hour, Number(minutes), Number(seconds.replace(',', '.'))));
  // An abbreviation such as EST or CET says that the clock is local, which is all that a weekday needs.
  const offset = ahead ? offsetMinutes(ahead) : zone && /^(Z|UTC?|GMT)$/i.test(zone) ? 0 : Number.NaN;
  return Number.isNaN(wall) || (ahead && Number.isNaN(offset)) || (half && Number(hours) > 12)
    ? undefined
    : { wall, offset };
}

/** Whether the text is a time in some order of day and month. */
export function isStamp(text = ''): boolean {
  return readStamp(text, 'dmy') !== undefined || readStamp(text, 'mdy') !== undefined;
}

/** Whether the text holds a date whose meaning may depend on the order of day and month. */
export function dependsOnOrder(text: string): boolean {
  return /(^|\s)\d{1,2}[-/.] ?\d{1,2}[-/.] ?\d/.test(text);
}

/** `12-06-16` is as likely to begin with its year as to end with it, so no other row can settle it. */
export function mayStartWithYear(text: string): boolean {
  return /^\d\d-\d\d-\d\d(?!\d)/.test(text);
}
