import type { DateOrder } from '@convene/settings';
import { clockMs, dayNumber, MS_PER_DAY } from './calendar.ts';

/** A time as it was written. */
export interface Stamp {
  /** What the clock showed, in milliseconds since 1970. */
  wall: number;
  /** Minutes ahead of UTC: 0 for a UTC stamp or an epoch, and NaN if no zone is written. */
  offset: number;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const EXCEL_DAY_OF_1970 = 25569;
const MAX_STAMP_LENGTH = 100;

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s*/i;
const CLOCK =
  /(?:^|[\sT_,])(?:at )?(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?:\s*([ap])\.?m\.?(?![a-z]))?\s*(Z|UTC|GMT|[A-Z]{1,3}[SDE]?T)?\s*([+-]\d{1,2}(?::?\d\d)?)?/i;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:[T ]?(\d\d)(\d\d)(\d\d(?:\.\d+)?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;
const NUMERIC_DATE = /^(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?$/;
const ZONE_NAME = /\s*(\([\w ]+\)|\[[\w/+-]+\])$/;

/** Minutes from `+05:30`, `-0400` or `+2`, or NaN. */
export function offsetMinutes(text: string): number {
  const [, sign, hours, minutes = 0] = /^([+-])?(\d{1,2}?)(?::?([0-5]\d))?$/.exec(text) ?? [];
  return Number(hours) <= 14 ? (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)) : Number.NaN;
}

function fullYear(digits: string): number {
  if (digits.length !== 2) return Number(digits);
  return Number(digits) + (Number(digits) < 70 ? 2000 : 1900);
}

function dateWithMonthName(text: string): number {
  const [word = '', ...otherWords] =
    text
      .toLowerCase()
      .replace(/(?<=\d)(st|nd|rd|th)/, '')
      .match(/[a-z]+/g) ?? [];
  const numbers = text.match(/\d+/g) ?? [];
  if (word.length < 3 || otherWords.length > 0 || numbers.length !== 2) return Number.NaN;
  const [day, year] = numbers[0].length === 4 ? numbers.reverse() : numbers;
  return dayNumber(fullYear(year), MONTHS.findIndex((month) => month.startsWith(word)) + 1, Number(day));
}

function readDate(written: string, order: DateOrder): number {
  const text = written.trim().replace(WEEKDAY, '').replace(/,$/, '');
  // In a column of its own, a date may be a spreadsheet's serial number, or 20120616.
  if (/^(\d{5}|\d{8})$/.test(text)) return (readStamp(text, order)?.wall ?? Number.NaN) / MS_PER_DAY;
  const [, first, , second, third] = NUMERIC_DATE.exec(text) ?? [];
  if (first === undefined) return dateWithMonthName(text);
  if (first.length === 4 || order === 'ymd') return dayNumber(fullYear(first), Number(second), Number(third));
  const [day, month] = order === 'dmy' ? [first, second] : [second, first];
  return dayNumber(fullYear(third), Number(month), Number(day));
}

/** A file has few distinct dates, however many rows it has. */
const knownDates = { dmy: new Map<string, number>(), mdy: new Map<string, number>(), ymd: new Map<string, number>() };
const MAX_KNOWN_DATES = 20_000;

function cachedDate(text: string, order: DateOrder): number {
  const known = knownDates[order];
  let day = known.get(text);
  if (day === undefined) {
    if (known.size === MAX_KNOWN_DATES) known.clear();
    day = readDate(text, order);
    known.set(text, day);
  }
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

function stampOf(day: number, clock: number, zone?: string, offset?: string): Stamp | undefined {
  // An abbreviation such as EST or CET says that the clock is local, which is all that a weekday needs.
  const stamp = {
    wall: Math.round(day * MS_PER_DAY + clock),
    offset: /^(Z|UTC?|GMT)$/i.test(zone ?? '') ? 0 : Number.NaN,
  };
  if (offset) stamp.offset = offsetMinutes(offset);
  return Number.isNaN(stamp.wall) || (offset && Number.isNaN(stamp.offset)) ? undefined : stamp;
}

/** Any form of time that Convene reads. `order` matters only for dates such as 03/04/2012. */
export function readStamp(text: string, order: DateOrder): Stamp | undefined {
  if (text.length > MAX_STAMP_LENGTH) return undefined;
  const compact = COMPACT.exec(text);
  if (compact) {
    const [year, month, day, hour, minute, second] = compact.slice(1, 7).map((digits) => Number(digits ?? 0));
    const zone = compact[7];
    return stampOf(dayNumber(year, month, day), clockMs(hour, minute, second), zone, zone === 'Z' ? undefined : zone);
  }
  if (/^\d+([.,]\d+)?$/.test(text)) return readNumber(Number(text.replace(',', '.')));
  const clock = CLOCK.exec(text);
  if (!clock) return stampOf(cachedDate(text, order), 0);
  const [written, hours, minutes, seconds = '0', half, zone, offset] = clock;
  if (half && Number(hours) > 12) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const date = `${text.slice(0, clock.index)} ${text.slice(clock.index + written.length).replace(ZONE_NAME, '')}`;
  return stampOf(
    cachedDate(date, order),
    clockMs(hour, Number(minutes), Number(seconds.replace(',', '.'))),
    zone,
    offset,
  );
}

/** Whether the text holds a date whose meaning may depend on the order of day and month. */
export function dependsOnOrder(text: string): boolean {
  return /(^|\s)\d{1,2}[-/.] ?\d{1,2}[-/.] ?\d/.test(text);
}

/** `12-06-16` is as likely to begin with its year as to end with it, so no other row can settle it. */
export function mayStartWithYear(text: string): boolean {
  return /^\d\d-\d\d-\d\d(?!\d)/.test(text);
}
