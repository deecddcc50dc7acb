// Check-ins on their way from the block that held them to the bucket of their user.
import { compress, indexesByLabel, joinNumbers, listAt, uncompress } from '@convene/core';
import { Cells } from '@convene/tables';
import { decode, encode } from '@convene/tasks';
import { hashCell } from '../cells/dictionary.ts';
import { CheckinColumns } from '../network/checkin-columns.ts';

const COPIED = ['venueKey', 'weekday', 'lat', 'lon'] as const;

/** Some ids, end to end. */
export interface Ids {
  readonly bytes: Uint8Array;
  readonly start: Int32Array;
}

/** The rows of one block for one bucket. `user` counts within `ids`, and `category` within the block's codes. */
type Parcel = Pick<CheckinColumns, (typeof COPIED)[number] | 'user' | 'category' | 'zoneless'> & { readonly ids: Ids };

/** Some compressed parcels, end to end. One with no people has no bytes. */
export type Parcels = Ids;

export function idsAt(cells: Cells, rows: Int32Array): Ids {
  const start = new Int32Array(rows.length + 1);
  for (let at = 0; at < rows.length; at++) start[at + 1] = start[at] + cells.length(rows[at]);
  const bytes = new Uint8Array(start[rows.length]);
  for (let at = 0; at < rows.length; at++)
    for (let to = start[at], from = cells.start[rows[at]]; to < start[at + 1]; to++) bytes[to] = cells.bytes[from++];
  return { bytes, start };
}

export function cellsOf({ bytes, start }: Ids): Cells {
  return new Cells(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), start.slice(0, -1), start.slice(1));
}

/** Numbers the categories that the rows use from 0, in place, and gives the code that each had. */
function renumberCategories({ category, count }: CheckinColumns): Int32Array {
  const numbers = new Map<number, number>();
  for (let row = 0; row < count; row++) {
    if (category[row] < 0) continue;
    const number = numbers.get(category[row]) ?? numbers.size;
    if (number === numbers.size) numbers.set(category[row], number);
    category[row] = number;
  }
  return Int32Array.from(numbers.keys());
}

function picked<Column extends Int8Array | Int32Array>(column: Column, rows: Int32Array): Column {
  const values = column.slice(0, rows.length) as Column;
  for (let at = 0; at < rows.length; at++) values[at] = column[rows[at]];
  return values;
}

/** Makes a parcel for each bucket, and uses up the columns. All of one user's rows go to one bucket. */
export function packParcels(columns: CheckinColumns, buckets: number): { parcels: Parcels; codes: Int32Array } {
  const codes = renumberCategories(columns);
  const ids = columns.people.cells();
  // The high bits, because a dictionary goes by the low ones.
  const bucketOf = ids.start.map((_, person) => Math.floor(((hashCell(ids, person) >>> 0) / 2 ** 32) * buckets));
  const people = indexesByLabel(bucketOf, buckets);
  const bucketOfRow = columns.user.subarray(0, columns.count).map((person) => bucketOf[person]);
  const rowsIn = indexesByLabel(bucketOfRow, buckets);
  const instants = new Map(columns.zoneless.rows.map((row, at) => [row, columns.zoneless.instants[at]]));
  const placeOf = new Int32Array(bucketOf.length);
  const encoded = Array.from({ length: buckets }, (_, bucket) => {
    const [own, rows] = [listAt(people, bucket), listAt(rowsIn, bucket)];
    if (own.length === 0) return new Uint8Array(0);
    for (let at = 0; at < own.length; at++) placeOf[own[at]] = at;
    const zoneless = instants.size > 0 ? [...rows.keys()].filter((at) => instants.has(rows[at])) : [];
    const parcel = {
      ...Object.fromEntries([...COPIED, 'category' as const].map((name) => [name, picked(columns[name], rows)])),
      ids: idsAt(ids, own),
      user: rows.map((row) => placeOf[columns.user[row]]),
      zoneless: { rows: zoneless, instants: zoneless.map((at) => instants.get(rows[at])) },
    };
    // It passes through Redis twice, and waits on the coordinator's disk in between.
    return compress(encode(parcel));
  });
  const start = new Int32Array(buckets + 1);
  for (const [bucket, { length }] of encoded.entries()) start[bucket + 1] = start[bucket] + length;
  return { parcels: { bytes: joinNumbers(Uint8Array, encoded), start }, codes };
}

/** The rows of one bucket, from its parcel of each block. `nodesIn` gives the category of each of a block's codes. */
export function unpackParcels({ bytes, start }: Parcels, nodesIn: (block: number) => Int32Array): CheckinColumns {
  const columns = new CheckinColumns();
  for (let block = 0; block + 1 < start.length; block++) {
    if (start[block] === start[block + 1]) continue;
    const parcel = decode<Parcel>(uncompress(bytes.subarray(start[block], start[block + 1])));
    const { user, category, zoneless } = parcel;
    const ids = cellsOf(parcel.ids);
    const entries = ids.start.map((_, person) => columns.people.add(ids, person));
    const nodes = nodesIn(block);
    const first = columns.count;
    columns.reserve(user.length);
    for (const name of COPIED) columns[name].set(parcel[name], first);
    for (let row = 0; row < user.length; row++) {
      columns.user[first + row] = entries[user[row]];
      columns.category[first + row] = category[row] < 0 ? -1 : nodes[category[row]];
    }
    for (const [at, row] of zoneless.rows.entries()) {
      columns.zoneless.rows.push(first + row);
      columns.zoneless.instants.push(zoneless.instants[at]);
    }
    columns.count += user.length;
  }
  return columns;
}
