import type { Cells } from './cells.ts';

/** How many rows are looked at to find the header and the delimiter. */
export const HEAD_ROWS = 50;

export type Head = readonly (readonly string[])[];

/** Some rows. Their memory may be used again for the next chunk. */
export interface RowChunk {
  readonly size: number;
  /** The columns that were asked for, in that order. */
  readonly columns: readonly Cells[];
  /** For each row that could not be split into cells, why not. */
  readonly faults?: Cells;
}

/** Where a row stands in its file, and what is written there. */
export interface Location {
  readonly line: number;
  /** Only if asked for. */
  readonly text?: string;
}

/** Where in a sheet the data lies. */
export interface Extent {
  /** Titles and the header lie above it. */
  readonly firstRow: number;
  readonly width: number;
  /** A line with fewer cells was cut off. Up to `width`, others may be left out when they are empty. */
  readonly fewestCells: number;
}

export interface SheetFormat {
  /** Such as `text`, `JSON`, `JSON Lines`, `Parquet`, `xlsx` or `rows`. */
  readonly format: string;
  readonly encoding?: string;
  readonly delimiter?: string;
  readonly worksheet?: string;
  /** How many ranges are merged across the whole worksheet, and so are skipped. */
  readonly captions?: number;
  /** The key of the list that holds the rows, in JSON. */
  readonly list?: string;
}

/** Some whole rows of a text file, as plain data. */
export interface Block {
  readonly origin: { readonly path: string; readonly version: string } | { readonly compressed: Uint8Array };
  /** In bytes. */
  readonly from: number;
  readonly length: number;
  readonly delimiter: string;
  /** Of the whole file. */
  readonly head: Head;
}

/** One file, or one list of rows, as a grid of text. Rows are counted from 0, titles and header included. */
export interface Sheet {
  readonly name: string;
  /** The first rows. Where the format itself names the columns, their names are row 0. */
  readonly head: Head;
  readonly hasNames: boolean;
  /** A guess, for the progress bar and for reserving memory. */
  readonly rowEstimate: number;

  describe(): SheetFormat;
  chunks(columns: readonly number[], extent: Extent): AsyncIterable<RowChunk>;
  /** For a format that can be read in pieces, side by side. */
  blocks?(blockBytes?: number): Block[];
  /** `rows` are in rising order. This may read the file again, so it is for rows that need a message. */
  locate(rows: readonly number[], withText?: boolean): Promise<Location[]>;
}

/** How well the first rows suit the table that is wanted; 0 for not at all. */
export type Judge = (sheet: Pick<Sheet, 'head' | 'hasNames'>) => number;

/** The most frequent number of cells in a row; the larger on a tie. */
export function usualWidth(head: Head): number {
  const widths = head.map((row) => row.length);
  const frequency = (width: number): number => widths.filter((other) => other === width).length;
  return widths.toSorted((a, b) => frequency(b) - frequency(a) || b - a)[0] ?? 0;
}

/** For a format with no lines, whose rows are numbered from 1. Their text comes from `chunks`, if it is wanted. */
export async function locateByNumber(rows: readonly number[], chunks?: AsyncIterable<RowChunk>): Promise<Location[]> {
  if (!chunks) return rows.map((line) => ({ line }));
  const found: Location[] = [];
  let first = 1;
  for await (const { size, columns } of chunks) {
    for (let line = rows[found.length]; line < first + size; line = rows[found.length]) {
      found.push({ line, text: columns.map((cells) => cells.text(line - first)).join(',') });
    }
    if (found.length === rows.length) break;
    first += size;
  }
  return found;
}

/** DuckDB found fault with a file. The message is only the kind of error, since DuckDB's own words may quote a cell. */
export class QueryError extends Error {}
