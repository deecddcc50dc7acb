export type Cell = string | number | null;

/** A result, ready for any output format. `rows` may be a generator, so that a large result is never held twice. */
export interface Table {
  readonly columns: readonly { readonly name: string; readonly type: 'text' | 'integer' | 'number' }[];
  readonly rows: Iterable<readonly Cell[]>;
}
