// Tables in which every row matters: a row that cannot be read stops the run.
import { InputError } from '@convene/core';
import type { InputSettings, TableSource } from '@convene/settings';
import type { Sheet } from '@convene/tables';
import { meansNothing } from '@convene/tables';
import { GROUPS, pairsKind, type TableKind } from './columns/kinds.ts';
import { RowError } from './tables/input-table.ts';
import { describeCauses, type ReadControl, Reading } from './tables/reading.ts';
import type { Rows } from './tables/rows.ts';

/** Gives the file and line of a row, such as `apart.csv:17`. */
type Where = (index: number) => string;

export interface Pairs {
  readonly first: string[];
  readonly second: string[];
  where: Where;
}

export interface GroupRows {
  readonly user: string[];
  /** Null for someone unplaced. */
  readonly group: (string | null)[];
  readonly reason: (string | null)[];
  where: Where;
}

interface Request<Role extends string> {
  readonly kind: TableKind<Role>;
  readonly source: TableSource;
  readonly settings: Partial<InputSettings>;
  readonly control: ReadControl;
}

function readEveryRow<Role extends string>(
  { kind, source, settings, control }: Request<Role>,
  visit: (cells: Rows<Role>['cells'], row: number) => void,
): Promise<Where> {
  return Reading.run({ ...settings, rejects: undefined }, control, async (reading) => {
    const table = await reading.open(kind, source);
    const visited = new Map<Sheet, number[]>(table.files.map(({ sheet }) => [sheet, []]));
    await table.eachRow(({ cells, file, firstRow }, row) => {
      visit(cells, row);
      visited.get(file.sheet)?.push(firstRow + row);
    });
    const { counts } = await table.ledger.close();
    if (counts.setAside > 0) throw new InputError(`${table.name} has bad rows: ${describeCauses(counts).join('; ')}.`);
    // Lines are looked up now, because a temporary copy of the file does not outlast the reading.
    const files: { name: string; lines: Int32Array }[] = [];
    for (const [sheet, rows] of visited) {
      files.push({ name: sheet.name, lines: Int32Array.from((await sheet.locate(rows)).map(({ line }) => line)) });
    }
    return placeAmong(files);
  });
}

function placeAmong(files: readonly { name: string; lines: Int32Array }[]): Where {
  return (index) => {
    let left = index;
    for (const { name, lines } of files) {
      if (left < lines.length) return `${name}:${lines[left]}`;
      left -= lines.length;
    }
    throw new RangeError(`There is no row ${index}.`);
  };
}

/** Pairs of users, as in `--together`, `--apart` and `--truth`. */
export async function readPairs(
  source: TableSource,
  settings: Partial<InputSettings> = {},
  control: ReadControl = {},
): Promise<Pairs> {
  const first: string[] = [];
  const second: string[] = [];
  const where = await readEveryRow({ kind: pairsKind('pairs'), source, settings, control }, ({ user, friend }, row) => {
    if (user.isBlank(row) || friend.isBlank(row)) throw new RowError(row, 'a pair needs two people.');
    first.push(user.text(row));
    second.push(friend.text(row));
  });
  return { first, second, where };
}

/**
 * A word such as `NA` or `None` may name a group, but it is also how R and pandas write a missing one. It is missing
 * only beside a reason, or where all other groups are numbers. A sign such as `-` or `#N/A` is never a name.
 */
function groupsOf(labels: readonly string[], reasons: readonly (string | null)[]): (string | null)[] {
  const others = [...new Set(labels)].filter((label) => !meansNothing(label));
  const isNumbered = others.length > 0 && others.every((label) => Number.isFinite(Number(label)));
  return labels.map((label, row) => {
    const isMissing = meansNothing(label) && (isNumbered || reasons[row] !== null || !/^[a-z]+$/i.test(label));
    return isMissing ? null : label;
  });
}

/** A file of groups, Convene's own or another tool's. */
export async function readGroups(
  source: TableSource,
  settings: Partial<InputSettings> = {},
  control: ReadControl = {},
): Promise<GroupRows> {
  const rows: Pick<GroupRows, 'user' | 'reason'> = { user: [], reason: [] };
  const labels: string[] = [];
  const where = await readEveryRow({ kind: GROUPS, source, settings, control }, ({ user, group, reason }, row) => {
    if (user.isBlank(row)) throw new RowError(row, 'the row names no user.');
    rows.user.push(user.text(row));
    labels.push(group.text(row));
    rows.reason.push(meansNothing(reason.text(row)) ? null : reason.text(row));
  });
  return { ...rows, group: groupsOf(labels, rows.reason), where };
}
