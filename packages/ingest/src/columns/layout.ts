import { InputError, shownRow, shownWords } from '@convene/core';
import { type Extent, type Head, MAX_COLUMNS, type Sheet, usualWidth } from '@convene/tables';
import { isComment, isFilled, isHeaderOrData, isUnknownHeader, looksLikeName, type Row } from './evidence.ts';
import { findHeader, isColumnNumber, matchHeader, missingRole } from './header.ts';
import { hintForRole, hintWithoutHeader, prefixOf } from './hints.ts';
import { CHECKINS, type TableKind, USERS } from './kinds.ts';
import { firstItemOf } from './list-markers.ts';
import { isPluralHeader, plainName } from './names.ts';
import { HEADER, type StatedColumn } from './stated.ts';
import { pastNotes, widened } from './under-header.ts';

/** How a sheet holds a table. */
export interface Layout extends Extent {
  /** The column of each role, counted from 0. */
  readonly positions: ReadonlyMap<string, number>;
  readonly header?: Row;
  /** How many rows stand above the header, or above the data if there is none. */
  readonly rowsAbove: number;
}

type Draft = Omit<Layout, 'fewestCells'>;

/** The columns that have a header but no role. */
export function otherColumns({ header = [], positions }: Layout): { name: string; column: number }[] {
  const taken = new Set(positions.values());
  return header.flatMap((name, column) => (name && !taken.has(column) ? [{ name, column }] : []));
}

function shortened(text: string): string {
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

/** What `--columns` says of the first row, if anything. */
function statedFirstRow(stated: readonly StatedColumn[]): 'header' | 'data' | undefined {
  const said = stated.find(({ role, isHint }) => role === HEADER && !isHint)?.column;
  return said === undefined ? undefined : said === 'yes' ? 'header' : 'data';
}

/** The first row that is no comment, and no title above a list's heading or a header of unknown words. */
function firstRowOf(head: Head): number {
  const first = head.findIndex((row) => isFilled(row) && !isComment(row));
  const item = firstItemOf(head);
  if (item > first) return head.slice(0, item).findLastIndex(isFilled);
  const wide = head.findIndex((row, at) => at >= first && row.filter(Boolean).length > 1);
  const below = head.slice(wide + 1).filter(isFilled);
  return wide > first && below.length > 0 && isUnknownHeader(head[wide], below) ? wide : first;
}

function withoutKnownHeader(head: Head, kind: TableKind, stated: readonly StatedColumn[]): Draft | string | undefined {
  const first = firstRowOf(head);
  if (first < 0) return undefined;
  let { positions } = matchHeader([], kind, stated);
  const below = head.slice(first + 1).filter(isFilled);
  const isList = head.every((row) => !isFilled(row.slice(1)));
  // A name above the bullets may be an item whose own bullet was not copied.
  const isAboveItems = firstItemOf(head) > first;
  const isHeading =
    (isList && kind.listHeading?.test(plainName(head[first][0]))) ||
    isUnknownHeader(head[first], below) ||
    (isAboveItems && !looksLikeName(head[first][0]));
  const needsEvidence = positions.size > 0 && !isList;
  const otherwise = isAboveItems ? undefined : needsEvidence ? isHeaderOrData(head[first], below) : 'data';
  const verdict = statedFirstRow(stated) ?? (isHeading ? 'header' : otherwise);
  if (!verdict)
    return `nothing shows whether the first row, ${shortened(shownRow(head[first]))}, is a header. Add ${prefixOf(kind)}header=yes or ${prefixOf(kind)}header=no to --columns`;
  const header = verdict === 'header' ? head[first] : undefined;
  const firstRow = header ? first + 1 : first;
  const rows = head.slice(firstRow).filter(isFilled);
  const width = Math.max(usualWidth(rows), header?.length ?? 0);
  // A spreadsheet saves the empty columns that were once in use.
  const filledWidth = Math.min(width, 1 + Math.max(...[head[first], ...rows].map((row) => row.findLastIndex(Boolean))));
  if (positions.size === 0) {
    // Under a header of unknown words, only a table of one or two columns leaves nothing to guess.
    const known =
      header && filledWidth > 2 ? undefined : (kind.headerless?.(rows, width) ?? kind.headerless?.(rows, filledWidth));
    positions = new Map(Object.entries(known ?? {}) as [string, number][]);
  }
  return missingRole(kind, positions) ? undefined : { positions, header, firstRow, width, rowsAbove: first };
}

/** The layout, or else what stands in the way. */
function tryLayout(head: Head, hasNames: boolean, kind: TableKind, stated: readonly StatedColumn[]): Draft | string {
  if (head.some((row) => row.length > MAX_COLUMNS)) return `there are more than ${MAX_COLUMNS} columns, the limit`;
  const match = !hasNames && statedFirstRow(stated) === 'data' ? undefined : findHeader(head, hasNames, kind, stated);
  const header = match && head[match.at];
  if (match && header) {
    const found = { header, firstRow: match.at + 1, width: header.length, rowsAbove: match.at };
    if (!match.doubt && !missingRole(kind, match.positions)) return { ...found, positions: match.positions };
    // Two columns are a pair whatever they are called, if they are surely not a pair of people themselves.
    const isPair = 'friend' in kind.roles && header.length === 2 && (hasNames || (match.isSure && match.at === 0));
    const isTwinned = 'friend' in kind.roles && match.doubt?.column === 0 && header[0] === header[1];
    if ((isPair && !match.doubt) || isTwinned)
      return { ...found, positions: new Map(Object.entries({ user: 0, friend: 1 })) };
  }
  const lacksName = stated.some(({ role, column, isHint }) => !isHint && role !== HEADER && !isColumnNumber(column));
  const mayBeData = !hasNames && !lacksName && !match?.isSure && !match?.doubt;
  const layout = mayBeData ? withoutKnownHeader(head, kind, stated) : undefined;
  if (layout) return layout;
  if (!match || !header) {
    const rows = head.slice(Math.max(0, firstRowOf(head))).filter(isFilled);
    return `no header is recognised. The first row is ${shortened(shownRow(rows[0] ?? []))}. ${hintWithoutHeader(kind, rows)}`;
  }
  const role = match.doubt?.role ?? missingRole(kind, match.positions) ?? 'user';
  const cause = match.doubt?.text ?? `no column is recognised as the ${role}`;
  const columns = match.isSure || hasNames ? header.map(shownWords).join(', ') : shownRow(header);
  const isOnePerson = kind === CHECKINS && role === 'user' && !match.doubt;
  return (
    `${cause}. The columns are ${shortened(columns)}. Name it, as in ${hintForRole(kind, role, header, match.doubt?.column)}` +
    (isOnePerson ? ". If each file is one person's, give --user-from file" : '')
  );
}

/** How well these rows suit the kind of table, for choosing among delimiters or worksheets. */
export function fitOf(
  { head, hasNames }: Pick<Sheet, 'head' | 'hasNames'>,
  kind: TableKind,
  stated: readonly StatedColumn[],
): number {
  const layout = tryLayout(head, hasNames, kind, stated);
  if (typeof layout === 'string') return (findHeader(head, hasNames, kind, stated)?.named ?? 0) >= 2 ? 0.75 : 0;
  if ([...layout.positions.values()].some((column) => column >= layout.width)) return 0;
  // Any text at all passes for a single column with no header, and any two fields for a pair.
  const isNamed = hasNames
    ? findHeader(head, true, kind, stated)?.positions.size === layout.positions.size
    : layout.header;
  return isNamed ? layout.positions.size : layout.positions.size / 2;
}

/** Looks under the header of a text or a worksheet, and tells the user what it made of that. */
function withRowsBelow(
  sheet: Sheet,
  draft: Draft,
  kind: TableKind,
  stated: readonly StatedColumn[],
  notes: string[],
): Draft {
  const { header } = draft;
  if (!header || sheet.hasNames) return draft;
  const noted = pastNotes({ ...draft, header }, sheet.head, kind.keepsOthers === true);
  const skipped = sheet.head.slice(draft.firstRow, noted.firstRow).filter(isFilled).length;
  if (skipped > 0) notes.push(`Rows of notes skipped under the header of ${sheet.name}: ${skipped}.`);
  // The further cells under `friends` may be more friends.
  if (isPluralHeader(header[draft.positions.get('friend') ?? -1])) return noted;
  const role = kind.required[0]?.[0] ?? 'venue';
  const ask = ([last, first]: number[]): InputError =>
    new InputError(
      `${sheet.name}: the rows have one more cell than the header. If their last has no name, give --columns ` +
        `${prefixOf(kind)}${role}=${last}. If it is their first, as R writes it, give --columns ${prefixOf(kind)}${role}=${first}.`,
    );
  const byPosition = stated.filter(({ column, isHint }) => !isHint && isColumnNumber(column));
  const byName = matchHeader(
    header,
    kind,
    stated.filter((one) => !byPosition.includes(one)),
  ).positions;
  const isSettled = byPosition.length === 1 && byPosition[0].role === role && byName.has(role);
  const wide = isSettled
    ? widened({ ...noted, positions: byName }, sheet.head, role, ask, draft.positions.get(role))
    : widened(noted, sheet.head, role, ask, byPosition.length > 0 ? draft.positions.get(role) : undefined);
  if (wide.width === noted.width) return noted;
  notes.push(
    `Columns of ${sheet.name} that have no name in its header, and are not read: ${wide.width - noted.width}.`,
  );
  return wide;
}

/** Undefined for a sheet with nothing in it. */
export function findLayout(
  sheet: Sheet,
  kind: TableKind,
  stated: readonly StatedColumn[],
  notes: string[],
): Layout | undefined {
  if (!sheet.head.some(isFilled)) return undefined;
  const draft = tryLayout(sheet.head, sheet.hasNames, kind, stated);
  if (typeof draft === 'string') {
    const mayBeRoster =
      kind === CHECKINS &&
      fitOf(sheet, USERS, []) >= 1 &&
      !findHeader(sheet.head, sheet.hasNames, kind, [])?.positions.has('venue');
    throw new InputError(
      `${sheet.name}: ${draft}.${mayBeRoster ? ' If it is a list of people, give it as --users.' : ''}`,
    );
  }
  const layout = withRowsBelow(sheet, draft, kind, stated, notes);
  for (const [role, column] of layout.positions) {
    if (column < layout.width) continue;
    throw new InputError(
      `${sheet.name}: --columns puts ${role} in column ${column + 1}, but there are ${layout.width}.`,
    );
  }
  const reached = (kind.neverLeftOut ?? []).map((role) => layout.positions.get(role) ?? -1);
  return { ...layout, fewestCells: 1 + Math.max(-1, ...reached) };
}
