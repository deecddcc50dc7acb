// What the first rows show about a table, where the words of its header do not say it.
import type { Head } from '@convene/tables';
import { isStamp } from '../time/stamp.ts';
import { hasMarker } from './list-markers.ts';

export type Row = readonly string[];

export const isFilled = (row: Row): boolean => row.some(Boolean);
export const looksLikeValue = (cell: string): boolean => /^[-+]?\d[\d.,:/ TZ+-]*$/.test(cell);
export const isEmail = (cell: string): boolean => /^[^\s@]+@[^\s@]+$/.test(cell);
/** Such as `Ann Lee`, but not `Full Name`. */
export const looksLikeName = (cell = ''): boolean =>
  /^\p{Lu}[\p{L}'.-]*( \p{Lu}[\p{L}'.-]*)*$/u.test(cell) && !/name/i.test(cell);
/** Such as `Exported by:, admin`. */
export const isLabelledValue = (row: Row): boolean =>
  row[0]?.endsWith(':') && !row.filter(Boolean).every((cell) => cell.endsWith(':'));
export const isComment = (row: Row): boolean => /^#( |$)/.test(row[0]);
/** No header is like this. */
export const isDatum = (cell: string): boolean =>
  looksLikeValue(cell) || isEmail(cell) || (/\d:\d\d/.test(cell) && isStamp(cell));

export const isNumber = (cell: string, limit: number): boolean =>
  /^-?\d+([.,]\d+)?(e-?\d+)?$/i.test(cell) && Math.abs(Number(cell.replace(',', '.'))) <= limit;
// Some rows of a good file are bad, and ids that are small numbers must not pass for degrees.
export const mostly = (rows: Head, test: (row: Row) => boolean): boolean =>
  2 * rows.filter((row) => test(row)).length > rows.length;
export const isPosition = (lat = '', lon = ''): boolean => isNumber(lat, 90) && isNumber(lon, 180) && /[.,]/.test(lat);

/** The filled cells of a column. */
export const columnOf = (rows: Head, column: number): string[] => rows.map((row) => row[column]).filter(Boolean);
export const areDistinct = (cells: Row): boolean => new Set(cells).size === cells.length;

/** The same for `user1` and `user17`. */
export const shape = (cell: string): string => cell.replace(/\d+/g, '0');

/** `user1,user2` is a header above `17,18`, but a pair of people above `user3,user4` or on its own. */
export function resemblesRowsBelow(row: Row, below: Head): boolean {
  const isNumbered = (cell: string): boolean =>
    /\d/.test(cell) && (below.length === 0 || below.some((other) => other.map(shape).includes(shape(cell))));
  return row.every(isNumbered);
}

/** `Ann Lee?` is a guest who may come. */
const isQuestion = (cell: string): boolean =>
  /\p{L}:$/u.test(cell) || (cell.endsWith('?') && cell.split(' ').length > 2);

/** Questions, or words above numbers, times or addresses, are a header even if no word is known. */
export function isUnknownHeader(row: Row, below: Head): boolean {
  const holdsData = (cells: Row): boolean => cells.length > 0 && cells.every(isDatum);
  return (
    !row.some(isDatum) &&
    row.some((cell, column) => isQuestion(cell) || (cell !== '' && holdsData(columnOf(below, column))))
  );
}

/** For a row of several cells whose words are unknown. Undefined if it could be either. */
export function isHeaderOrData(row: Row, below: Head): 'header' | 'data' | undefined {
  if (isUnknownHeader(row, below)) return 'header';
  const columns = row.map((_, column) => columnOf(below, column));
  const recurs = (cell: string, column: number): boolean => columns[column].map(shape).includes(shape(cell));
  if (below.length === 0 || hasMarker(row[0]) || row.some(isDatum) || row.some(recurs)) return 'data';
  const isAboveNumbered = (cell: string, column: number): boolean =>
    /^\D+$/.test(cell) && columns[column].length > 1 && columns[column].every((other) => /\d/.test(other));
  return row.some(isAboveNumbered) ? 'header' : undefined;
}
