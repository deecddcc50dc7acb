import type { Cells, Sheet } from '@convene/tables';
import type { Layout } from '../columns/layout.ts';

/** One of the files of a table. */
export interface TableFile {
  readonly sheet: Sheet;
  /** A roster's changes once its rows show that its ids are shared. */
  layout: Layout;
  /** Whose rows they all are, by `--user-from`. */
  readonly user?: string;
}

/** A row to interpret. */
export const SOUND = 0;
/** An empty row, a repeated header or a line of totals, which is not counted. */
export const EMPTY = 1;
/** A row that is already set aside. */
export const FAULTY = 2;

/** A chunk of a table's rows, by role. */
export interface Rows<Role extends string> {
  readonly size: number;
  /** Blank for a role that the file lacks. */
  readonly cells: Readonly<Record<Role, Cells>>;
  /** The columns with no role, by header, if the kind of table keeps them. */
  readonly others: ReadonlyMap<string, Cells>;
  readonly state: Uint8Array;
  readonly file: TableFile;
  /** The sheet's number for the first of these rows. */
  readonly firstRow: number;
}
