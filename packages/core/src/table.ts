export type Cell = string | number | null;

/** A result, ready for any output format. `rows` may be a generator, so that a large result is never held twice. */
export interface Table {
  readonly columns: readonly { readonly name: string; readonly type: 'text' | 'integer' | 'number' }[];
  readonly rows: Iterable<readonly Cell[]>;
}

/** A table's rows as objects, keyed by column name. */
export function toRows({ columns, rows }: Table): Record<string, Cell>[] {
  return Array.from(rows, (row) => Object.fromEntries(columns.map(({ name }, column) => [name, row[column]])));
}
