import { indexesByLabel, NO_POSITION, type VenueNetwork, type Venues } from '@convene/core';
import { placesOf, sortedEntries } from '../cells/dictionary.ts';
import { toDegrees } from '../cells/position.ts';
import type { CheckinReader } from './checkin-reader.ts';
import type { VenueLabels } from './venue-labels.ts';

/** The row whose values are the most frequent; the smallest values on a tie. `rows` is reordered. -1 if it is empty. */
function commonestRow(rows: Int32Array, first: Int32Array, second: Int32Array): number {
  const compare = (a: number, b: number): number => first[a] - first[b] || second[a] - second[b];
  let agreed = 1;
  while (agreed < rows.length && compare(rows[0], rows[agreed]) === 0) agreed++;
  if (agreed >= rows.length) return rows[0] ?? -1;
  rows.sort(compare);
  let best = 0;
  let bestCount = 0;
  for (let from = 0, to = 0; from < rows.length; from = to) {
    while (to < rows.length && compare(rows[from], rows[to]) === 0) to++;
    if (to - from > bestCount) [best, bestCount] = [from, to - from];
  }
  return rows[best];
}

/** Numbers the venues by sorted id, in `checkins` too. Each takes the position and category that most visits give it. */
export function collectVenues(checkins: VenueNetwork['checkins'], reader: CheckinReader, labels: VenueLabels): Venues {
  const texts = reader.venueIds.texts();
  const order = sortedEntries(texts);
  const numbers = placesOf(order);
  const { venue } = checkins;
  for (let row = 0; row < venue.length; row++) if (venue[row] >= 0) venue[row] = numbers[venue[row]];
  const { start, items } = indexesByLabel(venue, order.length);
  const scratch = new Int32Array(items.length);
  const visitsWith = (at: number, column: Int32Array, nothing: number): Int32Array => {
    let count = 0;
    for (let item = start[at]; item < start[at + 1]; item++) {
      if (column[items[item]] !== nothing) scratch[count++] = items[item];
    }
    return scratch.subarray(0, count);
  };
  const lat = new Float64Array(order.length);
  const lon = new Float64Array(order.length);
  const category = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++) {
    const placed = commonestRow(visitsWith(at, checkins.lat, NO_POSITION), checkins.lat, checkins.lon);
    lat[at] = placed < 0 ? Number.NaN : toDegrees(checkins.lat[placed]);
    lon[at] = placed < 0 ? Number.NaN : toDegrees(checkins.lon[placed]);
    const labelled = commonestRow(visitsWith(at, checkins.category, -1), checkins.category, checkins.category);
    category[at] = labelled < 0 ? -1 : checkins.category[labelled];
  }
  const names = reader.venueNames.some(Boolean) ? { names: order.map((entry) => reader.venueNames[entry]) } : {};
  const ids = order.map((entry) => texts[entry]);
  return { ids, ...names, lat, lon, category, ...labels.finish(ids, numbers) };
}
