export const MS_PER_MINUTE = 60_000;
export const MS_PER_DAY = 86_400_000;

/** Databases write year 0, year 1 or year 9999 for "unknown". */
const [FIRST_YEAR, LAST_YEAR] = [1900, 2200];
/** The day on which each month starts, since `Date.UTC` is too slow to call for each row. */
const MONTH_STARTS = Int32Array.from(
  { length: 12 * (LAST_YEAR + 1 - FIRST_YEAR) + 1 },
  (_, month) => Date.UTC(FIRST_YEAR, month) / MS_PER_DAY,
);

/** Days since 1970, or NaN if there is no such date. */
export function dayNumber(year: number, month: number, day: number): number {
  const at = 12 * (year - FIRST_YEAR) + month - 1;
  const number = MONTH_STARTS[at] + day - 1;
  return month >= 1 && month <= 12 && day >= 1 && number < MONTH_STARTS[at + 1] ? number : Number.NaN;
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
