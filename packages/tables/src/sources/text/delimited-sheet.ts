import { isUtf8 } from 'node:buffer';
import { type Cells, CHUNK_ROWS } from '../../cells.ts';
import { iconv, type PlainFile } from '../../files/plain-file.ts';
import type { Workspace } from '../../files/workspace.ts';
import { MAX_LINE_BYTES } from '../../limits.ts';
import {
  type Extent,
  HEAD_ROWS,
  type Head,
  type Location,
  QueryError,
  type RowChunk,
  type Sheet,
  type SheetFormat,
} from '../../sheet.ts';
import { mayEndInsideQuotes } from './open-quote.ts';
import { locateRecords, RecordScanner, scanFile, type TextRecord } from './records.ts';

const [APOSTROPHE, ...FORMULA_SIGNS] = Buffer.from("'=+-@\t\r");
/** DuckDB keeps what it has read of a text file for as long as it has room. */
const BUFFER_BYTES = 48 << 20;
const NOT_ASCII = /[\x80-\xff]/;

/** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
function unguardFormulas({ bytes, start, end }: Cells): void {
  for (let row = 0; row < start.length; row++) {
    let at = start[row];
    while (at < end[row] && bytes[at] === APOSTROPHE) at++;
    if (at > start[row] && at < end[row] && FORMULA_SIGNS.includes(bytes[at])) start[row]++;
  }
}

/** Only numbers of our own go into the query. The file is `$1` and the delimiter `$2`. */
function selectColumns(columns: readonly number[], width: number, isRepaired: boolean): string {
  const types = Array.from({ length: width }, (_, column) => `c${column}: 'VARCHAR'`);
  // The parallel reader guesses where rows start, and finds a wrong guess only after it has delivered them.
  return `SELECT ${columns.map((column) => `c${column}`).join(', ')}
    FROM read_csv($1, delim = $2, columns = {${types.join(', ')}}, header = false, auto_detect = false,
      quote = '"', escape = '"', strict_mode = true, parallel = false, compression = 'none',
      hive_partitioning = false, max_line_size = ${(isRepaired ? 4 : 1) * MAX_LINE_BYTES},
      buffer_size = ${(isRepaired ? 8 : 4) * MAX_LINE_BYTES})`;
}

/** CSV and its kin. DuckDB reads the file itself for as long as it is well formed, and a repaired copy from there on. */
export class DelimitedSheet implements Sheet {
  readonly name: string;
  readonly hasNames = false;
  readonly head: Head;
  readonly rowEstimate: number;
  private hasLegacyLines = false;
  private longestRecord = 0;
  private repaired?: Promise<string>;

  constructor(
    private readonly file: PlainFile,
    private readonly startText: string,
    private readonly delimiter: string,
    private readonly workspace: Workspace,
  ) {
    this.name = file.name;
    const scanner = new RecordScanner(file.name, delimiter);
    const records = scanner.scan(startText, true, HEAD_ROWS);
    this.head = records.map((record) => scanner.cellsOf(record).map((cell) => this.decode(cell).trim()));
    const bytes = records.reduce((sum, { text }) => sum + text.length + 1, 1);
    this.rowEstimate = Math.ceil((file.size * records.length) / bytes);
  }

  describe(): SheetFormat {
    const encoding = this.file.encoding ?? (this.hasLegacyLines ? 'Windows-1252' : 'UTF-8');
    return { format: 'text', encoding, delimiter: this.delimiter };
  }

  async *chunks(columns: readonly number[], extent: Extent): AsyncGenerator<RowChunk> {
    const { firstRow, width } = extent;
    let nextRow = firstRow;
    // DuckDB counts the empty lines of a single column as rows, and takes a quote after two spaces as text.
    if (!this.repaired && width > 1 && !this.startText.includes('  "')) {
      try {
        for await (const chunk of withoutFirstRows(this.select(this.file.path, columns, width, false), firstRow)) {
          nextRow += chunk.size;
          yield chunk;
        }
        // DuckDB drops all that follows a quote which never closes, and says nothing.
        if (!(await mayEndInsideQuotes(this.file, this.delimiter))) return;
      } catch (error) {
        if (!(error instanceof QueryError)) throw error;
      }
    }
    this.repaired ??= this.workspace.store(this.repairedText(extent));
    const chunks = this.select(await this.repaired, [width, ...columns], width + 1, true);
    for await (const chunk of withoutFirstRows(chunks, nextRow)) {
      yield { size: chunk.size, faults: chunk.columns[0], columns: chunk.columns.slice(1) };
    }
  }

  async locate(rows: readonly number[], withText = false): Promise<Location[]> {
    const blocks = scanFile(this.file.path, new RecordScanner(this.name, this.delimiter), this.workspace.signal);
    return locateRecords(blocks, rows, withText ? (text) => this.decode(text) : undefined);
  }

  private async *select(path: string, ...query: Parameters<typeof selectColumns>): AsyncGenerator<RowChunk> {
    const database = await this.workspace.database();
    // A chunk of long rows needs more. The first attempt then fails, and the repair learns how long they are.
    const memory = BUFFER_BYTES + CHUNK_ROWS * this.longestRecord;
    for await (const chunk of database.stream(selectColumns(...query), path, [this.delimiter], memory)) {
      chunk.columns.forEach(unguardFormulas);
      yield chunk;
    }
  }

  /** Text that is not UTF-8 is Windows-1252, which includes Latin-1. */
  private decode(text: string): string {
    if (!NOT_ASCII.test(text)) return text;
    const bytes = Buffer.from(text, 'latin1');
    if (isUtf8(bytes)) return bytes.toString();
    this.hasLegacyLines = true;
    return iconv().decode(bytes, 'windows-1252');
  }

  /** Every record with `width` cells, and one more that says what is wrong with it, if anything. */
  private async *repairedText({ width, fewestCells }: Extent): AsyncGenerator<string> {
    const { delimiter } = this;
    const scanner = new RecordScanner(this.name, delimiter);
    const repair = (record: TextRecord): string => {
      this.longestRecord = Math.max(this.longestRecord, record.text.length);
      if (!record.text.includes('"') && countOf(delimiter, record.text) === width - 1) return record.text + delimiter;
      const cells = scanner.cellsOf(record);
      let fault = '';
      if (record.hasOpenQuote) fault = 'a quote that is never closed';
      else if (cells.slice(width).some(isFilled)) fault = 'more cells than there are columns';
      else if (cells.length < fewestCells && cells.some(isFilled)) fault = 'too few cells';
      const kept = Array.from({ length: width }, (_, column) => cells[column] ?? '');
      return [...kept, fault].map((cell) => cell && `"${cell.replaceAll('"', '""')}"`).join(delimiter);
    };
    for await (const records of scanFile(this.file.path, scanner, this.workspace.signal)) {
      yield records.map((record) => `${this.decode(repair(record))}\n`).join('');
    }
  }
}

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

async function* withoutFirstRows(chunks: AsyncIterable<RowChunk>, count: number): AsyncGenerator<RowChunk> {
  let left = count;
  for await (const chunk of chunks) {
    if (left === 0) yield chunk;
    else if (left < chunk.size)
      yield { size: chunk.size - left, columns: chunk.columns.map((cells) => cells.from(left)) };
    left = Math.max(0, left - chunk.size);
  }
}
