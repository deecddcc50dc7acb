import duckdb, { type Vector } from '@duckdb/node-bindings';
import { Cells, CHUNK_ROWS } from '../cells.ts';

// The layout of duckdb_string_t: a length, then either up to 12 bytes of text, or 4 of them and a pointer to all.
const STRING_BYTES = 16;
const STRING_WORDS = 4;
const INLINE_OFFSET = 4;
const INLINE_BYTES = 12;
const POINTER_OFFSET = 8;

/** Long strings that lie end to end in DuckDB's memory, and so can be copied in one call. */
interface Run {
  readonly firstRow: number;
  readonly offset: number;
}

/** Copies one VARCHAR vector after another out of DuckDB, each into the memory of the last. */
export class VectorReader {
  private readonly start = new Int32Array(CHUNK_ROWS);
  private readonly end = new Int32Array(CHUNK_ROWS);
  private copy = Buffer.alloc(0);

  /** NULL becomes a blank cell. */
  read(vector: Vector, size: number): Cells {
    const strings = duckdb.vector_get_data(vector, size * STRING_BYTES);
    const validity: Uint8Array | null = duckdb.vector_get_validity(vector, 8 * Math.ceil(size / 64));
    const words = new Int32Array(strings.buffer, strings.byteOffset, size * STRING_WORDS);
    const runs: Run[] = [];
    let length = strings.length;
    let expectedLow = 0;
    let expectedHigh = -1;
    for (let row = 0; row < size; row++) {
      const isNull = validity !== null && (validity[row >> 3] & (1 << (row & 7))) === 0;
      const bytes = isNull ? 0 : words[row * STRING_WORDS];
      let start = row * STRING_BYTES + INLINE_OFFSET;
      if (bytes > INLINE_BYTES) {
        const low = words[row * STRING_WORDS + 2];
        const high = words[row * STRING_WORDS + 3];
        if (low !== expectedLow || high !== expectedHigh) runs.push({ firstRow: row, offset: length });
        expectedLow = (low + bytes) | 0;
        // A sum that carries into the high word starts a new run.
        expectedHigh = expectedLow >>> 0 < low >>> 0 ? -1 : high;
        start = length;
        length += bytes;
      }
      this.start[row] = start;
      this.end[row] = start + bytes;
    }
    if (length > this.copy.length) this.copy = Buffer.allocUnsafeSlow(2 * length);
    const { copy } = this;
    copy.set(strings);
    for (const [at, { firstRow, offset }] of runs.entries()) {
      const pointerAt = strings.byteOffset + firstRow * STRING_BYTES + POINTER_OFFSET;
      const runBytes = (runs[at + 1]?.offset ?? length) - offset;
      copy.set(duckdb.get_data_from_pointer(strings.buffer as ArrayBuffer, pointerAt, runBytes), offset);
    }
    return new Cells(copy, this.start.subarray(0, size), this.end.subarray(0, size));
  }
}
