import type { TableSource } from '@convene/settings';
import { pairsKind } from '../columns/kinds.ts';
import { RowError } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import { readEveryRow, type Where } from './every-row.ts';

export interface PairRows {
  readonly first: string[];
  readonly second: string[];
  where: Where;
}

/** Pairs of users, as in `--together`, `--apart` and `--truth`. */
export async function readPairs(reading: Reading, source: TableSource, key: string): Promise<PairRows> {
  const first: string[] = [];
  const second: string[] = [];
  const where = await readEveryRow(await reading.open(pairsKind('pairs'), source, key), ({ user, friend }, row) => {
    if (user.isBlank(row) || friend.isBlank(row)) throw new RowError(row, 'a pair needs two people.');
    first.push(user.text(row));
    second.push(friend.text(row));
  });
  return { first, second, where };
}
