import { WEEKDAYS } from '@convene/core';
import type { City } from '../city/city.ts';

export interface MeetingDay {
  /** 0 is Monday. */
  readonly day: number;
  /** How many members are free then. Someone whose days are unknown counts as free. */
  readonly free: number;
}

/** Check-ins by weekday, as shares of the whole city's. */
export function weekShape({ weekdayCounts }: City): number[] {
  const counts = WEEKDAYS.map(() => 1);
  for (let at = 0; at < weekdayCounts.length; at++) counts[at % 7] += weekdayCounts[at];
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

/**
 * The weekdays, best first: by how many members are free, then by the product of their check-ins on that day,
 * so that one busy member does not decide for the rest. The city's `shape` stands in where a member has few.
 */
export function meetingDays(city: City, shape: readonly number[], members: readonly number[]): MeetingDay[] {
  const days = WEEKDAYS.map((_, day) => {
    let free = 0;
    let habit = 0;
    for (const member of members) {
      if (city.freeDays[member] === 0 || city.freeDays[member] & (1 << day)) free++;
      habit += Math.log(city.weekdayCounts[7 * member + day] + 7 * shape[day]);
    }
    return { day, free, habit };
  });
  return days.sort((a, b) => b.free - a.free || b.habit - a.habit).map(({ day, free }) => ({ day, free }));
}
