import {
  type Lists,
  listAt,
  type MemberLists,
  packLists,
  plainText,
  splitTags,
  type TagColumn,
  WEEKDAYS,
} from '@convene/core';
import type { City } from '../city/city.ts';
import { commonTags } from './agreements.ts';
import type { Spot } from './spots.ts';

/** Whether a venue takes groups at some time. */
export enum Opening {
  Closed,
  /** It has check-ins, but none on this weekday, so it is a last resort. */
  Unseen,
  Likely,
  Stated,
}

/** When groups can meet and venues are open. A time is a weekday, a slot, or `NO_DAY`. */
export interface Timetable {
  /** For each time, what the output calls it, and its weekday or -1. */
  readonly names: readonly (string | null)[];
  readonly weekdays: readonly number[];
  /** An `Opening` for each spot and time. */
  readonly openings: Uint8Array;
  /** For each group, the times that suit it, best first. */
  readonly wishes: Lists;
  /** Beside each wish, how many members are not free then. */
  readonly absent: Int32Array;
  /** 1 for a group of whose days nothing is known. It gets a weekday only from a venue that states its own. */
  readonly isUndated: Uint8Array;
}

interface Wish {
  readonly time: number;
  readonly absent: number;
}

const NO_DAY = WEEKDAYS.length;

/** The weekday that a slot such as `Wed 19:00` names, or -1. */
function weekdayIn(slot: string): number {
  const words = slot.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return WEEKDAYS.findIndex((day) => words.some((word) => `${day.toLowerCase()}s`.startsWith(word)));
}

function slotsOf({ listing }: Spot): string[] {
  return splitTags(listing?.slots ?? '');
}

function hasDay(mask: number, day: number): boolean {
  return (mask & (1 << day)) !== 0;
}

/** Check-ins by weekday, as shares of the whole city's. */
function weekShape({ weekdayCounts }: City): number[] {
  const counts = WEEKDAYS.map(() => 1);
  for (let at = 0; at < weekdayCounts.length; at++) counts[at % 7] += weekdayCounts[at];
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

/**
 * The days that all have free. If there are none: those that suit the most, and then those that suit at least half.
 * Equals go by the product of the members' check-ins on the day, so that one busy member does not decide for the rest.
 */
function dayWishes(city: City, shape: readonly number[], members: readonly number[], allowed: number): Wish[] {
  const days = WEEKDAYS.map((_, time) => {
    let absent = 0;
    let habit = 0;
    for (const member of members) {
      if (city.freeDays[member] !== 0 && !hasDay(city.freeDays[member], time)) absent++;
      habit += Math.log(city.weekdayCounts[7 * member + time] + 7 * shape[time]);
    }
    return { time, absent, habit };
  })
    .filter(({ time }) => allowed === 0 || hasDay(allowed, time))
    .sort((a, b) => a.absent - b.absent || b.habit - a.habit);
  const most = days[0].absent === 0 ? 0 : Math.max(days[0].absent, members.length / 2);
  return days.filter(({ absent }) => absent <= most);
}

function dayOpening({ listing, venue }: Spot, { venues }: City, statedDays: number, day: number): Opening {
  if (statedDays !== 0) return day >= 0 && hasDay(statedDays, day) ? Opening.Stated : Opening.Closed;
  const seenDays = venue < 0 || (listing?.tables ?? -1) >= 0 ? 0 : venues.days[venue];
  return day < 0 || seenDays === 0 || hasDay(seenDays, day) ? Opening.Likely : Opening.Unseen;
}

function packWishes(wishes: readonly Wish[][]): Pick<Timetable, 'wishes' | 'absent'> {
  return {
    wishes: packLists(wishes.map((list) => list.map(({ time }) => time))),
    absent: Int32Array.from(wishes.flat(), ({ absent }) => absent),
  };
}

/** `allowed` is a mask of weekdays, or 0 for all. */
export function byWeekday(city: City, groups: MemberLists, spots: readonly Spot[], allowed: number): Timetable {
  const weekdays = [...WEEKDAYS.keys(), -1];
  const openings = new Uint8Array(spots.length * weekdays.length);
  for (const [index, spot] of spots.entries()) {
    const slotDays = slotsOf(spot).map(weekdayIn);
    // A slot such as `lunch` is on every day.
    const ofSlots = slotDays.includes(-1) ? 0 : slotDays.reduce((mask, day) => mask | (1 << day), 0);
    const stated = spot.listing?.days || ofSlots;
    openings.set(
      weekdays.map((day) =>
        ofSlots === 0 || slotDays.includes(day) ? dayOpening(spot, city, stated, day) : Opening.Closed,
      ),
      index * weekdays.length,
    );
  }
  const shape = weekShape(city);
  const isUndated = Uint8Array.from(groups, (members) =>
    Number(allowed === 0 && members.every((member) => city.freeDays[member] === 0)),
  );
  const wishes = groups.map((members, group) => [
    ...(isUndated[group] ? [{ time: NO_DAY, absent: 0 }] : []),
    ...dayWishes(city, shape, members, allowed),
  ]);
  return { names: [...WEEKDAYS, null], weekdays, openings, isUndated, ...packWishes(wishes) };
}

/** The times are the tags of a column. Days bear only on the slots that name one. */
export function bySlot(
  city: City,
  groups: MemberLists,
  spots: readonly Spot[],
  allowed: number,
  { tags, texts }: TagColumn,
): Timetable {
  const weekdays = texts.map(weekdayIn);
  const plains = texts.map(plainText);
  const openings = new Uint8Array(spots.length * texts.length);
  for (const [index, spot] of spots.entries()) {
    const slots = slotsOf(spot).map(plainText);
    for (const [time, day] of weekdays.entries()) {
      if (slots.length > 0 && !slots.includes(plains[time])) continue;
      openings[index * texts.length + time] = dayOpening(spot, city, day < 0 ? 0 : (spot.listing?.days ?? 0), day);
    }
  }
  const wishes = groups.map((members) =>
    (commonTags(members.map((member) => listAt(tags, member))) ?? [...texts.keys()])
      .filter((time) => allowed === 0 || weekdays[time] < 0 || hasDay(allowed, weekdays[time]))
      .map((time) => ({ time, absent: 0 })),
  );
  return { names: texts, weekdays, openings, isUndated: new Uint8Array(groups.length), ...packWishes(wishes) };
}
