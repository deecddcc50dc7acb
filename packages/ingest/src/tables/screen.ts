import type { Cells, RowChunk } from '@convene/tables';
import { MAX_CELL_BYTES } from '../limits.ts';
import type { Ledger } from './ledger.ts';
import { EMPTY, type Rows, SOUND } from './rows.ts';

/** The rule under the header of a table in Markdown, or in a database's shell. */
const RULE = /^[:+|]?[-=]{3,}[-=:+| ]*$/;
/** In lower case, and with no colon after it, the word may be somebody's id. */
const LABEL = '(Grand |GRAND |Sub-?|SUB-?)?(Total|TOTAL|total(?=:)|(?<=.)total)[sS]?|Count|Summe|Gesamt';
const COUNTED = '([Gg]uests|[Pp]eople|[Cc]ount|[Aa]ttendees|[Pp]articipants|[Mm]embers|[Ss]tudents|[Rr]ows?|records)';
/** `Total: anything`, `Total so far 8`, `Total guests`, or `(8 rows)`. */
const TOTAL = new RegExp(
  String.raw`^(${LABEL})(:.*|( [a-zA-Z]+){0,2}:? \(?\d+\)?( [a-zA-Z]+)?| ${COUNTED}:?)?$|` +
    String.raw`^\(?\d+ ${COUNTED}( affected| selected| in total| total)?\)?\.?$`,
);
/** These are totals only in a roster, and only beside nothing but numbers. */
const FIGURE = /^((grand |sub-?)?totals?|sum|average|mean|median)$/i;
const FIRST_BYTES = new Uint8Array(256);
for (const byte of Buffer.from(':+|-=(AMGSTtC')) FIRST_BYTES[byte] = 1;

/** Marks a rule or a total, whose word stands in the column of ids, or else in the leftmost beside a blank or a count. */
function markIfNoRow(
  { cells, others, state }: Rows<string>,
  row: number,
  words: Cells,
  ids: Cells,
  ledger: Ledger,
): void {
  const [text, id] = [words.text(row), ids.text(row)];
  if (RULE.test(text) && RULE.test(id || text)) state[row] = EMPTY;
  const answers = FIGURE.test(text) ? [...others.values()].filter((one) => one !== words) : [];
  const isFigure = /^[\d.,%]+$/.test(answers.map((one) => one.text(row)).join(''));
  if (!(isFigure || TOTAL.test(text)) || state[row] !== SOUND) return;
  // A venue or a group may be called Total, and so may the user of a visit.
  const isBesideId = words !== ids && (Object.values(cells).includes(words) ? id !== '' : /\D/.test(id));
  const hasTime = [cells.time, cells.date].some((times) => /\d\D+\d|\d{9}/.test(times?.text(row) ?? ''));
  if (isBesideId || hasTime || /\p{L}/u.test(cells.category?.text(row) ?? '')) return;
  state[row] = EMPTY;
  ledger.totals++;
}

/** Nearly every row of a large table is passed over by its first byte. A count such as `8 guests` can only be the last. */
function markDecoration(rows: Rows<string>, words: Cells, ids: Cells, ledger: Ledger): void {
  const { bytes, start } = words;
  const last = start.length - 1;
  for (let row = 0; row < last; row++)
    if (FIRST_BYTES[bytes[start[row]]] === 1) markIfNoRow(rows, row, words, ids, ledger);
  let filled = last;
  while (filled > 0 && words.isBlank(filled)) filled--;
  markIfNoRow(rows, filled, words, ids, ledger);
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
  const ids = positions.has('user') ? rows.cells.user : first;
  if (!file.sheet.hasNames) for (const words of new Set([ids, leftmost])) markDecoration(rows, words, ids, ledger);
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
    if (role === 'friend' || columns[at].longest <= MAX_CELL_BYTES) continue;
    const { start, end } = columns[at];
    for (let row = 0; row < size; row++) {
      if (end[row] - start[row] <= MAX_CELL_BYTES) continue;
      if (state[row] === SOUND) ledger.setAside(rows, row, `a cell longer than ${MAX_CELL_BYTES} bytes`);
      end[row] = start[row];
    }
  }
  ledger.read += size - emptyCount;
}
