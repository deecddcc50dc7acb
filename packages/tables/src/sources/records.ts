// Where the records of a text start and end. Neither DuckDB nor csv-parse can say so for a broken file: to both, a
// quote that never closes swallows the rest. Text here has one character for each byte of the file.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadOnUse } from '@convene/core';
import { bufferAt, bytesAt } from '../files/bytes-at.ts';
import type { PlainFile } from '../files/plain-file.ts';
import type { TextFile } from '../files/text-file.ts';
import { lineTooLong, MAX_LINE_BYTES } from '../limits.ts';
import type { Location } from '../sheet.ts';

/** A line, or several that a quoted cell spans. */
export interface TextRecord {
  readonly line: number;
  readonly text: string;
  readonly hasOpenQuote: boolean;
  /** Where the text after it starts. */
  readonly end: number;
}

/** Some whole records of a file, by their bytes. */
export interface Span {
  readonly from: number;
  readonly length: number;
}

export const SPAN_BYTES = 4 << 20;
/** A cut is sought among so many bytes at first, and then among eight times as many. */
const NEAR_BYTES = 1 << 12;

const BYTE_ORDER_MARK = '\xef\xbb\xbf';

const decoded = (text: string): string => Buffer.from(text, 'latin1').toString();

/** Patterns for the spaces around a cell, for what stands before a cell's text, and for a whole cell in quotes. */
function cellPatterns(delimiter: string): Record<'spaces' | 'before' | 'quoted', string> {
  const spaces = delimiter === ' ' ? '' : ' *';
  const before = `(?:^|[${delimiter}\\r\\n])(?:${BYTE_ORDER_MARK})?${spaces}`;
  return { spaces, before, quoted: `"(?<=${before}")[^"]*(?:""[^"]*)*"(?=${spaces}(?:[${delimiter}\\r\\n]|$))` };
}

/** With no delimiter, as in JSON Lines, quotes mean nothing. Returns the number of the next line. */
export function* recordsIn(text: string, delimiter = '', line = 1): Generator<TextRecord, number> {
  const { before, quoted } = cellPatterns(delimiter);
  // `"Joe's" Bar` and `12" pizza` are taken as written. Any other quote costs its own line, and no other.
  const sound = `[^"\\r\\n]+|${quoted}|"(?<!${before}")|"(?:[^"${delimiter}\\r\\n]|"")*"(?!")`;
  const record = new RegExp(`((?:${delimiter ? sound : '[^\\r\\n]+'})*([^\\r\\n]*))(?:\\r\\n?|\\n|$)`, 'y');
  while (record.lastIndex < text.length) {
    const [, written, rest] = record.exec(text) as RegExpExecArray;
    if (written && written !== BYTE_ORDER_MARK)
      yield { line, text: written, hasOpenQuote: rest !== '', end: record.lastIndex };
    line += written.includes('"') ? written.split(/\r\n?|\n/).length : 1;
  }
  return line;
}

/** The end of the last line before `limit`, unless the last lone quote before it could open a cell that runs on. */
function plainCutBefore(path: string, limit: number, delimiter: string, reach = NEAR_BYTES): number | undefined {
  const from = Math.max(0, limit - reach);
  const bytes = bufferAt(path, from, limit - from);
  const lineEnd = bytes.lastIndexOf('\n') + 1;
  const text = delimiter && bytes.includes('"') ? bytes.toString('latin1', 0, lineEnd).replaceAll('""', '') : '';
  const quote = text.lastIndexOf('"');
  const isUnsure = lineEnd === 0 || (delimiter && quote <= 0);
  if (isUnsure && reach < 2 * MAX_LINE_BYTES) return plainCutBefore(path, limit, delimiter, 8 * reach);
  const mayOpen = quote >= 0 && `${delimiter}\r\n \xbf`.includes(text.charAt(quote - 1));
  return lineEnd === 0 || mayOpen ? undefined : from + lineEnd;
}

/** Cuts a file between records, so that each span can be read without the others. It reads little of the file. */
export function* spansOf(file: Omit<TextFile, 'encoding'>, between = '', spanBytes = SPAN_BYTES): Generator<Span> {
  const { path, size } = file;
  const delimiter = file.lacksQuotes ? '' : between;
  const exactLength = (from: number): number => {
    const text = bytesAt(path, from, spanBytes + MAX_LINE_BYTES + 2);
    for (const { end, text: written } of recordsIn(text, delimiter)) {
      if (end < spanBytes) continue;
      // After empty lines, a record may start so late that this text lacks its end.
      const start = text.lastIndexOf(written, end - written.length);
      return start >= spanBytes ? start : end;
    }
    return text.length || size - from;
  };
  for (let from = 0, length = 0; from < size; from += length) {
    const cut = from + spanBytes >= size ? size : plainCutBefore(path, from + spanBytes, delimiter);
    length = cut !== undefined && cut > from ? cut - from : exactLength(from);
    yield { from, length };
  }
}

/** The bytes of each span in turn. */
export async function* readSpans(file: PlainFile, delimiter?: string): AsyncGenerator<Buffer> {
  for (const { from, length } of spansOf(file, delimiter)) {
    yield bufferAt(file.path, from, length);
    // Lets a signal or a timer through.
    await nextTurn();
  }
}

/** All records of a file, a span at a time. */
export async function* scanRecords(file: PlainFile, delimiter?: string): AsyncGenerator<TextRecord[]> {
  let line = 1;
  function* take(text: string): Generator<TextRecord> {
    line = yield* recordsIn(text, delimiter, line);
  }
  const checked = (record: TextRecord): TextRecord => {
    if (record.text.length > MAX_LINE_BYTES) throw lineTooLong(`${file.name}:${record.line}`);
    return record;
  };
  for await (const bytes of readSpans(file, delimiter)) yield Array.from(take(bytes.toString('latin1')), checked);
}

/** Each record's cells, as text. Most records have no quote, and csv-parse takes several times as long as `split`. */
export function splitRecords(records: readonly TextRecord[], delimiter: string): string[][] {
  const { spaces, quoted } = cellPatterns(delimiter);
  const padded = new RegExp(`(^|[${delimiter}])(?:${BYTE_ORDER_MARK})?${spaces}(${quoted})${spaces}`, 'g');
  const needsParser = ({ text, hasOpenQuote }: TextRecord): boolean => !hasOpenQuote && text.includes('"');
  const lines = records.filter(needsParser).map(({ text }) => text.replace(padded, '$1$2'));
  const options = { delimiter, record_delimiter: '\n', relax_quotes: true, relax_column_count: true };
  const parsed =
    lines.length === 0
      ? []
      : loadOnUse<typeof import('csv-parse/sync')>('csv-parse/sync').parse(decoded(lines.join('\n')), options);
  let next = 0;
  return records.map((record) =>
    needsParser(record)
      ? parsed[next++]
      : (/[\x80-\xff]/.test(record.text) ? decoded(record.text) : record.text).split(delimiter),
  );
}

/** Where the records with these numbers are. The numbers are in rising order. */
export async function locateRecords(
  blocks: AsyncIterable<TextRecord[]>,
  rows: readonly number[],
  withText = false,
): Promise<Location[]> {
  const found: Location[] = [];
  let first = 0;
  for await (const records of blocks) {
    while (rows[found.length] < first + records.length) {
      const { line, text } = records[rows[found.length] - first];
      found.push({ line, text: withText ? decoded(text) : undefined });
    }
    if (found.length === rows.length) break;
    first += records.length;
  }
  return found;
}
