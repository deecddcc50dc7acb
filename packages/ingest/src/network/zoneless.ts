import { NO_POSITION } from '@convene/core';
import { MS_PER_MINUTE, weekdayOf } from '../time/calendar.ts';
import type { Zones } from '../time/zones.ts';
import type { CheckinColumns } from './checkin-columns.ts';

/** Gives each UTC time that has no position the zone in which its user checks in most. Returns how many stay in UTC. */
export function placeZonelessTimes(columns: CheckinColumns, zones: Zones): number {
  const { zoneless } = columns;
  if (zoneless.rows.length === 0) return 0;
  const isWanted = new Uint8Array(columns.people.size);
  for (const row of zoneless.rows) isWanted[columns.user[row]] = 1;
  const visits = new Map<number, Map<number, number>>();
  for (let row = 0; row < columns.count; row++) {
    const user = columns.user[row];
    if (!isWanted[user] || columns.lat[row] === NO_POSITION) continue;
    const zone = zones.numberAt(columns.lat[row], columns.lon[row]);
    const counts = visits.get(user) ?? new Map<number, number>();
    visits.set(user, counts.set(zone, (counts.get(zone) ?? 0) + 1));
  }
  const byVisits = ([zoneA, countA]: number[], [zoneB, countB]: number[]): number =>
    countB - countA || (zones.all[zoneA].name < zones.all[zoneB].name ? -1 : 1);
  const usualZones = new Map([...visits].map(([user, counts]) => [user, zones.all[[...counts].sort(byVisits)[0][0]]]));
  let leftInUtc = 0;
  for (const [at, row] of zoneless.rows.entries()) {
    const zone = usualZones.get(columns.user[row]);
    const instant = zoneless.instants[at];
    columns.weekday[row] = weekdayOf(instant + (zone?.offsetAt(instant) ?? 0) * MS_PER_MINUTE);
    if (!zone) leftInUtc++;
  }
  return leftInUtc;
}
