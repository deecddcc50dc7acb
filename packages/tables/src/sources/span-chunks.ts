import { APOSTROPHE, Cells, CHUNK_ROWS } from '../cells.ts';
import { MAX_LINE_BYTES } from '../limits.ts';
import type { Extent, RowChunk } from '../sheet.ts';
import { recordsIn, splitRecords, type TextRecord } from './records.ts';
import { RegularRows } from './regular-rows.ts';

const FORMULA_SIGNS = Buffer.from('=+-@\t\r');

/** A span does not know its line numbers. Whoever has the whole file finds the line by scanning it. */
export class LongLine extends Error {}

/** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
function unguardFormulas(cells: Cells): Cells {
  const { bytes, start, end } = cells;
  for (let row = 0; cells.hasApostrophe && row < start.length; row++) {
    let at = start[row];
    while (at < end[row] && bytes[at] === APOSTROPHE) at++;
    if (at > start[row] && at < end[row] && FORMULA_SIGNS.includes(bytes[at])) start[row]++;
  }
  return cells;
}

function faultOf({ hasOpenQuote }: TextRecord, cells: readonly string[], { width, fewestCells }: Extent): string {
  if (hasOpenQuote) return 'a quote that is never closed';
  if (cells.length > width && cells.slice(width).join('').trim()) return 'more cells than there are columns';
  return cells.length < fewestCells && cells.join('').trim() ? 'too few cells' : '';
}

function firstRecords(text: string, delimiter: string, count: number): TextRecord[] {
  const records: TextRecord[] = [];
  for (const record of recordsIn(text, delimiter)) {
    if (record.text.length > MAX_LINE_BYTES) throw new LongLine();
    if (records.push(record) === count) break;
  }
  return records;
}

/** The rows of a span from its record `firstRow` on. It may change the bytes. */
export function* chunksIn(
  bytes: Buffer,
  delimiter: string,
  columns: readonly number[],
  extent: Extent,
): Generator<RowChunk> {
  const regular = new RegularRows(bytes, delimiter.charCodeAt(0), columns, extent.width);
  let text: string | undefined;
  let at = 0;
  const nextRecords = (count: number): TextRecord[] => {
    text ??= bytes.toString('latin1');
    const records = firstRecords(text.slice(at), delimiter, count);
    at = records.length < count ? bytes.length : at + records[count - 1].end;
    return records;
  };
  if (extent.firstRow > 0) nextRecords(extent.firstRow);
  while (at < bytes.length) {
    const chunk = regular.split(at);
    if (chunk) {
      at = regular.end;
      if (chunk.size > 0) yield { ...chunk, columns: chunk.columns.map(unguardFormulas) };
      continue;
    }
    const records = nextRecords(CHUNK_ROWS);
    const rows = splitRecords(records, delimiter);
    yield {
      size: rows.length,
      columns: columns.map((column) => unguardFormulas(Cells.of(rows.map((cells) => cells[column] ?? '')))),
      faults: Cells.of(records.map((record, row) => faultOf(record, rows[row], extent))),
    };
  }
}
