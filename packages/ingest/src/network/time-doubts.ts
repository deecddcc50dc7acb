// Times that one row cannot settle.
import type { DateOrder } from '@convene/settings';
import type { CHECKINS, RoleOf } from '../columns/kinds.ts';
import type { InputTable } from '../tables/input-table.ts';
import { Ledger } from '../tables/ledger.ts';
import { FAULTY, type TableFile } from '../tables/rows.ts';
import { orderShownBy, timeText } from '../time/time-reader.ts';

export interface Doubt {
  readonly about: 'needs order' | 'mixed order' | 'local or UTC';
  /** As the sheet numbers it. */
  readonly row: number;
}

export function timeColumnOf({ layout: { positions } }: TableFile): number {
  return positions.get('time') ?? positions.get('date') ?? -1;
}

/** Looks through the table for a date with a part above 12, and gives its order. Any other doubt stops the run. */
export async function settleDoubt(
  table: InputTable<RoleOf<typeof CHECKINS>>,
  file: TableFile,
  { about, row }: Doubt,
): Promise<DateOrder> {
  const refusal = (message: string): Promise<Error> => table.errorAt({ file, firstRow: 0 }, row, message);
  if (about === 'local or UTC') {
    throw await refusal(
      'the header says that this time is local, but it is written as UTC. If it shows the local clock, give ' +
        `--timezone UTC, which leaves it as written. If it is UTC, give --columns utc=${timeColumnOf(file) + 1}.`,
    );
  }
  const advice = 'Give --date-format dmy (day first), mdy (month first) or ymd.';
  if (about === 'mixed order')
    throw await refusal(`this date has day and month in another order than other dates. ${advice}`);
  for await (const ahead of table.rows(new Ledger())) {
    for (let at = 0; at < ahead.size; at++) {
      const order = ahead.state[at] === FAULTY ? undefined : orderShownBy(timeText(ahead.cells, at));
      if (order) return order;
    }
  }
  throw await refusal(`no date shows whether this one has the day or the month first. ${advice}`);
}
