import { type Lists, listAt, packLists, sequence, sortDistinct, type VenueNetwork, type Venues } from '@convene/core';
import { earliestCount } from '../city/history.ts';

export interface Split {
  /** The network with only each user's earliest check-ins. */
  readonly training: VenueNetwork;
  /** For each user, the venues of the later check-ins, sorted. Those that `training` lacks are numbered after its own. */
  readonly later: Lists;
  /** Those of them that are new to the user, and sought. */
  readonly discovered: Lists;
}

/** Drops the venues that are not among `visited`: that they exist is knowledge of the future. */
function onlyVisited(venues: Venues, visited: Int32Array): { venues: Venues; numberOf: Int32Array } {
  const isVisited = new Set(visited);
  const all = [...sequence(venues.ids.length)];
  const kept = all.filter((venue) => isVisited.has(venue));
  const numberOf = new Int32Array(all.length);
  for (const [number, venue] of [...kept, ...all.filter((one) => !isVisited.has(one))].entries())
    numberOf[venue] = number;
  const { ids, names, lat, lon, category, labels, labelTree } = venues;
  return {
    numberOf,
    venues: {
      ids: kept.map((venue) => ids[venue]),
      names: names && kept.map((venue) => names[venue]),
      lat: Float64Array.from(kept, (venue) => lat[venue]),
      lon: Float64Array.from(kept, (venue) => lon[venue]),
      category: Int32Array.from(kept, (venue) => category[venue]),
      labels: packLists(kept.map((venue) => listAt(labels, venue))),
      labelTree,
    },
  };
}

/** Cuts each user's check-ins after the earliest `share`. At equal times the venue with the lower id comes first. */
export function splitByTime(network: VenueNetwork, share: number, isSought?: Uint8Array): Split {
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
    later.push(Int32Array.from(laterVenues));
    for (const row of rows) laterVenues.delete(venue[row]);
    discovered.push(Int32Array.from(laterVenues).filter((one) => isSought?.[one] !== 0));
    kept.push(rows);
  }
  const { start, items: rows } = packLists(kept);
  const pick = <Column extends Int8Array | Int32Array | Float64Array>(column: Column): Column =>
    column.subarray(0, rows.length).map((_, at) => column[rows[at]]) as Column;
  const { venues, numberOf } = onlyVisited(network.venues, pick(venue));
  const renumber = (old: Int32Array): Int32Array => old.map((one) => (one < 0 ? one : numberOf[one]));
  const packed = (lists: Int32Array[]): Lists => sortDistinct(packLists(lists.map(renumber)));
  const earlier = {
    start,
    venue: renumber(pick(venue)),
    time: pick(time),
    venueKey: pick(checkins.venueKey),
    category: pick(checkins.category),
    weekday: pick(checkins.weekday),
    lat: pick(checkins.lat),
    lon: pick(checkins.lon),
  };
  return { training: { ...network, venues, checkins: earlier }, later: packed(later), discovered: packed(discovered) };
}
