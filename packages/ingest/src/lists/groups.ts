import { type Grouping, InputError, inNameOrder, isBlankSign, meansNothing, shownId } from '@convene/core';
import type { TableSource } from '@convene/settings';
import { GROUPS } from '../columns/kinds.ts';
import { RowError } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import { readEveryRow, type Where } from './every-row.ts';

interface GroupRows {
  readonly ids: readonly string[];
  /** Null for someone unplaced. */
  readonly names: readonly (string | null)[];
  readonly reasons: readonly (string | null)[];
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
function rowOfEachId({ ids, names, reasons, where }: GroupRows, advice: string): Map<string, number> {
  const rowOf = new Map<string, number>();
  for (const [row, id] of ids.entries()) {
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

/** A file of groups, Convene's own or another tool's. The order of its rows makes no difference. */
export async function readGrouping(reading: Reading, source: TableSource, key: string): Promise<Grouping<string>> {
  const ids: string[] = [];
  const labels: string[] = [];
  const reasons: (string | null)[] = [];
  const where = await readEveryRow(await reading.open(GROUPS, source, key), ({ user, group, reason }, row) => {
    if (user.isBlank(row)) throw new RowError(row, 'the row names no user.');
    ids.push(user.text(row));
    labels.push(group.text(row));
    reasons.push(meansNothing(reason.text(row)) ? null : reason.text(row));
  });
  const names = namesOf(labels, reasons);
  const advice = key === 'previous' ? ' Give each earlier run its own --previous.' : '';
  const rowOf = rowOfEachId({ ids, names, reasons, where }, advice);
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
