import type { TableSource } from '@convene/settings';
import { pairsKind } from '../columns/kinds.ts';
import { type InputTable, RowError } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import type { Rows } from '../tables/rows.ts';
import { readEveryRow, type Where } from './every-row.ts';

export interface PairRows {
  readonly first: string[];
  readonly second: string[];
  where: Where;
}

/** `readRest` reads whatever else a row holds. */
export async function readPairRows<Role extends string>(
  table: InputTable<'user' | 'friend' | Role>,
  readRest: (cells: Rows<Role>['cells'], row: number) => void = () => {},
): Promise<PairRows> {
  const first: string[] = [];
  const second: string[] = [];
  const where = await readEveryRow(table, (cells, row) => {
    const { user, friend } = cells;
    if (user.isBlank(row) || friend.isBlank(row)) throw new RowError(row, 'a pair needs two people.');
    first.push(user.text(row));
    second.push(friend.text(row));
    readRest(cells, row);
  });
  return { first, second, where };
}

/** Pairs of users, as in `--together`, `--apart` and `--truth`. */
export async function readPairs(reading: Reading, source: TableSource, key: string): Promise<PairRows> {
  return readPairRows(await reading.open(pairsKind('pairs'), source, key));
}
