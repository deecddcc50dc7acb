import type { Cells, RowChunk } from '@convene/tables';
import { MAX_CELL_BYTES } from '../limits.ts';
import type { Ledger } from './ledger.ts';
import { EMPTY, type Rows, SOUND } from './rows.ts';

/** The rule under the header of a table in Markdown, or in a database's shell. */
const RULE = /^[:+|]?[-=]{3,}[-=:+| ]*$/;
/** In lower case, and with nothing after it, the word may be somebody's id. */
const TOTAL =
  /^((Grand |GRAND |Sub-?|SUB-?)?([Tt]otal(?=:)|Total|(?<=.)total|TOTAL)[sS]?|Count|Summe|Gesamt)(:.*|( [a-zA-Z]+){0,2}:? \(?\d+\)?( \p{L}+)?| ([Gg]uests|[Pp]eople|[Cc]ount|[Aa]ttendees|[Pp]articipants|[Mm]embers|[Ss]tudents|[Rr]ows):?)?$|^\(?\d+ (rows?|records|guests|people|attendees|participants|members|students)( affected| selected| in total| total)?\)?\.?$/u;
const FIRST_BYTES = new Uint8Array(256);
for (const byte of Buffer.from(':+|-=(GSTtC')) FIRST_BYTES[byte] = 1;

/** Spares nearly every row of a large table a string. A count such as `8 guests` can only be the last. */
function mayBeNoRow(cells: Cells, row: number): boolean {
  return cells.length(row) > 2 && (FIRST_BYTES[cells.bytes[cells.start[row]]] === 1 || row === cells.start.length - 1);
}

/** Marks rules and totals, whose word stands in the column of ids, or else in the leftmost beside a blank or a count. */
function markDecoration({ cells, state, size }: Rows<string>, ids: Cells, leftmost: Cells, ledger: Ledger): void {
  for (const words of new Set([ids, leftmost])) {
    for (let row = 0; row < size; row++) {
      if (!mayBeNoRow(words, row)) continue;
      const text = words.text(row);
      const isVisit = (): boolean =>
        /\d\D+\d|\d{9}/.test(`${cells.time?.text(row) ?? ''} ${cells.date?.text(row) ?? ''}`);
      const isTotal =
        TOTAL.test(text) && (words === ids || /^\d*$/.test(ids.text(row))) && !isVisit() && state[row] === SOUND;
      if (isTotal) ledger.totals++;
      if (isTotal || (RULE.test(text) && (words === ids || RULE.test(ids.text(row) || text)))) state[row] = EMPTY;
    }
  }
}

/** Marks the rows that no reader need look at. `numbers` are those of the chunk's columns in the sheet. */
export function screen(
  rows: Rows<string>,
  { columns, faults }: RowChunk,
  numbers: readonly number[],
  ledger: Ledger,
): void {
  const { size, state, file } = rows;
  const { positions } = file.layout;
  const header = file.sheet.hasNames ? [] : numbers.map((column) => file.layout.header?.[column]);
  const [first] = columns;
  const leftmost = columns[numbers.indexOf(Math.min(...numbers))];
  if (!file.sheet.hasNames) markDecoration(rows, positions.has('user') ? rows.cells.user : first, leftmost, ledger);
  const headerLength = Buffer.byteLength(header[0] ?? '');
  const headerByte = Buffer.from(header[0] ?? '')[0];
  let emptyCount = 0;
  for (let row = 0; row < size; row++) {
    if (faults && !faults.isBlank(row)) {
      if (state[row] === SOUND) ledger.setAside(rows, row, faults.text(row));
    } else if (first.isBlank(row)) {
      if (columns.every((cells) => cells.isBlank(row))) state[row] = EMPTY;
    } else if (first.length(row) === headerLength && first.bytes[first.start[row]] === headerByte) {
      // Files that were joined end to end repeat their header.
      if (columns.every((cells, at) => cells.text(row) === header[at])) state[row] = EMPTY;
    }
    if (state[row] === EMPTY) emptyCount++;
  }
  for (const [at, role] of [...positions.keys()].entries()) {
    // A list of friends is bound only by its line.
    if (role === 'friend') continue;
    const { start, end } = columns[at];
    for (let row = 0; row < size; row++) {
      if (end[row] - start[row] <= MAX_CELL_BYTES) continue;
      if (state[row] === SOUND) ledger.setAside(rows, row, `a cell longer than ${MAX_CELL_BYTES} bytes`);
      end[row] = start[row];
    }
  }
  ledger.read += size - emptyCount;
}
