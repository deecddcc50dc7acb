import type { Control, RowCounts } from '@convene/core';
import { type InputSettings, inputOptions, type TableSource } from '@convene/settings';
import type { Sheet } from '@convene/tables';
import { checkWritable, openSheets, Workspace, writeTable } from '@convene/tables';
import { CHECKINS, OWN_CHECKINS, type TableKind } from '../columns/kinds.ts';
import { findLayout, fitOf, type Layout } from '../columns/layout.ts';
import { statedColumns } from '../columns/stated.ts';
import { InputTable } from './input-table.ts';
import { Ledger, type Rejected } from './ledger.ts';
import { usersOfFiles } from './user-from.ts';

export type ReadControl = Control & { readonly threads?: number };

/** Below that of any sheet with the kind's own columns. */
const OTHER_FIT = 0.8;

const REJECT_COLUMNS = [
  { name: 'file', type: 'text' },
  { name: 'line', type: 'integer' },
  { name: 'cause', type: 'text' },
  { name: 'row', type: 'text' },
] as const;

export function describeCauses({ causes }: RowCounts): string[] {
  return causes.map(
    ({ cause, rows, where }) => `${rows} with ${cause} (${where.join(', ')}${rows > where.length ? ', …' : ''})`,
  );
}

/** One reading of the input: the tables that it opened, and what it has to tell the user. */
export class Reading {
  readonly tables: InputTable<string>[] = [];
  readonly notes: string[] = [];
  readonly workspace: Workspace;

  private constructor(
    readonly settings: Partial<InputSettings>,
    readonly control: ReadControl,
  ) {
    this.workspace = new Workspace(control.signal, control.threads !== 1);
  }

  /** Runs `read`, fails if a file changed meanwhile, and then closes DuckDB and removes any temporary copy. */
  static async run<Result>(
    settings: Partial<InputSettings>,
    control: ReadControl,
    read: (reading: Reading) => Promise<Result>,
  ): Promise<Result> {
    const reading = new Reading(settings, control);
    try {
      control.signal?.throwIfAborted();
      await checkWritable(settings.rejects, 'table');
      // A change is the cause of whatever else went wrong, so its error takes the place of any other.
      return await read(reading).finally(() => reading.workspace.versions.refuseChanged());
    } catch (error) {
      control.signal?.throwIfAborted();
      throw error;
    } finally {
      await reading.workspace.close();
    }
  }

  /** `key` names the table in the report. `otherLayout` is tried on a sheet that does not have the kind's columns. */
  async open<Role extends string>(
    kind: TableKind<Role>,
    source: TableSource,
    key = kind.name,
    otherLayout?: (sheet: Pick<Sheet, 'head' | 'hasNames'>) => Layout | undefined,
  ): Promise<InputTable<Role>> {
    const { columns, encoding, rejects } = this.settings;
    const userFrom = kind.name === CHECKINS.name ? this.settings.userFrom : undefined;
    const sought = userFrom === undefined ? kind : OWN_CHECKINS;
    const stated = statedColumns(sought, columns);
    const otherOf = (sheet: Pick<Sheet, 'head' | 'hasNames'>): Layout | undefined =>
      otherLayout && stated.every(({ isHint }) => isHint) && fitOf(sheet, sought, stated) < 1
        ? otherLayout(sheet)
        : undefined;
    const judge = (sheet: Pick<Sheet, 'head' | 'hasNames'>): number =>
      otherOf(sheet) ? OTHER_FIT : fitOf(sheet, sought, stated);
    const sheets = await openSheets(source, { table: kind.name, judge, encoding }, this.workspace);
    const isInMemory = sheets.some((sheet) => sheet.describe().format === 'rows');
    const users =
      userFrom === undefined
        ? []
        : usersOfFiles(
            sheets.map(({ name }) => name),
            userFrom,
            isInMemory,
          );
    const files = sheets.flatMap((sheet, at) => {
      const layout = otherOf(sheet) ?? findLayout(sheet, sought, stated, this.notes);
      if (!layout) this.notes.push(`${sheet.name} is empty.`);
      const titles = layout?.header ? sheet.head.slice(0, layout.rowsAbove).filter((row) => row.some(Boolean)) : [];
      if (titles.length > 0) this.notes.push(`Rows skipped above the header of ${sheet.name}: ${titles.length}.`);
      const { captions } = sheet.describe();
      if (captions) this.notes.push(`Rows merged across ${sheet.name}, and skipped as captions: ${captions}.`);
      return layout ? [{ sheet, layout, user: users[at] }] : [];
    });
    const table = new InputTable(key, kind, files, new Ledger(rejects !== undefined), this.control.signal);
    this.tables.push(table);
    return table;
  }

  /** Counts the rows of each table, and writes `--rejects`. */
  async account(): Promise<Record<string, RowCounts>> {
    const { rejects } = this.settings;
    const byTable: Record<string, RowCounts> = {};
    let rejected: Rejected[] = [];
    for (const table of this.tables) {
      const closed = await table.ledger.close();
      // Each earlier run is a table of its own, with no row set aside.
      const earlier = byTable[table.key]?.read ?? 0;
      byTable[table.key] = { ...closed.counts, read: closed.counts.read + earlier, used: closed.counts.used + earlier };
      rejected = rejected.concat(closed.rejected);
      if (table.ledger.totals > 0) this.notes.push(`Lines of totals skipped in ${table.name}: ${table.ledger.totals}.`);
      if (!table.files.some(({ sheet }) => sheet.describe().encoding === 'Windows-1252')) continue;
      this.notes.push(`${table.name} is not UTF-8, and was read as Windows-1252. If that is wrong, give --encoding.`);
    }
    if (rejects !== undefined) {
      this.workspace.versions.refuseChanged();
      const rows = rejected.map(({ file, line, cause, text = '' }) => [file, line, cause, text]);
      await writeTable({ columns: REJECT_COLUMNS, rows }, rejects, this.control.signal);
    }
    return byTable;
  }

  /** Why the run must stop, if a table has too many bad rows. */
  refusal(byTable: Readonly<Record<string, RowCounts>>): string | undefined {
    const { rejects = '--rejects FILE', maxBad = inputOptions.maxBad.parse(undefined) } = this.settings;
    const table = this.tables.find(({ key }) => 100 * byTable[key].setAside > maxBad * byTable[key].read);
    if (!table) return undefined;
    const counts = byTable[table.key];
    return (
      `${table.name}: ${counts.setAside} of ${counts.read} rows are bad, more than the ${maxBad}% that --max-bad ` +
      `allows: ${describeCauses(counts).join('; ')}. ${rejects} lists them all.`
    );
  }
}
