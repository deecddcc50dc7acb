import { InputError, shownRow, shownWords } from '@convene/core';
import { type Extent, type Head, MAX_COLUMNS, type Sheet, usualWidth } from '@convene/tables';
import { CHECKINS, type TableKind, USERS } from './kinds.ts';
import { plainName, rankOf, type StatedColumn } from './stated.ts';

type Row = readonly string[];

/** How a sheet holds a table. */
export interface Layout extends Extent {
  /** The column of each role, counted from 0. */
  readonly positions: ReadonlyMap<string, number>;
  readonly header?: Row;
}

type Draft = Omit<Layout, 'fewestCells'>;

/** The columns that have a header but no role. */
export function otherColumns({ header = [], positions }: Layout): { name: string; column: number }[] {
  const taken = new Set(positions.values());
  return header.flatMap((name, column) => (name && !taken.has(column) ? [{ name, column }] : []));
}

interface Match {
  readonly positions: Map<string, number>;
  /** How many roles were found by a name. */
  readonly named: number;
  /** A single known word, such as `guest`, may be a value and no header. */
  readonly isSure: boolean;
  readonly doubt?: string;
}

/** More rows that are full of numbers and dates are data, so no header can follow. */
const MAX_TITLES_OF_VALUES = 2;

const isFilled = (row: Row): boolean => row.some(Boolean);
const isPosition = (column: string): boolean => /^[1-9]\d*$/.test(column);
const looksLikeValue = (cell: string): boolean => /^[-+]?\d[\d.,:/ TZ+-]*$/.test(cell);

function shortened(text: string): string {
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

/** Takes the row as a header. Stated columns come first; then each role takes the free column that suits it best. */
function matchHeader(row: Row, kind: TableKind, stated: readonly StatedColumn[]): Match {
  const names = row.map(plainName);
  const positions = new Map<string, number>();
  let named = 0;
  let doubt: string | undefined;
  for (const { role, column, isHint } of stated) {
    if (positions.has(role)) continue;
    const exact = row.indexOf(column);
    const found = exact >= 0 || !plainName(column) ? exact : names.indexOf(plainName(column));
    if (isPosition(column)) {
      if (!isHint) positions.set(role, Number(column) - 1);
    } else if (found >= 0) {
      positions.set(role, found);
      named++;
    } else if (!isHint) doubt = `--columns names "${column}", but there is no such column`;
  }
  const hasStatedName = named > 0;
  for (const role of Object.keys(kind.roles)) {
    const ranks = names.map((name) => rankOf(kind, role, name));
    if (positions.has(role)) {
      if (ranks[positions.get(role) as number] >= 0) named++;
      continue;
    }
    const taken = new Set(positions.values());
    const [best, second] = [...ranks.keys()]
      .filter((column) => ranks[column] >= 0 && !taken.has(column))
      .sort((a, b) => ranks[a] - ranks[b]);
    if (best === undefined) continue;
    positions.set(role, best);
    named++;
    if (ranks[second] === ranks[best])
      doubt ??= `both ${shownWords(row[best])} and ${shownWords(row[second])} could be the ${role}`;
  }
  const isSure = hasStatedName || named > 1 || names.some((name) => /^((user|friend)(id)?|name)$/.test(name));
  return { positions, named, isSure, doubt };
}

function missingRole(kind: TableKind, positions: ReadonlyMap<string, number>): string | undefined {
  if (positions.has('lat') !== positions.has('lon')) return positions.has('lat') ? 'lon' : 'lat';
  return kind.required.find((roles) => !roles.some((role) => positions.has(role)))?.[0];
}

/** `user1,user2` is a header above `17,18`, but a pair of people above `user3,user4` or on its own. */
function resemblesRowsBelow(row: Row, below: Head): boolean {
  const shape = (cell: string): string => cell.replace(/\d+/g, '0');
  const isNumbered = (cell: string): boolean =>
    /\d/.test(cell) && (below.length === 0 || below.some((other) => other.map(shape).includes(shape(cell))));
  return row.every(isNumbered);
}

/** Words above numbers are a header, even if no word is known. */
function isUnknownHeader(row: Row, below: Head): boolean {
  const holdsValues = (column: number): boolean =>
    below.some((other) => other[column]) && below.every((other) => !other[column] || looksLikeValue(other[column]));
  return !row.some(looksLikeValue) && row.some((_, column) => holdsValues(column));
}

/** Such as `Exported by:, admin`. */
function isLabelledValue(row: Row): boolean {
  return row[0]?.endsWith(':') && !row.filter(Boolean).every((cell) => cell.endsWith(':'));
}

/** The row that names the most roles. The rows above it are titles. */
function withHeader(head: Head, hasNames: boolean, kind: TableKind, stated: readonly StatedColumn[]) {
  if (hasNames) return { ...matchHeader(head[0], kind, stated), at: 0 };
  let best: (Match & { at: number }) | undefined;
  let widestAbove = 0;
  let rowsOfValues = 0;
  for (const [at, row] of head.entries()) {
    if (row.length > MAX_COLUMNS || isLabelledValue(row)) continue;
    const filled = row.filter(Boolean).length;
    if (row.filter(looksLikeValue).length > Math.max(1, filled / 2) && ++rowsOfValues > MAX_TITLES_OF_VALUES) break;
    const match = matchHeader(row, kind, stated);
    const isHeader = match.isSure || (match.named > 0 && filled > widestAbove);
    if (isHeader && match.named > (best?.named ?? 0) && !resemblesRowsBelow(row, head.slice(at + 1))) {
      best = { ...match, at };
      if (best.named > 1 && !missingRole(kind, best.positions)) break;
    }
    widestAbove = Math.max(widestAbove, filled);
  }
  return best;
}

function withoutKnownHeader(head: Head, kind: TableKind, stated: readonly StatedColumn[]): Draft | undefined {
  const first = head.findIndex((row) => isFilled(row) && !/^#( |$)/.test(row[0]));
  if (first < 0) return undefined;
  const isHeading = head.every((row) => !isFilled(row.slice(1))) && kind.listHeading?.test(plainName(head[first][0]));
  const header = isHeading || isUnknownHeader(head[first], head.slice(first + 1)) ? head[first] : undefined;
  const firstRow = header ? first + 1 : first;
  const rows = head.slice(firstRow).filter(isFilled);
  const width = usualWidth(rows);
  // A spreadsheet saves the empty columns that were once in use.
  const filledWidth = Math.min(width, 1 + Math.max(...[head[first], ...rows].map((row) => row.findLastIndex(Boolean))));
  let { positions } = matchHeader([], kind, stated);
  if (positions.size === 0) {
    // Under a header of unknown words, only a table of one or two columns leaves nothing to guess.
    const known =
      header && filledWidth > 2 ? undefined : (kind.headerless?.(rows, width) ?? kind.headerless?.(rows, filledWidth));
    positions = new Map(Object.entries(known ?? {}) as [string, number][]);
  }
  return missingRole(kind, positions) ? undefined : { positions, header, firstRow, width };
}

/** The layout, or else what stands in the way. */
function tryLayout(head: Head, hasNames: boolean, kind: TableKind, stated: readonly StatedColumn[]): Draft | string {
  if (head.some((row) => row.length > MAX_COLUMNS)) return `there are more than ${MAX_COLUMNS} columns, the limit`;
  const match = withHeader(head, hasNames, kind, stated);
  const header = match && head[match.at];
  if (match && header && !match.doubt) {
    const found = { header, firstRow: match.at + 1, width: header.length };
    if (!missingRole(kind, match.positions)) return { ...found, positions: match.positions };
    // Two columns are a pair whatever they are called, if they are surely not a pair of people themselves.
    const isPair = 'friend' in kind.roles && header.length === 2 && (hasNames || (match.isSure && match.at === 0));
    if (isPair) return { ...found, positions: new Map(Object.entries({ user: 0, friend: 1 })) };
  }
  const lacksName = stated.some(({ column, isHint }) => !isHint && !isPosition(column));
  const mayBeData = !hasNames && !lacksName && !match?.isSure && !match?.doubt;
  const layout = mayBeData ? withoutKnownHeader(head, kind, stated) : undefined;
  if (layout) return layout;
  const prefix = kind.name === 'checkins' ? '' : `${kind.name}.`;
  if (match && header) {
    const role = missingRole(kind, match.positions);
    const cause = match.doubt ?? `no column is recognised as the ${role}`;
    const columns = match.isSure || hasNames ? header.map(shownWords).join(', ') : shownRow(header);
    return `${cause}. The columns are ${shortened(columns)}. Name it with --columns, as in ${prefix}${role ?? 'ROLE'}=NAME`;
  }
  const example = prefix ? kind.required.map(([role], at) => `${prefix}${role}=${at + 1}`) : 'user,time,venue,lon,lat';
  return `no header is recognised. The first row is ${shortened(shownRow(head.find(isFilled) ?? []))}. Say what the columns hold with --columns, as in ${example}`;
}

/** How well these rows suit the kind of table, for choosing among delimiters or worksheets. */
export function fitOf(head: Head, kind: TableKind, stated: readonly StatedColumn[]): number {
  const layout = tryLayout(head, false, kind, stated);
  if (typeof layout === 'string') return (withHeader(head, false, kind, stated)?.named ?? 0) >= 2 ? 0.75 : 0;
  if ([...layout.positions.values()].some((column) => column >= layout.width)) return 0;
  // Any text at all passes for a single column with no header.
  return layout.header ? layout.positions.size : layout.positions.size / 2;
}

/** Undefined for a sheet with nothing in it. */
export function findLayout(sheet: Sheet, kind: TableKind, stated: readonly StatedColumn[]): Layout | undefined {
  if (!sheet.head.some(isFilled)) return undefined;
  const layout = tryLayout(sheet.head, sheet.hasNames, kind, stated);
  if (typeof layout === 'string') {
    const mayBeRoster = kind === CHECKINS && fitOf(sheet.head, USERS, []) >= 1;
    throw new InputError(
      `${sheet.name}: ${layout}.${mayBeRoster ? ' If it is a list of people, give it as --users.' : ''}`,
    );
  }
  for (const [role, column] of layout.positions) {
    if (column < layout.width) continue;
    throw new InputError(
      `${sheet.name}: --columns puts ${role} in column ${column + 1}, but there are ${layout.width}.`,
    );
  }
  const reached = (kind.neverLeftOut ?? []).map((role) => layout.positions.get(role) ?? -1);
  return { ...layout, fewestCells: 1 + Math.max(-1, ...reached) };
}
