// Where the records of a text start and end. Neither DuckDB nor csv-parse can say so for a broken file: to both, a
// quote that never closes swallows the rest. Text here has one character for each byte of the file.
import { loadOnUse } from '@convene/core';
import { type PlainFile, readBlocks } from '../files/plain-file.ts';
import { lineTooLong, MAX_LINE_BYTES } from '../limits.ts';
import type { Location } from '../sheet.ts';

/** A line, or several that a quoted cell spans. */
export interface TextRecord {
  readonly line: number;
  readonly text: string;
  readonly hasOpenQuote: boolean;
}

const BYTE_ORDER_MARK = '\xef\xbb\xbf';

const decoded = (text: string): string => Buffer.from(text, 'latin1').toString();

/** Patterns for the spaces around a cell, for what stands before a cell's text, and for a whole cell in quotes. */
function cellPatterns(delimiter: string): Record<'spaces' | 'before' | 'quoted', string> {
  const spaces = delimiter === ' ' ? '' : ' *';
  const before = `(?:^|[${delimiter}\\r\\n])(?:${BYTE_ORDER_MARK})?${spaces}`;
  return { spaces, before, quoted: `"(?<=${before}")[^"]*(?:""[^"]*)*"(?=${spaces}(?:[${delimiter}\\r\\n]|$))` };
}

/** The records that start before `stop`. With no delimiter, as in JSON Lines, quotes mean nothing. */
export function* recordsIn(
  text: string,
  delimiter = '',
  line = 1,
  stop = text.length,
): Generator<TextRecord, [number, number]> {
  const { before, quoted } = cellPatterns(delimiter);
  // `"Joe's" Bar` and `12" pizza` are taken as written. Any other quote costs its own line, and no other.
  const sound = `[^"\\r\\n]+|${quoted}|"(?<!${before}")|"(?:[^"${delimiter}\\r\\n]|"")*"(?!")`;
  const record = new RegExp(`((?:${delimiter ? sound : '[^\\r\\n]+'})*([^\\r\\n]*))(?:\\r\\n?|\\n|$)`, 'y');
  while (record.lastIndex < stop) {
    const [, written, rest] = record.exec(text) as RegExpExecArray;
    if (written && written !== BYTE_ORDER_MARK) yield { line, text: written, hasOpenQuote: rest !== '' };
    line += written.includes('"') ? written.split(/\r\n?|\n/).length : 1;
  }
  return [line, record.lastIndex];
}

/** All records of a file, a block at a time. */
export async function* scanRecords({ name, path }: PlainFile, delimiter?: string): AsyncGenerator<TextRecord[]> {
  let [text, line] = ['', 1];
  function* take(stop: number): Generator<TextRecord> {
    const [nextLine, end] = yield* recordsIn(text, delimiter, line, stop);
    [text, line] = [text.slice(end), nextLine];
  }
  const checked = (record: TextRecord): TextRecord => {
    if (record.text.length > MAX_LINE_BYTES) throw lineTooLong(`${name}:${record.line}`);
    return record;
  };
  for await (const block of readBlocks(path)) {
    text += block.toString('latin1');
    // No record within the limit can cross the end of the text from here.
    yield Array.from(take(text.length - MAX_LINE_BYTES - 2), checked);
  }
  yield Array.from(take(text.length), checked);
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
