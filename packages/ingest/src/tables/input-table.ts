import { InputError } from '@convene/core';
import type { RowChunk } from '@convene/tables';
import { BLANK_CELLS, type Cells, explain } from '@convene/tables';
import type { TableKind } from '../columns/kinds.ts';
import { otherColumns } from '../columns/layout.ts';
import { MAX_CELL_BYTES } from '../limits.ts';
import type { Ledger } from './ledger.ts';
import { EMPTY, type Rows, SOUND, type TableFile } from './rows.ts';

/** Every input table is read through this: its files in turn, less empty rows, with an account of the bad ones. */
export class InputTable<Role extends string> {
  constructor(
    /** Its name in the report. */
    readonly key: string,
    readonly kind: TableKind<Role>,
    readonly files: readonly TableFile[],
    readonly ledger: Ledger,
    private readonly signal?: AbortSignal,
  ) {}

  get name(): string {
    const [first, ...more] = this.files;
    return (first?.sheet.name ?? this.kind.name) + (more.length > 0 ? ` and ${more.length} more` : '');
  }

  has(role: Role): boolean {
    return this.files.some(({ layout }) => layout.positions.has(role));
  }

  /** A look ahead passes a ledger of its own, so that no row is counted twice. */
  async *rows(ledger = this.ledger): AsyncGenerator<Rows<Role>> {
    for (const file of this.files) {
      const { positions, header = [] } = file.layout;
      const withRole = [...positions.values()];
      const others = this.kind.keepsOthers ? otherColumns(file.layout) : [];
      const columns = [...withRole, ...others.map(({ column }) => column)];
      let { firstRow } = file.layout;
      try {
        for await (const chunk of file.sheet.chunks(columns, file.layout)) {
          this.signal?.throwIfAborted();
          const cells = {} as Record<Role, Cells>;
          for (const role of Object.keys(this.kind.roles)) cells[role as Role] = BLANK_CELLS;
          for (const [at, role] of [...positions.keys()].entries()) cells[role as Role] = chunk.columns[at];
          const named = new Map(others.map(({ name }, at) => [name, chunk.columns[withRole.length + at]]));
          const rows = { size: chunk.size, cells, others: named, state: new Uint8Array(chunk.size), file, firstRow };
          screen(rows, chunk, file.sheet.hasNames ? [] : columns.map((column) => header[column]), ledger);
          firstRow += chunk.size;
          yield rows;
        }
      } catch (error) {
        this.signal?.throwIfAborted();
        explain(error, file.sheet.name);
      }
    }
  }

  /** Calls `visit` for each sound row. For tables that are small beside the check-ins. */
  async eachRow(visit: (rows: Rows<Role>, row: number) => void): Promise<void> {
    for await (const rows of this.rows()) {
      try {
        for (let row = 0; row < rows.size; row++) if (rows.state[row] === SOUND) visit(rows, row);
      } catch (error) {
        throw error instanceof RowError ? await this.errorAt(rows, error.row, error.message) : error;
      }
    }
  }

  async errorAt({ file, firstRow }: Rows<Role>, row: number, message: string): Promise<InputError> {
    const [{ line }] = await file.sheet.locate([firstRow + row]);
    return new InputError(`${file.sheet.name}:${line}: ${message}`);
  }
}

/** Thrown within `eachRow` for a row that stops the run. The table adds its file and line. */
export class RowError extends Error {
  constructor(
    readonly row: number,
    message: string,
  ) {
    super(message);
  }
}

/** Marks the rows that no reader need look at. */
function screen(
  rows: Rows<string>,
  { columns, faults }: RowChunk,
  header: (string | undefined)[],
  ledger: Ledger,
): void {
  const { size, state } = rows;
  const [first] = columns;
  const headerLength = Buffer.byteLength(header[0] ?? '');
  const headerByte = Buffer.from(header[0] ?? '')[0];
  let emptyCount = 0;
  for (let row = 0; row < size; row++) {
    if (faults && !faults.isBlank(row)) ledger.setAside(rows, row, faults.text(row));
    else if (first.isBlank(row)) {
      if (columns.every((cells) => cells.isBlank(row))) state[row] = EMPTY;
    } else if (first.length(row) === headerLength && first.bytes[first.start[row]] === headerByte) {
      // Files that were joined end to end repeat their header.
      if (columns.every((cells, at) => cells.text(row) === header[at])) state[row] = EMPTY;
    }
    if (state[row] === EMPTY) emptyCount++;
  }
  for (const { start, end } of columns.slice(0, rows.file.layout.positions.size)) {
    for (let row = 0; row < size; row++) {
      if (end[row] - start[row] <= MAX_CELL_BYTES) continue;
      if (state[row] === SOUND) ledger.setAside(rows, row, `a cell longer than ${MAX_CELL_BYTES} bytes`);
      end[row] = start[row];
    }
  }
  ledger.read += size - emptyCount;
}
