// Which rows of a roster are one person. A form may be sent twice, and a ticket site puts the buyer's email on each
// ticket. Each function here reads the roster ahead, and only if its header gives cause.
import { examples, InputError, plainText, shownId, shownWords } from '@convene/core';
import type { DateOrder } from '@convene/settings';
import { hintForRole } from '../columns/hints.ts';
import { USERS } from '../columns/kinds.ts';
import { isEmailHeader, nameIn, plainName } from '../columns/names.ts';
import type { InputTable } from '../tables/input-table.ts';
import { Ledger } from '../tables/ledger.ts';
import type { Rows, TableFile } from '../tables/rows.ts';
import { readStamp } from '../time/stamp.ts';
import { orderShownBy } from '../time/time-reader.ts';
import { cellUnder, type RowFilter } from './row-filter.ts';

/** When a row was sent, the likeliest first. */
const SENT_AT = [
  /^((last)?(updated|modified)(at|on|time)|completiontime)$/,
  /^(timestamp|zeitstempel|horodateur|marcatemporal|(date|time)?submi(t|tted|ssion)(at|on|date|time)?|recordeddate|enddate)$/,
  /^((date)?(created|registered)(at|on|time)?|(order|registration|signup|entry)(date|time)|date(time)?)$/,
];
/** Rows that differ in one of these may be two people, so neither replaces the other. */
const TELLS_APART = /^(your)?email(address)?$|^(?!.*(team|group|table|company|organi|event|partner|friend)).*name/;
const ANOTHER_ID = /(mail|id|phone|mobile|login|username|number)(address)?$/;

const headerOf = ({ layout }: TableFile): readonly string[] => layout.header ?? [];
const idHeaderOf = (file: TableFile): string => headerOf(file)[file.layout.positions.get('user') ?? -1] ?? '';
const namesOf = (file: TableFile): string[] => nameIn(headerOf(file)).map((column) => headerOf(file)[column]);

/** Takes people by their full names, if the email or the part of a name that serves as their id is shared or missing. */
export async function preferFullNames(table: InputTable<string>, notes: string[]): Promise<void> {
  const mayBeShared = (file: TableFile): boolean =>
    !file.layout.positions.has('surname') &&
    (isEmailHeader(idHeaderOf(file)) || namesOf(file).includes(idHeaderOf(file))) &&
    namesOf(file).some((name) => name !== idHeaderOf(file));
  if (table.files.length === 0 || !table.files.every(mayBeShared)) return;
  const headers = new Map(table.files.map((file) => [file, namesOf(file)]));
  const nameOf = new Map<string, string>();
  let isShared = false;
  await table.eachRow((rows, row) => {
    const id = plainText(rows.cells.user.text(row));
    const name = plainText((headers.get(rows.file) ?? []).map((header) => cellUnder(header, rows, row)).join(''));
    if (name && (!id || (nameOf.get(id) ?? name) !== name)) isShared = true;
    if (name) nameOf.set(id, name);
  }, new Ledger());
  if (!isShared) return;
  notes.push(
    `People in --users are taken by name, since not each has their own ${shownWords(idHeaderOf(table.files[0]))}.`,
  );
  for (const file of table.files) {
    const [first, last] = nameIn(headerOf(file));
    const positions = new Map(file.layout.positions).set('user', first);
    file.layout = { ...file.layout, positions: last === undefined ? positions : positions.set('surname', last) };
  }
}

interface Answer {
  readonly file: TableFile;
  readonly row: number;
  readonly id: string;
  readonly sentAt: string;
}

/** The columns that tell when a row was sent and by whom, if the file is a form. */
function formOf(file: TableFile): { sentAt: string; sender: string[] } | undefined {
  const header = headerOf(file);
  const [sentAt] = SENT_AT.flatMap((words) => header.filter((name) => words.test(plainName(name))));
  const others = header.filter((name) => namesOf(file).includes(name) || TELLS_APART.test(plainName(name)));
  // Microsoft Forms numbers the answers, and not the people.
  const numbersAnswers =
    idHeaderOf(file).toLowerCase() === 'id' &&
    others.length > 0 &&
    header.some((name) => plainName(name) === 'completiontime');
  return sentAt === undefined ? undefined : { sentAt, sender: numbersAnswers ? others : [idHeaderOf(file), ...others] };
}

/** All but the last of one person's answers. None, if their times do not tell. */
function earlierOf(answers: readonly Answer[], order: DateOrder): Answer[] {
  const times = answers
    .map(({ sentAt }) => readStamp(sentAt, order))
    .map((stamp) => (stamp ? stamp.wall - 60_000 * (stamp.offset || 0) : Number.NaN));
  const last = times.reduce((a, b) => Math.max(a, b));
  return answers.filter((_, at) => times[at] < last);
}

/** Gives a test for the rows that a later answer of the same person replaces. */
export async function findReplaced(
  table: InputTable<string>,
  filter: RowFilter,
  stated: DateOrder | undefined,
  notes: string[],
): Promise<(rows: Rows<string>, row: number) => boolean> {
  const forms = new Map(table.files.map((file) => [file, formOf(file)]));
  if (![...forms.values()].some(Boolean)) return () => false;
  const bySender = new Map<string, Answer[]>();
  let order = stated;
  await table.eachRow((rows, row) => {
    const form = forms.get(rows.file);
    if (!form || !filter.concerns(rows, row)) return;
    const id = rows.cells.user.text(row);
    const answer = { file: rows.file, row: rows.firstRow + row, id, sentAt: cellUnder(form.sentAt, rows, row) };
    // Names and addresses are typed anew each time. Any other id is exact.
    const [own, ...others] = form.sender.map((header) => cellUnder(header, rows, row).replace(/^anonymous$/, ''));
    const isTyped = own.includes('@') || form.sender.includes(form.sender[0], 1);
    const key = [isTyped ? plainText(own) : own, ...others.map(plainText)].join('\n').trim();
    order ??= orderShownBy(answer.sentAt);
    if (key && !bySender.get(key)?.push(answer)) bySender.set(key, [answer]);
  }, new Ledger());
  const replaced = [...bySender.values()]
    .filter(({ length }) => length > 1)
    .flatMap((answers) => {
      const [earlier, otherwise] = [order ?? 'dmy', order ?? 'mdy'].map((one) => earlierOf(answers, one as DateOrder));
      if (earlier.length === otherwise.length && earlier.every((answer, at) => answer === otherwise[at]))
        return earlier;
      throw new InputError(
        `${table.name}: ${shownId(answers[0].id)} answered twice, and the dates do not show which came last. ` +
          'Give --date-format dmy (day first) or mdy (month first).',
      );
    });
  const ids = [...new Set(replaced.map(({ id }) => id))];
  if (ids.length > 0) notes.push(`Answered more than once in --users, so the last answer counts: ${examples(ids)}.`);
  const rowsOf = new Map(table.files.map((file) => [file, new Set<number>()]));
  for (const { file, row } of replaced) rowsOf.get(file)?.add(row);
  return ({ file, firstRow }, row) => rowsOf.get(file)?.has(firstRow + row) === true;
}

/** What to do about an id on two rows. Another column is offered only if it would tell all rows apart. */
export async function adviceOnClash(
  table: InputTable<string>,
  takesPart: (rows: Rows<string>, row: number) => boolean,
): Promise<string> {
  const header = headerOf(table.files[0]);
  const seen = new Map(header.filter((name) => ANOTHER_ID.test(plainName(name))).map((name) => [name, new Set([''])]));
  await table.eachRow((rows, row) => {
    for (const [name, cells] of takesPart(rows, row) ? seen : []) {
      const cell = cellUnder(name, rows, row);
      if (cells.has(cell)) seen.delete(name);
      cells.add(cell);
    }
  }, new Ledger());
  const [name] = seen.keys();
  const remedy =
    name === undefined ? 'make their ids differ' : `give ${hintForRole(USERS, 'user', header, header.indexOf(name))}`;
  return `If they are one person, remove a row. If they are two, ${remedy}.`;
}
