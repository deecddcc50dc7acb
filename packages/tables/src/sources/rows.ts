import { setImmediate } from 'node:timers/promises';
import { Cells, CHUNK_ROWS } from '../cells.ts';
import { HEAD_ROWS, type Sheet, type SheetFormat } from '../sheet.ts';
import { fieldsOf, valueAt } from './fields.ts';

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value instanceof Date && !Number.isNaN(value.getTime())) return value.toISOString();
  if (Array.isArray(value)) return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item));
  return value === null || value === undefined || Number.isNaN(value) ? '' : String(value);
}

/** Rows in memory. Objects are named by their keys; arrays are like the lines of a file, with or without a header. */
export function sheetOfRows(name: string, rows: readonly unknown[], format: SheetFormat = { format: 'rows' }): Sheet {
  const hasNames = !Array.isArray(rows[0]);
  const fields = hasNames ? fieldsOf(rows) : [];
  const keys = fields.map((field) => field.join('.'));
  const namesRows = hasNames ? 1 : 0;
  const cellOf = (row: unknown, column: number): string =>
    textOf(hasNames ? valueAt(row, fields[column]) : (row as unknown[] | null)?.[column]);
  const cellsOf = (row: unknown): string[] =>
    Array.from(Array.isArray(row) ? row : keys, (_, column) => cellOf(row, column).trim());
  const faultOf = (row: unknown): string =>
    typeof row === 'object' && row !== null && Array.isArray(row) !== hasNames ? '' : 'not a row like the first';
  return {
    name,
    hasNames,
    head: [...(hasNames ? [keys] : []), ...rows.slice(0, HEAD_ROWS).map(cellsOf)],
    rowEstimate: rows.length,
    describe: () => format,
    async *chunks(columns, { firstRow }) {
      for (let first = firstRow - namesRows; first < rows.length; first += CHUNK_ROWS) {
        const chunk = Array.from(rows.slice(first, first + CHUNK_ROWS));
        yield {
          size: chunk.length,
          columns: columns.map((column) => Cells.of(chunk.map((row) => cellOf(row, column)))),
          faults: Cells.of(chunk.map(faultOf)),
        };
        // Lets timers and signals through, as reading a file does.
        await setImmediate();
      }
    },
    locate: async (wanted, withText) =>
      wanted.map((row) => ({
        line: row + 1 - namesRows,
        text: withText ? cellsOf(rows[row - namesRows]).join(',') : undefined,
      })),
  };
}
