import type { RowChunk } from '@convene/tables';
import { MAX_CELL_BYTES } from '../limits.ts';
import type { Ledger } from './ledger.ts';
import { markNoRows } from './no-rows.ts';
import { EMPTY, type Rows, SOUND } from './rows.ts';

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
  if (!file.sheet.hasNames) for (const words of new Set([ids, leftmost])) markNoRows(rows, words, ids, ledger);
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
