// What may stand between a header and its rows, and rows that are wider than their header.
import { type InputError, meansNothing } from '@convene/core';
import type { Head } from '@convene/tables';
import { isStamp } from '../time/stamp.ts';
import { areDistinct, columnOf, isDatum, isEmail, isFilled, isNumber, looksLikeName, type Row } from './evidence.ts';
import { nameIn } from './names.ts';

/** The part of a layout that these functions settle. */
interface Headed {
  readonly header: Row;
  readonly positions: ReadonlyMap<string, number>;
  readonly firstRow: number;
  readonly width: number;
}

const MOST_NOTE_ROWS = 4;
const TYPE_NAME =
  /^(|str(ing)?|text|n?(var)?char(acter)?( varying)?(\(\d+\))?|u?int(eger|\d*)|bigint|long|float\d*|double|real|num(ber|eric)|decimal.*|bool(ean)?|date(time.*)?|time(stamp.*)?|object|token|deg(rees)?|<\w+>)$/i;
/** These types are also names. */
const NAME_OR_TYPE = /^(|Long|Real|Char)$/;
const UNIT = /^(|[-–°%]|°[NE]|deg(rees)?|utc|\[\D*\]|\(\D*\))$/i;
const NOTE =
  /^((points possible|max(imum|\.)? (points|score|marks)|maximum|out of|weight(ing)?|due date):?$|e\.g\.|example\b[:.]|(required|optional|mandatory)$|(please|enter|do not|don't) )/i;
/** Qualtrics writes the questions, and then a row of these. */
const IMPORT_ID = /^\{"ImportId":/;

/** Whether the row explains the columns, as a grade book's `Points Possible` does, and is nobody's. */
function isNote(row: Row, below: Head, header: Row, user: number, isRoster: boolean): boolean {
  const isTypes = row.every((cell) => TYPE_NAME.test(cell)) && !row.every((cell) => NAME_OR_TYPE.test(cell));
  if (isTypes && row.filter(Boolean).length > 1) return true;
  // A row of units names nobody.
  if (row.length > 1 && row.every((cell) => UNIT.test(cell))) return true;
  if (!isRoster || below.length === 0) return false;
  const label = row[user] || row[0];
  const inBrackets = /^\((.*)\)$/.exec(label)?.[1];
  if (NOTE.test(inBrackets ?? label) || (inBrackets && !looksLikeName(inBrackets))) return true;
  if ([user, ...nameIn(header)].some((column) => looksLikeName(row[column]))) return false;
  if (row.some((cell) => isDatum(cell) && cell.length > 5) || columnOf(below, user).length === 0) return false;
  if (!row[user])
    return row.every((cell, column) => !cell || (!isDatum(cell) && !columnOf(below, column).includes(cell)));
  // Words where everyone else has a number, a time or an address. One such cell may be an answer.
  const misfits = [...row.keys()].filter((column) => {
    const cells = columnOf(below, column);
    return cells.length > 1 && cells.every(isDatum) && !meansNothing(row[column]) && !isDatum(row[column]);
  });
  const isExplaining = misfits.includes(user)
    ? /\s/.test(row[user])
    : misfits.every((column) => /\s/.test(row[column]));
  return !row.some(isDatum) && misfits.length > 1 && isExplaining;
}

/** Skips lines of notes under the header. One that repeats the header's `user` is its second line, and adds names. */
export function pastNotes<Layout extends Headed>(layout: Layout, head: Head, isRoster: boolean): Layout {
  const user = layout.positions.get('user') ?? -1;
  let { header, firstRow } = layout;
  const near = head.slice(firstRow, firstRow + MOST_NOTE_ROWS);
  firstRow += 1 + near.findIndex((row) => row.some((cell) => IMPORT_ID.test(cell)));
  for (let at = firstRow; at < layout.firstRow + near.length; at++) {
    const row = head[at];
    const rest = head.slice(at + 1).filter(isFilled);
    if (!isFilled(row)) continue;
    if (isRoster && row[user] && row[user] === header[user]) header = header.map((name, column) => row[column] || name);
    // The rows just below may be notes too, and so are no measure of what a row looks like.
    else if (!isNote(row, rest.slice(rest.length > 3 ? 1 : 0), header, user, isRoster)) break;
    firstRow = at + 1;
  }
  return { ...layout, header, firstRow };
}

const isMostly = (cells: Row, test: (cell: string) => boolean): boolean =>
  2 * cells.filter(test).length >= cells.length;

const SUITS: Readonly<Record<string, (cell: string) => boolean>> = {
  time: (cell) => isStamp(cell) || /^\d\d?:\d\d/.test(cell),
  date: isStamp,
  lat: (cell) => isNumber(cell, 90) && /[.,]/.test(cell),
  lon: (cell) => isNumber(cell, 180) && /[.,]/.test(cell),
};

/**
 * Where every row is longer than the header, the unnamed cells are the last, or the first as in R's row names.
 * `stated` is the column of `role` by `--columns`, which settles it where the cells do not.
 */
export function widened<Layout extends Headed>(
  layout: Layout,
  head: Head,
  role: string,
  ask: (positions: number[]) => InputError,
  stated?: number,
): Layout {
  const rows = head.slice(layout.firstRow).filter(isFilled);
  const { header, positions } = layout;
  const width = rows[0]?.length ?? 0;
  const isWider =
    rows.length > 1 &&
    rows.every((row) => row.length === width) &&
    rows.some((row) => isFilled(row.slice(header.length)));
  if (!isWider) return layout;
  const user = positions.get(role) ?? 0;
  const checks = header.flatMap((name, column) => {
    const suits =
      SUITS[[...positions].find(([, at]) => at === column)?.[0] ?? ''] ?? (/mail/i.test(name) ? isEmail : undefined);
    return suits ? [(shift: number) => isMostly(columnOf(rows, column + shift), suits)] : [];
  });
  const firsts = rows.map(([first]) => first);
  const shifts = [0, ...(width === header.length + 1 && areDistinct(firsts) ? [1] : [])].filter(
    (shift) => (stated ?? user + shift) === user + shift && checks.every((check) => check(shift)),
  );
  if (shifts.length > 1) throw ask([user + 1, user + 2]);
  // Otherwise a delimiter stands inside a cell, and the rows are bad.
  if (shifts.length === 0) return layout;
  const [shift] = shifts;
  return {
    ...layout,
    width,
    header: Array.from({ length: width }, (_, column) => header[column - shift] ?? ''),
    positions: new Map([...positions].map(([own, column]) => [own, column + shift])),
  };
}
