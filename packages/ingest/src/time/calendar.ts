export const MS_PER_MINUTE = 60_000;
export const MS_PER_DAY = 86_400_000;

const DAYS_IN_MONTH = [0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const DAYS_BEFORE_MONTH = [0, 0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
const LEAP_DAYS_BEFORE_1970 = 477;
/** Databases write year 0, year 1 or year 9999 for "unknown". */
const [FIRST_YEAR, LAST_YEAR] = [1900, 2200];

/** Days since 1970, or NaN if there is no such date. `Date.UTC` is slower, and takes 31 June for 1 July. */
export function dayNumber(year: number, month: number, day: number): number {
  if (!(year >= FIRST_YEAR && year <= LAST_YEAR && month >= 1 && month <= 12 && day >= 1)) return Number.NaN;
  if (day > DAYS_IN_MONTH[month]) return Number.NaN;
  if (month === 2 && day === 29 && (year % 4 !== 0 || (year % 100 === 0 && year % 400 !== 0))) return Number.NaN;
  const lastCounted = month > 2 ? year : year - 1;
  const leapDays = (lastCounted >> 2) - ((lastCounted / 100) | 0) + ((lastCounted / 400) | 0) - LEAP_DAYS_BEFORE_1970;
  return 365 * (year - 1970) + leapDays + DAYS_BEFORE_MONTH[month] + day - 1;
}

/** Milliseconds since midnight, or NaN. It allows a leap second, and 24:00. */
export function clockMs(hour: number, minute: number, second: number): number {
  const isValid = minute < 60 && second < 61 && (hour < 24 || (hour === 24 && minute + second === 0));
  return isValid ? ((hour * 60 + minute) * 60 + (second < 60 ? second : 59)) * 1000 : Number.NaN;
}

/** The weekday, with Monday as 0, of a wall-clock time in milliseconds since 1970, which began on a Thursday. */
export function weekdayOf(wallMs: number): number {
  const WEEKS_SINCE_BEFORE_1900 = 7 * 4000;
  return ((Math.floor(wallMs / MS_PER_DAY) | 0) + WEEKS_SINCE_BEFORE_1900 + 3) % 7;
}
