import { type Lists, packLists, type VenueNetwork } from '@convene/core';
import { earliestCount } from '../city/history.ts';

export interface Split {
  /** The network with only each user's earliest check-ins. */
  readonly training: VenueNetwork;
  /** For each user, the venues of the later check-ins, sorted. */
  readonly later: Lists;
  /** Those of them that are new to the user. */
  readonly discovered: Lists;
}

/** Cuts each user's check-ins after the earliest `share`. At equal times the venue with the lower id comes first. */
export function splitByTime(network: VenueNetwork, share: number): Split {
  const { checkins } = network;
  const { venue, time } = checkins;
  const kept: number[][] = [];
  const later: Int32Array[] = [];
  const discovered: Int32Array[] = [];
  const columns = [venue, checkins.weekday, checkins.category, checkins.lat, checkins.lon];
  const inOrder = (a: number, b: number): number =>
    (time[a] || 0) - (time[b] || 0) || columns.reduce((order, column) => order || column[a] - column[b], 0);
  for (let user = 0; user < network.userIds.length; user++) {
    const first = checkins.start[user];
    const rows = Array.from({ length: checkins.start[user + 1] - first }, (_, at) => first + at).sort(inOrder);
    const laterVenues = new Set(rows.splice(earliestCount(rows.length, share)).map((row) => venue[row]));
    laterVenues.delete(-1);
    later.push(Int32Array.from(laterVenues).sort());
    for (const row of rows) laterVenues.delete(venue[row]);
    discovered.push(Int32Array.from(laterVenues).sort());
    kept.push(rows);
  }
  const { start, items: rows } = packLists(kept);
  const pick = <Column extends Int8Array | Int32Array | Float64Array>(column: Column): Column =>
    column.subarray(0, rows.length).map((_, at) => column[rows[at]]) as Column;
  const earlier = {
    start,
    venue: pick(venue),
    time: pick(time),
    venueKey: pick(checkins.venueKey),
    category: pick(checkins.category),
    weekday: pick(checkins.weekday),
    lat: pick(checkins.lat),
    lon: pick(checkins.lon),
  };
  return { training: { ...network, checkins: earlier }, later: packLists(later), discovered: packLists(discovered) };
}
