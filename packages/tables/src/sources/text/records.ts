// DuckDB reads only well-formed text safely, and gives no line numbers. This finds where each record of any text
// starts and ends, so that the rest can be repaired for DuckDB, and so that messages can name a line.
import { createReadStream } from 'node:fs';
import { InputError } from '@convene/core';
import { MAX_LINE_BYTES } from '../../limits.ts';
import type { Location } from '../../sheet.ts';

/** A line, or several that a quoted cell spans. Each character of `text` is one byte of the file. */
export interface TextRecord {
  readonly line: number;
  readonly text: string;
  /** The cells, if the record has a quote. Without one, splitting at the delimiter gives them. */
  readonly cells?: string[];
  readonly hasOpenQuote?: boolean;
}

export function lineTooLong(name: string, line?: number): InputError {
  const where = line === undefined ? name : `${name}:${line}`;
  return new InputError(`${where}: a line is longer than the limit of ${MAX_LINE_BYTES} bytes.`);
}

const BYTE_ORDER_MARK = '\xef\xbb\xbf';
const LINE_END = /\r\n?|\n/g;

export class RecordScanner {
  private line = 1;
  private rest = '';
  private readonly cellEnd: RegExp;

  /** With no delimiter, as in JSON Lines, every line is a record and quotes mean nothing. */
  constructor(
    private readonly name: string,
    private readonly delimiter?: string,
  ) {
    this.cellEnd = new RegExp(`[${delimiter ?? ''}\\r\\n]`, 'g');
  }

  /** The records that are complete, less empty lines. The rest waits for the next block. */
  scan(block: string, isLast: boolean, limit = Number.POSITIVE_INFINITY): TextRecord[] {
    const text = this.rest + block;
    const records: TextRecord[] = [];
    // Until the end, stay far enough from the edge of the block that no record within the limit can cross it.
    const stop = isLast ? text.length : text.length - MAX_LINE_BYTES - 2;
    const [quotes, returns, feeds] = ['"', '\r', '\n'].map((character) => finder(text, character));
    let at = this.line === 1 && text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
    while (at < stop && records.length < limit) {
      const lineEnd = Math.min(returns(at), feeds(at));
      if (lineEnd - at > MAX_LINE_BYTES) throw lineTooLong(this.name, this.line);
      const hasQuote = this.delimiter !== undefined && quotes(at) < lineEnd;
      const record = hasQuote
        ? this.quotedRecord(text, at, lineEnd)
        : { line: this.line, text: text.slice(at, lineEnd) };
      if (record.text) records.push(record);
      at += record.text.length;
      this.line += at > lineEnd ? 1 + (record.text.match(LINE_END)?.length ?? 0) : 1;
      at += text.startsWith('\r\n', at) ? 2 : 1;
    }
    this.rest = text.slice(at);
    return records;
  }

  cellsOf({ text, cells }: TextRecord): string[] {
    return cells ?? text.split(this.delimiter as string);
  }

  private quotedRecord(text: string, from: number, lineEnd: number): TextRecord {
    const cells: string[] = [];
    for (let at = from; ; at++) {
      const opening = this.pastSpaces(text, at);
      const closing = text[opening] === '"' ? closingQuote(text, opening) : -1;
      const after = this.pastSpaces(text, closing + 1);
      if (closing >= 0 && after - from <= MAX_LINE_BYTES && this.endOfCell(text, after) === after) {
        cells.push(text.slice(opening + 1, closing).replaceAll('""', '"'));
        at = after;
      } else {
        const cell = text.slice(at, this.endOfCell(text, at));
        at += cell.length;
        // `"Joe's" Bar` is taken as written. A quote that never closes costs its own line, and no other.
        if (at - from > MAX_LINE_BYTES || (text[opening] === '"' && !(closing >= 0 && closing < at))) {
          return { line: this.line, text: text.slice(from, lineEnd), hasOpenQuote: true };
        }
        cells.push(cell);
      }
      if (text[at] !== this.delimiter) return { line: this.line, text: text.slice(from, at), cells };
    }
  }

  private pastSpaces(text: string, from: number): number {
    let at = from;
    while (text[at] === ' ' && this.delimiter !== ' ') at++;
    return at;
  }

  private endOfCell(text: string, from: number): number {
    this.cellEnd.lastIndex = from;
    return this.cellEnd.exec(text)?.index ?? text.length;
  }
}

/** Gives the next place of a character, or the text's length, without searching any stretch twice. */
function finder(text: string, character: string): (from: number) => number {
  let found = -1;
  return (from) => {
    if (found < from) found = text.indexOf(character, from);
    if (found < 0) found = text.length;
    return found;
  };
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** All records of a file, a block at a time. */
export async function* scanFile(
  path: string,
  scanner: RecordScanner,
  signal?: AbortSignal,
): AsyncGenerator<TextRecord[]> {
  for await (const block of createReadStream(path, { highWaterMark: 2 * MAX_LINE_BYTES, signal })) {
    yield scanner.scan((block as Buffer).toString('latin1'), false);
  }
  yield scanner.scan('', true);
}

/** Where the records with these numbers are. The numbers are in rising order. Text is kept only with a `decode`. */
export async function locateRecords(
  blocks: AsyncIterable<TextRecord[]>,
  rows: readonly number[],
  decode?: (text: string) => string,
): Promise<Location[]> {
  const found: Location[] = [];
  let first = 0;
  for await (const records of blocks) {
    while (rows[found.length] < first + records.length) {
      const { line, text } = records[rows[found.length] - first];
      found.push({ line, text: decode?.(text) });
    }
    if (found.length === rows.length) break;
    first += records.length;
  }
  return found;
}
