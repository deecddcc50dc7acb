// The layout of a history that has one group on each row, with its members side by side.
import { HEAD_ROWS, type Head, type Sheet } from '@convene/tables';
import { GROUPS, pairsKind } from './kinds.ts';
import type { Layout } from './layout.ts';
import { plainName, rankOf } from './stated.ts';

type Row = readonly string[];

export const MEMBER = 'member';

const PAIRS = pairsKind('pairs');
const SEAT =
  /^(user|member|person|participant|guest|attendee|student|employee|player|partner|name|email|seat|id)(id|name)?(\d+|[a-z]|one|two)(id|name)?$/;
/** Such a column names one of the group, unless it only says yes or no. */
const PART_PLAYED =
  /^((co)?host(ess)?|lead(er)?|captain|chair|facilitator|moderator|organi[sz]er|mentor|mentee|driver)(id|name)?\d*$/;
const YES_OR_NO = /^(|y|n|yes|no|true|false|x)$/i;
const OCCASION = /^(round|week|night|day|date|session|event)(no|nr|number)?$/;
const OCCASION_CELL = /^((round|week|night|day|session|event) *#?\d+:?|\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{2,4})$/i;
const GROUP_CELL = /^(group|table|team|pair) *#?(\d+|[a-z]):?$/i;
/** A row further down than those looked at may have a few more members. */
const SPARE_COLUMNS = 4;

const shapeOf = (cell: string): string => cell.replace(/\d+/g, '0');

function roleByHeader(header: string): string | undefined {
  const name = plainName(header);
  if (OCCASION.test(name)) return 'round';
  if (rankOf(GROUPS, 'group', name) >= 0 || name === 'pair') return 'group';
  return SEAT.test(name) ||
    PART_PLAYED.test(name) ||
    rankOf(PAIRS, 'user', name) >= 0 ||
    rankOf(PAIRS, 'friend', name) >= 0
    ? MEMBER
    : undefined;
}

/** `name,email` is one person twice, so a header must number its people, or speak of someone else. */
function rolesByHeader(names: Row, rows: Head): (string | undefined)[] {
  const header = names.map((name, column) =>
    PART_PLAYED.test(plainName(name)) && rows.every((row) => YES_OR_NO.test(row[column] ?? '')) ? '' : name,
  );
  const isOnePerson = header.every(
    (name) => roleByHeader(name) !== MEMBER || rankOf(GROUPS, 'user', plainName(name)) >= 0,
  );
  const isRepeated = header.some((name, at) => roleByHeader(name) === MEMBER && header.indexOf(name) < at);
  return isOnePerson && !isRepeated ? [] : header.map(roleByHeader);
}

/** Every column holds members, unless its cells look like names of groups or of occasions. */
function rolesByCells(rows: Head, width: number): string[] {
  const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
  const hasNamedPeople = rows.some((row) => row.slice(1).some((cell) => cell !== '' && !isNumber(cell)));
  return Array.from({ length: width }, (_, column) => {
    const cells = rows.map((row) => row[column] ?? '');
    if (cells.every((cell) => OCCASION_CELL.test(cell))) return 'round';
    return cells.every((cell) => GROUP_CELL.test(cell) || (hasNamedPeople && isNumber(cell))) ? 'group' : MEMBER;
  });
}

/** Two columns of which one names everyone once, and the other repeats itself, are people and their groups. */
function looksLikeLabels(rows: Head, columns: readonly number[]): boolean {
  const distinct = columns.map((column) => new Set(rows.map((row) => row[column])).size);
  return (
    columns.length === 2 &&
    Math.max(...distinct) === rows.length &&
    2 * Math.min(...distinct) <= rows.length + 1 &&
    rows.length > 2
  );
}

/** Its roles are `round`, `group`, and `member` followed by a number. Nothing, if the sheet does not look so. */
export function sideBySide({ head, hasNames }: Pick<Sheet, 'head' | 'hasNames'>): Layout | undefined {
  const first = head.findIndex((row) => row.some(Boolean));
  if (first < 0) return undefined;
  const [top, ...below] = head.slice(first).filter((row) => row.some(Boolean));
  // `user1,user2` is a header above `17,18`, but a pair of people above `user3,user4`.
  const isLikeBelow = (cell: string): boolean =>
    /\d/.test(cell) && below.some((row) => row.map(shapeOf).includes(shapeOf(cell)));
  const header =
    hasNames || top.some((cell) => roleByHeader(cell) && !isLikeBelow(cell) && !GROUP_CELL.test(cell))
      ? top
      : undefined;
  const rows = header ? below : [top, ...below];
  const widest = Math.max(...[top, ...below].map(({ length }) => length));
  const width = widest + (!header && head.length >= HEAD_ROWS ? SPARE_COLUMNS : 0);
  const roles = header ? rolesByHeader(header, rows) : rolesByCells(rows, width);
  const filled = [...roles.keys()].filter(
    (column) => roles[column] === MEMBER && (header || rows.some((row) => row[column])),
  );
  if (filled.length < 2 || (!header && looksLikeLabels(rows, filled))) return undefined;
  const positions = new Map<string, number>();
  for (const [column, role] of roles.entries()) {
    if (role === MEMBER) positions.set(`${MEMBER}${column}`, column);
    else if (role && !positions.has(role)) positions.set(role, column);
  }
  return { positions, header, firstRow: header ? first + 1 : first, width, fewestCells: 0 };
}
