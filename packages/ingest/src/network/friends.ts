import { grown } from '@convene/core';
import type { Dictionary } from '../cells/dictionary.ts';
import type { InputTable } from '../tables/input-table.ts';

/** Both ends of each friendship, one after the other, as entries of `people`. */
export async function readFriendships(table: InputTable<'user' | 'friend'>, people: Dictionary): Promise<Int32Array> {
  let ends = new Int32Array(1024);
  let count = 0;
  await table.eachRow((rows, row) => {
    const { user, friend } = rows.cells;
    if (user.isBlank(row) || friend.isBlank(row)) return table.ledger.setAside(rows, row, 'only one person');
    // Befriending oneself adds nothing, not even a person.
    if (user.equals(friend, row)) return;
    ends = grown(ends, count + 2);
    ends[count++] = people.add(user, row);
    ends[count++] = people.add(friend, row);
  });
  return ends.subarray(0, count);
}
