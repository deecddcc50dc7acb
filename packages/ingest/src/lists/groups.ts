import { counted, type Grouping, InputError, inNameOrder, isBlankSign, meansNothing, shownId } from '@convene/core';
import type { TableSource } from '@convene/settings';
import { GROUPS, type RoleOf } from '../columns/kinds.ts';
import { type InputTable, RowError } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import { readEveryRow, type Where } from './every-row.ts';

/** A file of groups, by column, with a row for each person in each round. */
export interface GroupRows {
  readonly ids: readonly string[];
  /** Null for someone unplaced. */
  readonly names: readonly (string | null)[];
  readonly reasons: readonly (string | null)[];
  /** Empty where the file has none. */
  readonly rounds: readonly string[];
  readonly where: Where;
}

/**
 * A word such as `NA` or `None` may name a group, but it is also how R and pandas write a missing one. It is missing
 * only beside a reason, or where all other groups are numbers. A sign such as `-` or `#N/A` is never a name.
 */
function namesOf(labels: readonly string[], reasons: readonly (string | null)[]): (string | null)[] {
  const others = [...new Set(labels)].filter((label) => !meansNothing(label));
  const isNumbered = others.length > 0 && others.every((label) => Number.isFinite(Number(label)));
  return labels.map((label, row) => {
    const isMissing = isBlankSign(label) || (meansNothing(label) && (isNumbered || reasons[row] !== null));
    // A data frame writes whole numbers as 7.0 once one is missing.
    return isMissing ? null : isNumbered ? label.replace(/^(\d+)\.0$/, '$1') : label;
  });
}

/** The row that speaks for each id: one that names a group, or else the one with the last reason in sorted order. */
function rowOfEachId(
  { ids, names, reasons, where }: GroupRows,
  rows: readonly number[],
  advice: string,
): Map<string, number> {
  const rowOf = new Map<string, number>();
  for (const row of rows) {
    const id = ids[row];
    const earlier = rowOf.get(id);
    if (earlier === undefined) rowOf.set(id, row);
    else if (names[earlier] === null) {
      if (names[row] !== null || (reasons[row] ?? '') > (reasons[earlier] ?? '')) rowOf.set(id, row);
    } else if (names[row] !== null && names[row] !== names[earlier]) {
      const [user, first, second] = [id, names[earlier], names[row]].map((text) => shownId(text ?? ''));
      throw new InputError(
        `${where(row)}: ${user} is in two groups, ${first} (${where(earlier)}) and ${second}.${advice}`,
      );
    }
  }
  return rowOf;
}

export async function readGroupRows(table: InputTable<RoleOf<typeof GROUPS>>): Promise<GroupRows> {
  const ids: string[] = [];
  const labels: string[] = [];
  const reasons: (string | null)[] = [];
  const rounds: string[] = [];
  const hasRounds = table.has('round');
  const where = await readEveryRow(table, ({ user, group, reason, round }, row) => {
    if (user.isBlank(row)) throw new RowError(row, 'the row names no user.');
    if (hasRounds && round.isBlank(row)) throw new RowError(row, 'the row names no round.');
    ids.push(user.text(row));
    labels.push(group.text(row));
    reasons.push(meansNothing(reason.text(row)) ? null : reason.text(row));
    rounds.push(round.text(row).replace(/^(\d+)\.0$/, '$1'));
  });
  return { ids, names: namesOf(labels, reasons), reasons, rounds, where };
}

/** Whether names of rounds tell their order, as `Week 9` and `2024-03-01` do, and `Jan 29` and `dessert` do not. */
function tellOrder(rounds: readonly string[]): boolean {
  const stems = new Set(rounds.map((round) => round.replace(/\d+:?$/, '#')));
  return stems.size === 1 || rounds.every((round) => /^\d{4}-\d\d-\d\d/.test(round));
}

/** The grouping of each round, oldest first: by their names if those tell, and else by their first rows. */
export function roundsIn(file: GroupRows, advice = ''): Grouping<string>[] {
  const rowsOf = new Map<string, number[]>(file.ids.length === 0 ? [['', []]] : []);
  for (const [row, round] of file.rounds.entries()) if (!rowsOf.get(round)?.push(row)) rowsOf.set(round, [row]);
  const rounds = Array.from(rowsOf, ([group, users]) => ({ group, users }));
  return (tellOrder([...rowsOf.keys()]) ? inNameOrder(rounds) : rounds).map(({ users: rows }) =>
    groupingOf(file, rowOfEachId(file, rows, advice)),
  );
}

/** A file of groups, Convene's own or another tool's. Of one that has several rounds, `round` says which is meant. */
export async function readGrouping(
  reading: Reading,
  source: TableSource,
  key: string,
  round?: number,
): Promise<{ grouping: Grouping<string>; otherRounds: Grouping<string>[] }> {
  const table = await reading.open(GROUPS, source, key);
  const rounds = roundsIn(await readGroupRows(table));
  if (round === undefined ? rounds.length === 1 : round <= rounds.length)
    return { grouping: rounds.splice((round ?? 1) - 1, 1)[0], otherRounds: rounds };
  const advice =
    key === 'groups' ? `Say which with --round, from 1 to ${rounds.length}.` : `--${key} holds for all rounds alike.`;
  throw new InputError(`${table.name} has ${counted(rounds.length, 'round')}. ${advice}`);
}

function groupingOf({ names, reasons }: GroupRows, rowOf: ReadonlyMap<string, number>): Grouping<string> {
  const usersOf = new Map<string, string[]>();
  const unplaced: Grouping<string>['unplaced'] = [];
  for (const user of [...rowOf.keys()].sort()) {
    const row = rowOf.get(user) as number;
    const name = names[row];
    if (name === null) unplaced.push({ user, reason: reasons[row] ?? 'the groups file gives no group and no reason' });
    else if (!usersOf.get(name)?.push(user)) usersOf.set(name, [user]);
  }
  return { groups: inNameOrder(Array.from(usersOf, ([group, users]) => ({ group, users }))), unplaced };
}
