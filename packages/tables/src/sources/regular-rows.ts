// The fast path for text. Threads need it as it is: DuckDB reads only files, and can abort a process whose thread is ended.
import { Cells, CHUNK_ROWS } from '../cells.ts';
import { MAX_LINE_BYTES } from '../limits.ts';

const [QUOTE, LINE_FEED, RETURN] = Buffer.from('"\n\r');
const BYTE_ORDER_MARK = [0xef, 0xbb];

/** Finds the cells of rows that keep to RFC 4180 and have the table's width, and copies none of them. */
export class RegularRows {
  /** Where the rows that were last split end. */
  end = 0;
  private readonly endsCell = new Uint8Array(256);
  /** For each column of the table, where its bounds start. Those that nobody wants share the last place. */
  private readonly placeOf: Int32Array;
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;

  constructor(
    private readonly bytes: Buffer,
    private readonly delimiter: number,
    private readonly columns: readonly number[],
    width: number,
  ) {
    for (const byte of [delimiter, QUOTE, LINE_FEED, RETURN]) this.endsCell[byte] = 1;
    this.placeOf = new Int32Array(width).fill(columns.length * CHUNK_ROWS);
    for (const [at, column] of columns.entries()) this.placeOf[column] = at * CHUNK_ROWS;
    this.starts = new Int32Array((columns.length + 1) * CHUNK_ROWS);
    this.ends = new Int32Array(this.starts.length);
  }

  /** The wanted columns of a chunk of rows, or nothing if any of those rows is irregular. */
  split(from: number): { size: number; columns: Cells[] } | undefined {
    const { bytes, starts, ends, placeOf } = this;
    const withQuotes: number[] = [];
    const size = this.findBounds(from, withQuotes);
    if (size < 0) return undefined;
    for (const cell of withQuotes.filter((place) => place < this.columns.length * CHUNK_ROWS)) {
      const text = bytes.toString('latin1', starts[cell], ends[cell]).replaceAll('""', '"');
      ends[cell] = starts[cell] + bytes.write(text, starts[cell], 'latin1');
    }
    const bounds = (all: Int32Array, column: number): Int32Array =>
      all.subarray(placeOf[column], placeOf[column] + size);
    return {
      size,
      columns: this.columns.map((column) => new Cells(bytes, bounds(starts, column), bounds(ends, column))),
    };
  }

  /** Returns the number of rows, or -1. Lists in `withQuotes` the cells that have a doubled quote. */
  private findBounds(from: number, withQuotes: number[]): number {
    const { bytes, starts, ends, placeOf, endsCell, delimiter } = this;
    const { length } = bytes;
    let at = from;
    let row = 0;
    for (; row < CHUNK_ROWS; row++) {
      while (at < length && (bytes[at] === LINE_FEED || bytes[at] === RETURN)) at++;
      if (at >= length) break;
      if (bytes[at] === BYTE_ORDER_MARK[0] && bytes[at + 1] === BYTE_ORDER_MARK[1]) return -1;
      const lineStart = at;
      for (let column = 0; column < placeOf.length; column++) {
        const cell = placeOf[column] + row;
        const isQuoted = at < length && bytes[at] === QUOTE;
        starts[cell] = isQuoted ? at + 1 : at;
        if (isQuoted) at = this.closingQuote(at + 1, cell, withQuotes);
        else while (at < length && endsCell[bytes[at]] === 0) at++;
        if (at < 0) return -1;
        ends[cell] = isQuoted ? at++ : at;
        const next = at < length ? bytes[at] : LINE_FEED;
        if (column + 1 < placeOf.length ? next !== delimiter : next !== LINE_FEED && next !== RETURN) return -1;
        at++;
      }
      if (at - 1 - lineStart > MAX_LINE_BYTES) return -1;
    }
    this.end = at;
    return row;
  }

  private closingQuote(from: number, cell: number, withQuotes: number[]): number {
    const { bytes } = this;
    for (let at = from; at < bytes.length; at++) {
      if (bytes[at] !== QUOTE) continue;
      if (at + 1 === bytes.length || bytes[at + 1] !== QUOTE) return at;
      if (withQuotes.at(-1) !== cell) withQuotes.push(cell);
      at++;
    }
    return -1;
  }
}
