/** DuckDB's vector size. No chunk has more rows. */
export const CHUNK_ROWS = 2048;

const SPACE = 0x20;
export const APOSTROPHE = 0x27;
const NO_BREAK_SPACE = 0xc2a0;
const BYTE_ORDER_MARK = [0xefbb, 0xbf];

/** One column of a chunk of rows, as UTF-8 bytes, so that millions of rows need no strings. */
export class Cells {
  readonly view: DataView;
  /** No cell has more bytes. With `hasApostrophe`, it spares most columns a second look at each cell. */
  readonly longest: number;
  /** Whether any cell may start with one. */
  readonly hasApostrophe: boolean;

  /** Cell `row` is `bytes[start[row] .. end[row])`. The bounds are moved inwards past any spaces. */
  constructor(
    readonly bytes: Buffer,
    readonly start: Int32Array,
    readonly end: Int32Array,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let longest = 0;
    let hasApostrophe = false;
    for (let row = 0; row < start.length; row++) {
      const length = end[row] - start[row];
      if (length === 0) continue;
      if (length > longest) longest = length;
      const first = bytes[start[row]];
      const last = bytes[end[row] - 1];
      if (first > APOSTROPHE && last > SPACE && (first | last) <= 0x7f) continue;
      this.trim(row);
      hasApostrophe ||= bytes[start[row]] === APOSTROPHE;
    }
    this.longest = longest;
    this.hasApostrophe = hasApostrophe;
  }

  static of(texts: readonly string[]): Cells {
    const joined = texts.join('\n');
    const bytes = Buffer.from(joined);
    const isAscii = bytes.length === joined.length;
    const start = new Int32Array(texts.length);
    const end = new Int32Array(texts.length);
    for (let row = 0, at = 0; row < texts.length; row++) {
      start[row] = at;
      end[row] = at + (isAscii ? texts[row].length : Buffer.byteLength(texts[row]));
      at = end[row] + 1;
    }
    return new Cells(bytes, start, end);
  }

  isBlank(row: number): boolean {
    return this.start[row] === this.end[row];
  }

  length(row: number): number {
    return this.end[row] - this.start[row];
  }

  equals(other: Cells, row: number): boolean {
    let left = this.length(row);
    if (left !== other.length(row)) return false;
    while (left > 0 && this.bytes[this.end[row] - left] === other.bytes[other.end[row] - left]) left--;
    return left === 0;
  }

  text(row: number): string {
    return this.bytes.toString('utf8', this.start[row], this.end[row]);
  }

  private trim(row: number): void {
    const { bytes, view } = this;
    let from = this.start[row];
    let to = this.end[row];
    while (from < to) {
      const pair = to - from > 1 ? view.getUint16(from) : 0;
      if (bytes[from] <= SPACE) from++;
      else if (pair === NO_BREAK_SPACE) from += 2;
      else if (pair === BYTE_ORDER_MARK[0] && bytes[from + 2] === BYTE_ORDER_MARK[1]) from += 3;
      else break;
    }
    while (from < to) {
      if (bytes[to - 1] <= SPACE) to--;
      else if (to - from > 1 && view.getUint16(to - 2) === NO_BREAK_SPACE) to -= 2;
      else break;
    }
    this.start[row] = from;
    this.end[row] = to;
  }
}

/** Stands for a column that the table lacks. */
export const BLANK_CELLS = new Cells(Buffer.alloc(0), new Int32Array(CHUNK_ROWS), new Int32Array(CHUNK_ROWS));
