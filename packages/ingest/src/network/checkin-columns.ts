import { type Checkins, grown, type VenueNetwork } from '@convene/core';
import { Dictionary } from '../cells/dictionary.ts';

/** The check-ins that are used, in the order in which they are read. */
export class CheckinColumns {
  count = 0;
  user = new Int32Array(0);
  venueKey = new Int32Array(0);
  category = new Int32Array(0);
  weekday = new Int8Array(0);
  lat = new Int32Array(0);
  lon = new Int32Array(0);
  /** These two stay empty unless `withVenues`. */
  venue = new Int32Array(0);
  time = new Float64Array(0);

  /** The rows that have a UTC time but no position, and their times. */
  readonly zoneless = { rows: [] as number[], instants: [] as number[] };

  constructor(
    /** What `user` holds entries of. It also has those whose rows were all set aside. */
    readonly people = new Dictionary(),
    readonly withVenues = false,
  ) {}

  /** Room that is never written to takes no memory. */
  reserve(rows: number): void {
    const length = this.count + rows;
    for (const name of ['user', 'venueKey', 'category', 'lat', 'lon'] as const) this[name] = grown(this[name], length);
    this.weekday = grown(this.weekday, length);
    if (!this.withVenues) return;
    this.venue = grown(this.venue, length);
    this.time = grown(this.time, length);
  }

  /** Gathers the check-ins by user, where `numbers` turns each entry of `user` into its user. Uses up the columns. */
  gather(numbers: Int32Array, userCount: number): Checkins & VenueNetwork['checkins'] {
    const { count } = this;
    const start = new Int32Array(userCount + 1);
    const target = this.user.subarray(0, count);
    for (let row = 0; row < count; row++) start[numbers[target[row]] + 1]++;
    for (let user = 0; user < userCount; user++) start[user + 1] += start[user];
    const next = start.slice();
    for (let row = 0; row < count; row++) target[row] = next[numbers[target[row]]]++;
    // Each column moves into the memory that the one before has left, so that only one more is ever needed.
    let spare = new Int32Array(count);
    const move = (column: Int32Array<ArrayBuffer>): Int32Array => {
      const moved = scatter(column, target, spare);
      spare = column.subarray(0, count);
      return moved;
    };
    return {
      start,
      venueKey: move(this.venueKey),
      category: move(this.category),
      lat: move(this.lat),
      lon: move(this.lon),
      weekday: scatter(this.weekday, target, new Int8Array(count)),
      venue: this.withVenues ? move(this.venue) : this.venue,
      time: this.withVenues ? scatter(this.time, target, new Float64Array(count)) : this.time,
    };
  }
}

function scatter<Column extends Int8Array | Int32Array | Float64Array>(
  from: Column,
  target: Int32Array,
  to: Column,
): Column {
  for (let row = 0; row < target.length; row++) to[target[row]] = from[row];
  return to;
}
