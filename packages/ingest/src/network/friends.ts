import { grown } from '@convene/core';
import { Cells } from '@convene/tables';
import type { Dictionary } from '../cells/dictionary.ts';
import { peopleIn } from '../cells/people.ts';
import { isPluralHeader } from '../columns/names.ts';
import { MAX_CELL_BYTES } from '../limits.ts';
import type { InputTable } from '../tables/input-table.ts';
import type { Rows } from '../tables/rows.ts';

const [COMMA, SEMICOLON, BRACKET, BRACE] = Buffer.from(',;[{');

/** Most ids have no space, bracket or separator, and so need no string. */
function isOneWord({ bytes, start, end }: Cells, row: number): boolean {
  let at = start[row];
  while (at < end[row] && bytes[at] > COMMA && bytes[at] < BRACE && bytes[at] !== SEMICOLON && bytes[at] !== BRACKET)
    at++;
  return at === end[row] && at - start[row] <= MAX_CELL_BYTES;
}

/** Both ends of each friendship, one after the other, as entries of `people`, which so far has only the users. */
export async function readFriendships(table: InputTable<'user' | 'friend'>, people: Dictionary): Promise<Int32Array> {
  const userCount = people.size;
  const isUser = (entry: number): boolean => entry >= 0 && entry < userCount;
  const plural = new Set(
    table.files.filter(({ layout: { header, positions } }) => isPluralHeader(header?.[positions.get('friend') ?? -1])),
  );
  let ends = new Int32Array(1024);
  let count = 0;
  const add = (user: number, friend: number): void => {
    ends = grown(ends, count + 2);
    ends[count++] = user;
    ends[count++] = friend;
  };
  function addListed(rows: Rows<'user' | 'friend'>, row: number): void {
    const { user, friend } = rows.cells;
    const ids = peopleIn(friend.text(row), plural.has(rows.file), (id) => isUser(people.find(Cells.of([id]), 0)));
    const friends = Cells.of(ids.filter((id) => id !== user.text(row)));
    if (ids.some((id) => id.length > MAX_CELL_BYTES))
      table.ledger.setAside(rows, row, `a cell longer than ${MAX_CELL_BYTES} bytes`);
    else for (const at of friends.start.keys()) add(people.add(user, row), people.add(friends, at));
  }
  await table.eachRow((rows, row) => {
    const { user, friend } = rows.cells;
    if (user.isBlank(row) || (friend.isBlank(row) && !plural.has(rows.file)))
      return table.ledger.setAside(rows, row, 'only one person');
    // Befriending oneself adds nothing, not even a person.
    if (user.equals(friend, row)) return;
    const isOne = (!plural.has(rows.file) && isOneWord(friend, row)) || isUser(people.find(friend, row));
    if (isOne) add(people.add(user, row), people.add(friend, row));
    else addListed(rows, row);
  });
  return ends.subarray(0, count);
}
