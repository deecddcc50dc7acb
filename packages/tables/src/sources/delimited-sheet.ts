import { APOSTROPHE, Cells, CHUNK_ROWS } from '../cells.ts';
import { readBlocks } from '../files/plain-file.ts';
import type { TextFile } from '../files/text-file.ts';
import type { Workspace } from '../files/workspace.ts';
import { lineTooLong, MAX_LINE_BYTES } from '../limits.ts';
import { type Extent, HEAD_ROWS, QueryError, type RowChunk, type Sheet } from '../sheet.ts';
import { locateRecords, recordsIn, scanRecords, splitRecords, type TextRecord } from './records.ts';

const FORMULA_SIGNS = Buffer.from('=+-@\t\r');
/** DuckDB keeps what it has read of a text file for as long as it has room. */
const MEMORY_BYTES = 48 << 20;
const BUFFER_BYTES = 4 * MAX_LINE_BYTES;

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

/** Only numbers of our own go into the query. The file is `$1` and the delimiter `$2`. */
function selectColumns(columns: readonly number[], width: number): string {
  const types = Array.from({ length: width }, (_, column) => `c${column}: 'VARCHAR'`);
  // The parallel reader guesses where rows start, and finds a wrong guess only after it has delivered them.
  return `SELECT ${columns.map((column) => `c${column}`).join(', ')}
    FROM read_csv($1, delim = $2, columns = {${types.join(', ')}}, header = false, auto_detect = false,
      quote = '"', escape = '"', strict_mode = true, parallel = false, compression = 'none',
      hive_partitioning = false, max_line_size = ${MAX_LINE_BYTES}, buffer_size = ${BUFFER_BYTES})`;
}

/** DuckDB drops all that follows a quote which never closes. It says so only if the rest fills more than two buffers. */
async function mayEndInsideQuotes({ path, size }: TextFile, delimiter: string): Promise<boolean> {
  let isOpen = false;
  for await (const block of readBlocks(path, Math.max(0, size - 3 * BUFFER_BYTES))) {
    const text = block.includes('"') ? block.toString('latin1').replaceAll('""', '') : '';
    if (text.includes('"')) isOpen = `${delimiter}\r\n `.includes(text.charAt(text.lastIndexOf('"') - 1));
  }
  return isOpen;
}

function faultOf({ hasOpenQuote }: TextRecord, cells: readonly string[], { width, fewestCells }: Extent): string {
  if (hasOpenQuote) return 'a quote that is never closed';
  if (cells.length > width && cells.slice(width).join('').trim()) return 'more cells than there are columns';
  return cells.length < fewestCells && cells.join('').trim() ? 'too few cells' : '';
}

/** CSV and its kin. DuckDB reads the file for as long as it is well formed, and the slow path from there on. */
export function delimitedSheet(file: TextFile, delimiter: string, workspace: Workspace): Sheet {
  const first: TextRecord[] = [];
  for (const record of recordsIn(file.start, delimiter)) if (first.push(record) === HEAD_ROWS) break;
  if (first[0]?.text.length > MAX_LINE_BYTES) throw lineTooLong(`${file.name}:1`);
  // DuckDB counts the empty lines of a single column as rows, and takes a quote after two spaces as text.
  const suitsDatabase = (width: number): boolean => width > 1 && !file.start.includes('  "');
  return {
    name: file.name,
    hasNames: false,
    head: splitRecords(first, delimiter).map((cells) => cells.map((cell) => cell.trim())),
    rowEstimate: Math.ceil((file.size * first.length) / first.reduce((sum, { text }) => sum + text.length + 1, 1)),
    describe: () => ({ format: 'text', encoding: file.encoding, delimiter }),
    locate: (rows, withText) => locateRecords(scanRecords(file, delimiter), rows, withText),
    async *chunks(columns, extent): AsyncGenerator<RowChunk> {
      let [seen, nextRow] = [0, extent.firstRow];
      if (suitsDatabase(extent.width)) {
        const database = await workspace.database();
        try {
          for await (const chunk of database.stream(
            selectColumns(columns, extent.width),
            file.path,
            [delimiter],
            MEMORY_BYTES,
          )) {
            const skipped = nextRow - seen;
            seen += chunk.size;
            if (seen > nextRow)
              yield {
                size: seen - nextRow,
                columns: chunk.columns.map((cells) => unguardFormulas(cells.from(skipped))),
              };
            nextRow = Math.max(nextRow, seen);
          }
          if (!(await mayEndInsideQuotes(file, delimiter))) return;
        } catch (error) {
          if (!(error instanceof QueryError)) throw error;
        }
      }
      for await (const block of scanRecords(file, delimiter)) {
        workspace.signal?.throwIfAborted();
        for (let at = Math.max(0, nextRow); at < block.length; at += CHUNK_ROWS) {
          const records = block.slice(at, at + CHUNK_ROWS);
          const rows = splitRecords(records, delimiter);
          yield {
            size: rows.length,
            columns: columns.map((column) => unguardFormulas(Cells.of(rows.map((cells) => cells[column] ?? '')))),
            faults: Cells.of(records.map((record, row) => faultOf(record, rows[row], extent))),
          };
        }
        nextRow -= block.length;
      }
    },
  };
}
