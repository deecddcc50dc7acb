import { type Checkins, type Roster, WEEKDAYS } from '@convene/core';

/** For each user, their check-ins on each weekday. */
export function visitsByDay({ start, weekday }: Checkins): Int32Array {
  const visits = new Int32Array(WEEKDAYS.length * (start.length - 1));
  for (let user = 0; user + 1 < start.length; user++) {
    for (let row = start[user]; row < start[user + 1]; row++) {
      if (weekday[row] >= 0) visits[WEEKDAYS.length * user + weekday[row]]++;
    }
  }
  return visits;
}

/** Each user's free days as a mask: those stated, or else those with a check-in. */
export function freeDays(visits: Int32Array, roster: Roster | undefined): Uint8Array {
  const masks = roster?.freeDays.slice() ?? new Uint8Array(visits.length / WEEKDAYS.length);
  for (let user = 0; user < masks.length; user++) {
    if (masks[user] !== 0) continue;
    for (let day = 0; day < WEEKDAYS.length; day++)
      if (visits[WEEKDAYS.length * user + day] > 0) masks[user] |= 1 << day;
  }
  return masks;
}
