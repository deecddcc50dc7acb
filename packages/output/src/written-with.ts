import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { formatOf } from './format.ts';

const OPENING_BYTES = 1 << 16;
const PARQUET_TAIL_BYTES = 8;

/** Some bytes of a file, one to a character. A negative `from` counts from the end. */
function bytesAt(path: string, from: number, length = OPENING_BYTES): string {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    const position = from < 0 ? Math.max(0, fstatSync(descriptor).size + from) : from;
    return bytes.toString('latin1', 0, readSync(descriptor, bytes, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}

/** Whether the file is in the format of its ending, and starts with these columns, whose names are plain words. */
export function wasWrittenWith(path: string, columns: readonly string[]): boolean {
  const format = formatOf(path);
  if (format === 'csv') return new RegExp(`^${columns.join(',')}[,\r\n]`).test(bytesAt(path, 0));
  if (format === 'jsonl') {
    const keys = Object.keys(JSON.parse(bytesAt(path, 0).split('\n')[0]));
    return columns.every((name, at) => keys[at] === name);
  }
  const tail = bytesAt(path, -PARQUET_TAIL_BYTES);
  if (!tail.endsWith('PAR1')) return false;
  // The footer opens with the schema, where each name follows its length. That spares starting DuckDB.
  const footer = bytesAt(path, -PARQUET_TAIL_BYTES - Buffer.from(tail, 'latin1').readUInt32LE());
  const names = columns.map((name) => String.fromCharCode(name.length) + name);
  return new RegExp(`^.{0,48}${names.join('.{0,24}')}`, 's').test(footer);
}
