import { examples, shownId, WEEKDAYS } from '@convene/core';
import { describeCauses } from '../tables/reading.ts';
import type { FileCheck, InputCheck, TimeCheck } from './check.ts';

const DELIMITER_NAMES: Readonly<Record<string, string>> = {
  ',': 'commas',
  ';': 'semicolons',
  '\t': 'tabs',
  '|': 'bars',
  ' ': 'spaces',
};
const ORDER_NAMES = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };
const LABEL_WIDTH = 14;

type Maybe = string | false | 0 | undefined;

const joined = (...items: Maybe[]): string => items.filter(Boolean).join(', ');

/** The check holds only names that may be shown, and the kinds of the others in angle brackets. */
const quoted = (name: string): string => (/^<[a-z ]+>$/.test(name) ? name : JSON.stringify(name));

/** Nothing, if there is nothing to say. */
function line(label: string, ...items: Maybe[]): string[] {
  return joined(...items) ? [`  ${label.padEnd(LABEL_WIDTH)}${joined(...items)}`] : [];
}

/** All but the file's name, so that files which are alike can be shown together. */
function describeFile({
  format,
  delimiter,
  encoding,
  worksheet,
  list,
  rowsAbove,
  columns,
  otherColumns,
}: FileCheck): string {
  const roles = Object.entries(columns);
  return [
    ...line(
      'format',
      delimiter ? `text with ${DELIMITER_NAMES[delimiter]}` : format,
      encoding,
      worksheet && `worksheet ${quoted(worksheet)}`,
      list && `list ${shownId(list)}`,
      roles.every(([, { header }]) => header === undefined) && 'no header',
      rowsAbove && `rows skipped at the top: ${rowsAbove}`,
    ),
    ...roles.flatMap(([role, { position, header }]) => line(role, `column ${position}`, header && quoted(header))),
    ...line('other columns', ...otherColumns.map(quoted)),
  ].join('\n');
}

function describeTable(table: string, { files, tables }: InputCheck): string[] {
  const alike = new Map<string, string[]>();
  for (const file of files.filter((candidate) => candidate.table === table)) {
    const description = describeFile(file);
    if (!alike.get(description)?.push(file.file)) alike.set(description, [file.file]);
  }
  const { read, used, setAside } = tables[table];
  return [
    ...(alike.size === 0 ? [`${table}: empty`] : []),
    ...[...alike].flatMap(([description, [first, ...more]]) => [
      `${table}: ${first}${more.length > 0 ? ` and ${more.length} more` : ''}`,
      description,
    ]),
    ...line('rows', `${read} read`, `${used} used`, `${setAside} set aside`),
    ...describeCauses(tables[table]).flatMap((cause) => line('', cause)),
    '',
  ];
}

function describeTimes(times: TimeCheck): string[] {
  const { first, last, dateOrder, asWritten, byOffset, byPosition, byOption, zones, byWeekday } = times;
  if (first === undefined) return [];
  return [
    ...line('dates', `${first} to ${last}`, dateOrder && `written ${ORDER_NAMES[dateOrder]}`),
    ...line(
      'local time',
      asWritten && `${asWritten} as written`,
      byOffset && `${byOffset} by their offset`,
      byPosition && `${byPosition} by their position`,
      byOption && `${byOption} by --timezone`,
    ),
    ...line('time zones', zones.length > 0 && examples(zones)),
    ...line('weekdays', ...byWeekday.map((count, day) => `${WEEKDAYS[day].slice(0, 3)} ${count}`)),
  ];
}

/** The check as text for people. */
export function describeCheck(check: InputCheck): string {
  const { users, unusableUsers, checkins, withoutPosition, categories, unmatchedFriends, missingSignals } = check;
  return [
    ...Object.keys(check.tables).flatMap((table) => describeTable(table, check)),
    'In all',
    ...line('users', `${users}`, unusableUsers && `${unusableUsers} of them only on rows set aside`),
    ...line('check-ins', `${checkins}`, withoutPosition && `${withoutPosition} of them with no usable position`),
    ...line('venues', `${check.venues}`),
    ...line('categories', `${categories}`, categories && `${check.firstLevelCategories} of them first-level`),
    ...line(
      'friendships',
      `${check.friendships}`,
      unmatchedFriends && `friends who match no user: ${unmatchedFriends}`,
    ),
    ...describeTimes(check.times),
    ...line('signals', missingSignals.length > 0 ? `missing ${joined(...missingSignals)}` : 'all are present'),
    ...(check.notes.length > 0 ? ['', ...check.notes] : []),
  ].join('\n');
}
