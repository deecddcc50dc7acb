import { MAX_COLUMNS } from '../limits.ts';

/** The keys that lead to a value within an object. Its column has a name such as `venue.id`. */
export type Field = readonly string[];

type Keys = Map<string, Keys>;

/** Rows in memory may refer to each other. */
const MAX_DEPTH = 5;

/** An object that can write itself as text, such as a date or a database's id, is one value. */
const isPlain = (value: unknown): value is object =>
  value instanceof Object && value.toString === Object.prototype.toString;

/** The innermost fields of some objects. One that is null in some rows and an object in others is the object. */
export function fieldsOf(rows: readonly unknown[]): Field[] {
  const add = (value: object, keys: Keys, depth: number): void => {
    for (const key in value) {
      if (!keys.has(key) && keys.size <= MAX_COLUMNS) keys.set(key, new Map());
      const inner = (value as Record<string, unknown>)[key];
      if (depth < MAX_DEPTH && isPlain(inner)) add(inner, keys.get(key) ?? new Map(), depth + 1);
    }
  };
  const all: Keys = new Map();
  for (const row of rows) if (typeof row === 'object' && row !== null && !Array.isArray(row)) add(row, all, 1);
  const leavesOf = (keys: Keys): Field[] =>
    [...keys].flatMap(([key, inner]) => (inner.size === 0 ? [[key]] : leavesOf(inner).map((field) => [key, ...field])));
  return leavesOf(all);
}

export function valueAt(value: unknown, field: Field): unknown {
  return field.reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], value);
}
