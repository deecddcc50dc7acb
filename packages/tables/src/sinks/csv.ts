import { writeFile } from 'node:fs/promises';
import type { Cell, Table } from '@convene/core';
import { bytesAt } from '../files/bytes-at.ts';
import { joinLines } from './lines.ts';
import { fileSink } from './sink.ts';

// A cell that already has apostrophes before such a sign gets one more, so that readers can always take one off.
const FORMULA = /^'*[=+\-@\t\r]/;
const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;
// Semicolons and tabs too: a spreadsheet that splits on them would otherwise start a new cell there.
const NEEDS_QUOTES = /[",;\t\r\n]|^ | $/;

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return Number.isFinite(cell) ? String(cell) : '';
  const text = FORMULA.test(cell) && !PLAIN_NUMBER.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvLine(row: readonly Cell[]): string {
  return row.map(csvCell).join(',');
}

/** The table as CSV, in pieces that each end with a line end. */
export function* tableToCsv({ columns, rows }: Table): Iterable<string> {
  yield `${csvLine(columns.map(({ name }) => name))}\n`;
  yield* joinLines(rows, csvLine);
}

export const csvSink = fileSink({
  endings: ['.csv'],
  fill: (table, draft, signal) => writeFile(draft, tableToCsv(table), { signal }),
  hasColumns: (path, columns) => new RegExp(`^${columns.join(',')}[,\r\n]`).test(bytesAt(path, 0)),
});
