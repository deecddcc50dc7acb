import { type Habits, type Lists, WEEKDAYS } from '@convene/core';
import type { BucketSummed } from './sum-bucket.ts';

/** A bucket's users, and a means to fetch their habits. */
export interface Bucket extends Pick<BucketSummed, 'starts'> {
  readonly users: Int32Array;
  habits(): Habits;
}

/** Where each user's list starts, once the buckets' lists are put in the users' order. */
export function joinStarts(buckets: readonly Bucket[], name: keyof Bucket['starts'], userCount: number): Int32Array {
  const start = new Int32Array(userCount + 1);
  for (const {
    users,
    starts: { [name]: own },
  } of buckets)
    for (let at = 0; at < users.length; at++) start[users[at] + 1] = own[at + 1] - own[at];
  for (let user = 0; user < userCount; user++) start[user + 1] += start[user];
  return start;
}

function scatterLists(
  users: Int32Array,
  from: Lists['start'],
  to: Lists['start'],
  values: ArrayLike<number>,
  target: Int32Array | Float32Array,
): void {
  for (let at = 0; at < users.length; at++)
    for (let item = from[at], place = to[users[at]]; item < from[at + 1]; item++) target[place++] = values[item];
}

/** Everyone's habits. It holds only one bucket's at a time besides. Someone in no bucket has none. */
export function joinHabits(buckets: readonly Bucket[], userCount: number): Habits {
  const listsFor = (name: 'tastes' | 'venues'): Lists => {
    const start = joinStarts(buckets, name, userCount);
    return { start, items: new Int32Array(start[userCount]) };
  };
  const [categories, venues] = [listsFor('tastes'), listsFor('venues')];
  const tastes = { ...categories, amounts: new Float32Array(categories.items.length) };
  const unknown = (): Float64Array => new Float64Array(userCount).fill(Number.NaN);
  const homes = { lat: unknown(), lon: unknown() };
  const week = WEEKDAYS.length;
  const days = new Int32Array(week * userCount);
  for (const { users, habits } of buckets) {
    const own = habits();
    scatterLists(users, own.tastes.start, tastes.start, own.tastes.items, tastes.items);
    scatterLists(users, own.tastes.start, tastes.start, own.tastes.amounts, tastes.amounts);
    scatterLists(users, own.venues.start, venues.start, own.venues.items, venues.items);
    for (let at = 0; at < users.length; at++) {
      homes.lat[users[at]] = own.homes.lat[at];
      homes.lon[users[at]] = own.homes.lon[at];
      for (let day = 0; day < week; day++) days[week * users[at] + day] = own.days[week * at + day];
    }
  }
  return { tastes, days, homes, venues };
}
