import type { Grouping } from '@convene/core';
import type { TableSource } from '@convene/settings';
import { GROUPS } from '../columns/kinds.ts';
import type { Reading } from '../tables/reading.ts';
import { readGroupRows, roundsIn } from './groups.ts';

const ADVICE =
  ' Give each earlier run its own --previous, or name the column that tells them apart: --columns groups.round=NAME.';

/** The runs that one `--previous` holds, oldest first. */
export async function readHistory(reading: Reading, source: TableSource): Promise<Grouping<string>[]> {
  return roundsIn(await readGroupRows(await reading.open(GROUPS, source, 'previous')), ADVICE);
}
