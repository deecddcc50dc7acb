import { grown } from '@convene/core';
import { Cells } from '@convene/tables';
import type { Dictionary } from '../cells/dictionary.ts';
import { peopleIn } from '../cells/people.ts';
import { isPluralHeader } from '../columns/names.ts';
import { MAX_CELL_BYTES } from '../limits.ts';
import type { InputTable } from '../tables/input-table.ts';

/** Both ends of each friendship, one after the other, as entries of `people`, which so far has only the users. */
export async function readFriendships(table: InputTable<'user' | 'friend'>, people: Dictionary): Promise<Int32Array> {
  const userCount = people.size;
  const isUser = (cells: Cells, row: number): boolean => people.find(cells, row) >>> 0 < userCount;
  const plural = new Set(
    table.files.filter(({ layout: { header, positions } }) => isPluralHeader(header?.[positions.get('friend') ?? -1])),
  );
  let ends = new Int32Array(1024);
  let count = 0;
  const add = (users: Cells, row: number, friends: Cells, at: number): void => {
    ends = grown(ends, count + 2);
    ends[count++] = people.add(users, row);
    ends[count++] = people.add(friends, at);
  };
  await table.eachRow((rows, row) => {
    const { user, friend } = rows.cells;
    const isPlural = plural.has(rows.file);
    if (user.isBlank(row) || (friend.isBlank(row) && !isPlural))
      return table.ledger.setAside(rows, row, 'only one person');
    // Befriending oneself adds nothing, not even a person.
    if (user.equals(friend, row)) return;
    if (isUser(friend, row)) return add(user, row, friend, row);
    const isOneWord = !isPlural && friend.length(row) <= MAX_CELL_BYTES && !/[\s,;|[{(]/.test(friend.text(row));
    if (isOneWord) return add(user, row, friend, row);
    const own = user.text(row);
    const ids = peopleIn(friend.text(row), isPlural, (id) => isUser(Cells.of([id]), 0)).filter((id) => id !== own);
    if (ids.some((id) => id.length > MAX_CELL_BYTES))
      return table.ledger.setAside(rows, row, `a cell longer than ${MAX_CELL_BYTES} bytes`);
    const friends = Cells.of(ids);
    for (const at of ids.keys()) add(user, row, friends, at);
  });
  return ends.subarray(0, count);
}
