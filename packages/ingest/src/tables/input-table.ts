import { InputError } from '@convene/core';
import { BLANK_CELLS, Cells, explain } from '@convene/tables';
import { type TableKind, USERS } from '../columns/kinds.ts';
import { otherColumns } from '../columns/layout.ts';
import { firstItemOf, hasMarker, withoutMarkers } from '../columns/list-markers.ts';
import type { Ledger } from './ledger.ts';
import { type Rows, SOUND, type TableFile } from './rows.ts';
import { screen } from './screen.ts';

/** The ids of some rows, where they are not just the cells of one column. */
function idsOf(
  { user, surname }: Readonly<Record<string, Cells>>,
  { user: owner, layout }: TableFile,
  size: number,
): Cells {
  if (owner !== undefined) return Cells.of(new Array(size).fill(owner));
  if (!layout.positions.has('surname')) return user;
  return Cells.of(Array.from({ length: size }, (_, row) => `${user.text(row)} ${surname.text(row)}`));
}

/** Under a header of several columns, `1. FC Köln` is a name. */
function isTypedList({ sheet, layout: { header = [], firstRow } }: TableFile): boolean {
  return !sheet.hasNames && header.filter(Boolean).length <= 1 && firstItemOf(sheet.head.slice(firstRow)) >= 0;
}

/** Among bullets, a line with none may be a heading or a remark. The layout has settled what the first is. */
function setAsideUnmarked(rows: Rows<string>, items: Cells, ledger: Ledger): void {
  for (let row = Number(rows.firstRow === rows.file.layout.firstRow); row < rows.size; row++) {
    if (rows.state[row] === SOUND && !hasMarker(items.text(row))) ledger.setAside(rows, row, 'no bullet or number');
  }
}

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

  get rowEstimate(): number {
    return this.files.reduce((rows, { sheet }) => rows + sheet.rowEstimate, 0);
  }

  has(role: Role): boolean {
    return this.files.some(({ layout }) => layout.positions.has(role));
  }

  /** A look ahead passes a ledger of its own, so that no row is counted twice. */
  async *rows(ledger = this.ledger): AsyncGenerator<Rows<Role>> {
    for (const file of this.files) {
      const { positions } = file.layout;
      const withRole = [...positions.values()];
      const others = this.kind.keepsOthers ? otherColumns(file.layout) : [];
      const columns = [...withRole, ...others.map(({ column }) => column)];
      const marked = 'user' in this.kind.roles && isTypedList(file) ? columns.indexOf(0) : -1;
      let { firstRow } = file.layout;
      try {
        for await (const written of file.sheet.chunks(columns, file.layout)) {
          this.signal?.throwIfAborted();
          const items = written.columns[marked];
          const chunk = items ? { ...written, columns: written.columns.with(marked, withoutMarkers(items)) } : written;
          const cells = {} as Record<Role, Cells>;
          for (const role of Object.keys(this.kind.roles)) cells[role as Role] = BLANK_CELLS;
          for (const [at, role] of [...positions.keys()].entries()) cells[role as Role] = chunk.columns[at];
          const named = new Map(others.map(({ name }, at) => [name, chunk.columns[withRole.length + at]]));
          const rows = { size: chunk.size, cells, others: named, state: new Uint8Array(chunk.size), file, firstRow };
          screen(rows, chunk, columns, ledger);
          if (items && this.kind.name === USERS.name) setAsideUnmarked(rows, items, ledger);
          Object.assign(cells, { user: idsOf(cells, file, chunk.size) });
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
  async eachRow(visit: (rows: Rows<Role>, row: number) => void, ledger = this.ledger): Promise<void> {
    for await (const rows of this.rows(ledger)) {
      try {
        for (let row = 0; row < rows.size; row++) if (rows.state[row] === SOUND) visit(rows, row);
      } catch (error) {
        throw error instanceof RowError ? await this.errorAt(rows, error.row, error.message) : error;
      }
    }
  }

  async errorAt(
    { file, firstRow }: Pick<Rows<Role>, 'file' | 'firstRow'>,
    row: number,
    message: string,
  ): Promise<InputError> {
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
