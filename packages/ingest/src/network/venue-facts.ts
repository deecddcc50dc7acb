import { InputError, shownId } from '@convene/core';
import { Dictionary } from '../cells/dictionary.ts';
import { PositionReader } from '../cells/position.ts';
import type { RoleOf, VENUES } from '../columns/kinds.ts';
import { type InputTable, RowError } from '../tables/input-table.ts';
import { type CategoryReader, TOO_DEEP, TOO_DEEP_CAUSE } from './category-reader.ts';
import type { ListingReader } from './listings.ts';
import type { VenueLabels } from './venue-labels.ts';

/** The `--venues` table, by entry of `ids`. */
export interface VenueFacts {
  readonly ids: Dictionary;
  /** In `UNITS_PER_DEGREE`, or `NO_POSITION`. */
  readonly lat: ArrayLike<number>;
  readonly lon: ArrayLike<number>;
  /** Codes of the `CategoryReader`. */
  readonly category: ArrayLike<number>;
  readonly names: readonly string[];
}

export function refuseSwappedColumns(
  table: InputTable<string>,
  { usable, outOfRange }: Pick<PositionReader, 'usable' | 'outOfRange'>,
): void {
  if (outOfRange <= usable) return;
  throw new InputError(
    `${table.name}: ${outOfRange} of ${usable + outOfRange} positions are out of range. ` +
      'Latitude and longitude may be swapped; say which is which with --columns.',
  );
}

export async function readVenueFacts(
  table: InputTable<RoleOf<typeof VENUES>>,
  categories: CategoryReader,
  labels?: VenueLabels,
  listings?: ListingReader,
): Promise<VenueFacts> {
  const numbers = (): number[] => [];
  const facts = { ids: new Dictionary(), lat: numbers(), lon: numbers(), category: numbers(), names: [] as string[] };
  const position = new PositionReader();
  await table.eachRow((rows, row) => {
    const { cells } = rows;
    if (cells.venue.isBlank(row)) return table.ledger.setAside(rows, row, 'no venue');
    labels?.addRow(cells.venue, cells, row);
    if (position.read(cells.lat, cells.lon, row) === 'unreadable') {
      return table.ledger.setAside(rows, row, 'a position that is not a number');
    }
    const category = categories.read(cells, row);
    if (category === TOO_DEEP) return table.ledger.setAside(rows, row, TOO_DEEP_CAUSE);
    const name = cells.name.text(row);
    const entry = facts.ids.add(cells.venue, row);
    // A venue may be listed again, but which of two positions or categories is right cannot be known.
    const hasMoved = facts.lat[entry] !== position.lat || facts.lon[entry] !== position.lon;
    if (
      entry < facts.lat.length &&
      (hasMoved || categories.keyOf(facts.category[entry]) !== categories.keyOf(category))
    ) {
      throw new RowError(row, `the venue ${shownId(cells.venue.text(row))} is listed twice, with different details.`);
    }
    facts.lat[entry] = position.lat;
    facts.lon[entry] = position.lon;
    facts.category[entry] = category;
    facts.names[entry] = preferredName(facts.names[entry], name);
    listings?.add(entry, rows, row);
  });
  refuseSwappedColumns(table, position);
  return facts;
}

/** The same name whichever comes first. */
export function preferredName(known: string | undefined, other: string): string {
  return known && (!other || known < other) ? known : other;
}
