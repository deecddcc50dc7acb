import { meansNothing, WEEKDAYS } from '@convene/core';

const [WORKING_DAYS, WEEKEND, ALL_DAYS] = [0b0011111, 0b1100000, 0b1111111];
const SETS: readonly (readonly [RegExp, number])[] = [
  [/^(week|work)days?$/, WORKING_DAYS],
  [/^weekends?$/, WEEKEND],
  [/^(all|any|every|daily|always)(days?)?$/, ALL_DAYS],
  [/^(and|or|on|days?)$/, 0],
];

/** Any start of the name that fits one day only: `W`, `Th`, `Tues`, `Mondays`. Otherwise -1. */
function weekdayNamed(word: string): number {
  const fits = WEEKDAYS.filter((day) => `${day.toLowerCase()}s`.startsWith(word === 'weds' ? 'wed' : word));
  return fits.length === 1 ? WEEKDAYS.indexOf(fits[0]) : -1;
}

function maskOf(item: string): number | undefined {
  const set = SETS.find(([pattern]) => pattern.test(item));
  if (set) return set[1];
  const days = item.split('-').map(weekdayNamed);
  if (days.includes(-1)) return undefined;
  // Mon-Fri is a range, and Mon-Wed-Fri a list.
  if (days.length !== 2) return days.reduce((mask, day) => mask | (1 << day), 0);
  let mask = 1 << days[1];
  for (let day = days[0]; day !== days[1]; day = (day + 1) % 7) mask |= 1 << day;
  return mask;
}

/** A mask of the weekdays in a list as people type it, or undefined. Numbers are refused: 1 may be Sunday or Monday. */
export function readFreeDays(text: string): number | undefined {
  if (meansNothing(text)) return 0;
  const items = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/week[ -](?=day|end)/g, 'week')
    .replace(/\.? ?(-|–|—|\.\.|\b(to|through|thru)\b) ?/g, '-')
    .split(/[ ,;|/&+.[\]"']+/);
  const masks = items.filter(Boolean).map(maskOf);
  return masks.includes(undefined) ? undefined : masks.reduce((all = 0, mask = 0) => all | mask, 0);
}
