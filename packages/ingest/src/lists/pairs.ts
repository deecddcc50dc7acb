import type { TableSource } from '@convene/settings';
import { peopleIn } from '../cells/people.ts';
import { pairsKind } from '../columns/kinds.ts';
import { isPluralHeader } from '../columns/names.ts';
import { type InputTable, RowError } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import type { Rows } from '../tables/rows.ts';
import { readEveryRow, type Where } from './every-row.ts';

export interface PairRows {
  readonly first: string[];
  readonly second: string[];
  where: Where;
}

/** A row may pair one person with a list of others. `readRest` reads whatever else it holds, once for each pair. */
export async function readPairRows<Role extends string>(
  table: InputTable<'user' | 'friend' | Role>,
  readRest: (cells: Rows<Role>['cells'], row: number) => void = () => {},
): Promise<PairRows> {
  const first: string[] = [];
  const second: string[] = [];
  const rowOfPair: number[] = [];
  const isPlural = table.files.every(({ layout: { header, positions } }) =>
    isPluralHeader(header?.[positions.get('friend') ?? -1]),
  );
  let rowCount = 0;
  const where = await readEveryRow(table, (cells, row) => {
    const { user, friend } = cells;
    if (user.isBlank(row) || (friend.isBlank(row) && !isPlural)) throw new RowError(row, 'a pair needs two people.');
    for (const other of peopleIn(friend.text(row), isPlural)) {
      first.push(user.text(row));
      second.push(other);
      rowOfPair.push(rowCount);
      readRest(cells, row);
    }
    rowCount++;
  });
  return { first, second, where: (pair) => where(rowOfPair[pair]) };
}

/** Pairs of users, as in `--together`, `--apart` and `--truth`. */
export async function readPairs(reading: Reading, source: TableSource, key: string): Promise<PairRows> {
  return readPairRows(await reading.open(pairsKind('pairs'), source, key));
}
