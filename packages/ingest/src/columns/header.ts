// Which row is the header, and which of its columns has each role.
import { shownWords } from '@convene/core';
import { type Head, MAX_COLUMNS } from '@convene/tables';
import { isLabelledValue, looksLikeValue, type Row, resemblesRowsBelow } from './evidence.ts';
import type { TableKind } from './kinds.ts';
import { plainName, plainNames, splitNameIn, zoneClaimedBy } from './names.ts';
import { HEADER, rankOf, type StatedColumn } from './stated.ts';

interface Match {
  readonly positions: Map<string, number>;
  /** How many roles were found by a name. */
  readonly named: number;
  /** A single known word, such as `guest`, may be a value and no header. */
  readonly isSure: boolean;
  readonly doubt?: { readonly text: string; readonly role: string; readonly column?: number };
}

/** More rows that are full of numbers and dates are data, so no header can follow. */
const MAX_TITLES_OF_VALUES = 2;
/** More than any role has patterns, so that a whole name outranks the end of a nested one. */
const RANKS = 100;

/** Whether `--columns` gives this column by its position. */
export const isColumnNumber = (column: string): boolean => /^[1-9]\d*$/.test(column);

/** How well each header suits the role: the lower the better, and -1 for not at all. */
function ranksOf(row: Row, names: readonly string[][], kind: TableKind, role: string): number[] {
  return names.map((ends, column) => {
    const ranks = ends.map((name) => rankOf(kind, role, name));
    const depth = ranks.findIndex((rank) => rank >= 0);
    // `Time (local)` goes before `Time (UTC)`.
    return depth < 0 ? -1 : depth * RANKS + ranks[depth] + (zoneClaimedBy(row[column]) === 'local' ? 0 : 0.5);
  });
}

/** A second column of times is read only where it can show what the first one's zone is. */
function placeUtc(row: Row, ranks: readonly number[], positions: Map<string, number>): void {
  const stated = positions.get('utc');
  if (stated !== undefined && !positions.has('time')) positions.set('time', stated);
  const time = positions.get('time') ?? positions.get('date');
  if (stated !== undefined || time === undefined || zoneClaimedBy(row[time]) === 'UTC') return;
  // Such as `start_date` beside `start_date_local`.
  const stemOf = (column: number): string => plainName(row[column] ?? '').replace(/local|utc|gmt/, '');
  const isLocal = zoneClaimedBy(row[time]) === 'local';
  const others = [...row.keys()].filter(
    (column) => column !== time && (stemOf(column) === stemOf(time) || (isLocal && ranks[column] >= 0)),
  );
  const utc =
    others.find((column) => zoneClaimedBy(row[column]) === 'UTC') ??
    others.find((column) => isLocal && !zoneClaimedBy(row[column]));
  if (utc !== undefined) positions.set('utc', utc);
}

/** Takes the row as a header. Stated columns come first; then each role takes the free column that suits it best. */
export function matchHeader(row: Row, kind: TableKind, stated: readonly StatedColumn[], isNamed = false): Match {
  // On its own in a text, `ann.guest` is somebody's id and no nested field.
  const names = row.map((cell) => (isNamed || row.length > 2 ? plainNames(cell) : [plainName(cell)]));
  const positions = new Map<string, number>();
  let named = 0;
  let doubt: Match['doubt'];
  for (const { role, column, isHint } of stated) {
    if (positions.has(role) || role === HEADER) continue;
    const exact = row.indexOf(column);
    const found = exact >= 0 || !plainName(column) ? exact : names.findIndex(([name]) => name === plainName(column));
    if (isColumnNumber(column)) {
      if (!isHint) positions.set(role, Number(column) - 1);
    } else if (found >= 0) {
      positions.set(role, found);
      named++;
    } else if (!isHint) doubt = { role, text: `--columns names "${column}", but there is no such column` };
  }
  const hasStatedName = named > 0;
  for (const role of Object.keys(kind.roles)) {
    const ranks = ranksOf(row, names, kind, role);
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
    const text = `both ${shownWords(row[best])} and ${shownWords(row[second] ?? '')} could be the ${role}`;
    if (ranks[second] === ranks[best]) doubt ??= { role, text, column: best };
  }
  if ('utc' in kind.roles) placeUtc(row, ranksOf(row, names, kind, 'time'), positions);
  const split = 'user' in kind.roles && !('friend' in kind.roles) && !positions.has('user') && splitNameIn(row);
  if (split) {
    positions.set('user', split[0]).set('surname', split[1]);
    named += 2;
  }
  const isSure = hasStatedName || named > 1 || names.some(([name]) => /^((user|friend)(id)?|name)$/.test(name));
  return { positions, named, isSure, doubt };
}

export function missingRole(kind: TableKind, positions: ReadonlyMap<string, number>): string | undefined {
  if (positions.has('lat') !== positions.has('lon')) return positions.has('lat') ? 'lon' : 'lat';
  return kind.required.find((roles) => !roles.some((role) => positions.has(role)))?.[0];
}

/** The row that names the most roles. The rows above it are titles. */
export function findHeader(
  head: Head,
  hasNames: boolean,
  kind: TableKind,
  stated: readonly StatedColumn[],
): (Match & { at: number }) | undefined {
  if (hasNames) return { ...matchHeader(head[0], kind, stated, true), at: 0 };
  let best: (Match & { at: number }) | undefined;
  let widestAbove = 0;
  let rowsOfValues = 0;
  for (const [at, row] of head.entries()) {
    if (row.length > MAX_COLUMNS || isLabelledValue(row)) continue;
    const filled = row.filter(Boolean).length;
    if (row.filter(looksLikeValue).length > Math.max(1, filled / 2) && ++rowsOfValues > MAX_TITLES_OF_VALUES) break;
    const match = matchHeader(row, kind, stated);
    const isHeader = match.isSure || (match.named > 0 && filled > widestAbove);
    // Positions in `--columns` may leave no role for the names of a first row, which is a header all the same.
    const toBeat = best?.named ?? (at === 0 && match.positions.size > 0 ? -1 : 0);
    if (isHeader && match.named > toBeat && !resemblesRowsBelow(row, head.slice(at + 1))) {
      best = { ...match, at };
      if (best.named > 1 && !missingRole(kind, best.positions)) break;
    }
    widestAbove = Math.max(widestAbove, filled);
  }
  return best;
}
