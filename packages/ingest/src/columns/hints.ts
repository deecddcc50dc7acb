// Examples of `--columns` that suit the rows at hand, so that following one gives the right reading.
import { shownWords } from '@convene/core';
import type { Head } from '@convene/tables';
import { isStamp } from '../time/stamp.ts';
import { areDistinct, columnOf, isDatum, isEmail, isHeaderOrData, isNumber, mostly } from './evidence.ts';
import { CHECKINS, type TableKind } from './kinds.ts';

/** What goes before a role in `--columns`. */
export const prefixOf = (kind: TableKind): string => (kind.name === CHECKINS.name ? '' : `${kind.name}.`);

/** The likeliest column for each role that the table needs, and for check-ins those that their cells give away. */
function guess(kind: TableKind, rows: Head): [role: string, column: number][] {
  const columns = [...(rows[0] ?? []).keys()];
  const where = (test: (cell: string) => boolean): number[] =>
    columns.filter((at) => mostly(rows, (row) => test(row[at] ?? '')));
  const times = where((cell) => /\D|^\d{9}/.test(cell) && !isNumber(cell, 180) && isStamp(cell));
  const degrees = where((cell) => isNumber(cell, 180) && /[.,]/.test(cell));
  const plain = columns.filter((at) => !times.includes(at) && !degrees.includes(at));
  if (kind.keepsOthers) {
    const distinct = [...where(isEmail), ...plain].find(
      (at) => areDistinct(columnOf(rows, at)) && columnOf(rows, at).length === rows.length,
    );
    return [['user', distinct ?? plain[0] ?? 0]];
  }
  if (kind.name !== CHECKINS.name)
    return kind.required.map(([role], at) => [role, (role === 'lat' ? degrees[0] : plain[at]) ?? at]);
  const [lat, lon] = rows.some((row) => !isNumber(row[degrees[0]] ?? '', 90)) ? degrees.toReversed() : degrees;
  const found = Object.entries({
    user: plain[0] ?? 0,
    venue: plain[1],
    time: times[0],
    ...(degrees.length === 2 && { lat, lon }),
  });
  return found.filter(([, at]) => at !== undefined);
}

function option(entries: readonly string[]): string {
  const value = entries.join(',');
  return `--columns ${/^[\p{L}\p{N}_.,=-]+$/u.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}

/** For a table in which no header is recognised. `rows` start with the row that may be one. */
export function hintWithoutHeader(kind: TableKind, rows: Head): string {
  const [first = [], ...below] = rows;
  const prefix = prefixOf(kind);
  const guessed = guess(kind, first.some(isDatum) || below.length === 0 ? rows : below);
  if (guessed.at(-1)?.[0] === 'lat') guessed.push(['lon', (guessed.at(-1)?.[1] ?? 0) + 1]);
  const entries = guessed.map(([role, at]) => `${prefix}${role}=${at + 1}`);
  if (first.length > 1 && isHeaderOrData(first, below)) return `Say what the columns hold, as in ${option(entries)}`;
  return (
    `Say what the columns hold, as in ${option([...entries, `${prefix}header=yes`])}. ` +
    `If that row is no header, write ${prefix}header=no`
  );
}

/** For a header in which a role is missing or in doubt. */
export function hintForRole(kind: TableKind, role: string, header: readonly string[], column?: number): string {
  const name = header[column ?? -1];
  const canBeTyped =
    name && shownWords(name) === `"${name}"` && !/[,=]/.test(name) && header.lastIndexOf(name) === header.indexOf(name);
  return option([`${prefixOf(kind)}${role}=${column === undefined ? 'NAME' : canBeTyped ? name : column + 1}`]);
}
