import { type Grouping, InputError, isBlankSign, listed, shownWords } from '@convene/core';
import type { TableSource } from '@convene/settings';
import type { Cells } from '@convene/tables';
import { GROUPS, type RoleOf } from '../columns/kinds.ts';
import { otherColumns } from '../columns/layout.ts';
import { MEMBER, sideBySide } from '../columns/side-by-side.ts';
import type { InputTable } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import { readEveryRow } from './every-row.ts';
import { type GroupRows, readGroupRows, roundsIn } from './groups.ts';

const ADVICE =
  ' Give each earlier run its own --previous, or name the column that tells them apart: --columns groups.round=NAME.';

interface Row {
  readonly members: readonly string[];
  readonly name: string;
  readonly round: string;
}

/** For each row, how many runs before the last it was. People who stand in several rows met in their order. */
function agesOf(rows: readonly Row[]): number[] {
  const runsSince = new Map<string, number>();
  const ages = rows.toReversed().map(({ members }) => {
    const age = Math.max(0, ...members.map((id) => runsSince.get(id) ?? 0));
    for (const id of members) runsSince.set(id, age + 1);
    return age;
  });
  return ages.reverse();
}

/** A table with a group on each row, as one with a person on each row. */
async function readSideBySide(table: InputTable<RoleOf<typeof GROUPS>>): Promise<GroupRows> {
  const rows: Row[] = [];
  const where = await readEveryRow(table, (cells, row) => {
    const seats = Object.entries<Cells>(cells).filter(([role]) => role.startsWith(MEMBER));
    const members = [...new Set(seats.map(([, seat]) => seat.text(row)))].filter((id) => !isBlankSign(id)).sort();
    rows.push({ members, name: cells.group.text(row), round: cells.round.text(row) });
  });
  const ages = agesOf(rows);
  const oldest = ages.reduce((most, age) => Math.max(most, age), 0);
  const hasRounds = rows.every(({ round }) => round !== '');
  const roundOf = (at: number): string => (hasRounds ? rows[at].round : String(oldest - ages[at]));
  const isNamed = new Set(rows.map(({ name }, at) => name && `${roundOf(at)} ${name}`)).add('').size > rows.length;
  // Groups with no names are numbered by their members, so that the order of the rows makes no difference.
  const numbers = new Map<string, number>();
  const names = new Array<string>(rows.length);
  for (const at of [...rows.keys()].sort((a, b) => (rows[a].members[0] < rows[b].members[0] ? -1 : 1))) {
    numbers.set(roundOf(at), (numbers.get(roundOf(at)) ?? 0) + 1);
    names[at] = isNamed ? rows[at].name : String(numbers.get(roundOf(at)));
  }
  const seats = rows.flatMap(({ members }, at) =>
    members.map((id) => ({ id, name: names[at], round: roundOf(at), at })),
  );
  return {
    ids: seats.map(({ id }) => id),
    names: seats.map(({ name }) => name),
    reasons: seats.map(() => null),
    rounds: seats.map(({ round }) => round),
    where: (seat) => where(seats[seat].at),
  };
}

/** The runs that one `--previous` holds, oldest first. */
export async function readHistory(reading: Reading, source: TableSource): Promise<Grouping<string>[]> {
  const table = await reading.open(GROUPS, source, 'previous', sideBySide);
  const isSideBySide = table.files.some(({ layout }) => !layout.positions.has('user'));
  if (isSideBySide && table.has('user'))
    throw new InputError(
      `${table.name}: some files have a group on each row, and others a person. Give each its own --previous.`,
    );
  if (!isSideBySide) return roundsIn(await readGroupRows(table), ADVICE);
  for (const { sheet, layout } of table.files) {
    const unread = otherColumns(layout).map(({ name }) => shownWords(name));
    if (unread.length > 0)
      reading.notes.push(
        `Columns of ${sheet.name} that are not read: ${listed(unread)}. If one holds members, head it like "person 9".`,
      );
  }
  return roundsIn(await readSideBySide(table));
}
