import type { Table } from '@convene/core';
import { joinLines } from './lines.ts';

export function tableToJsonLines({ columns, rows }: Table): Iterable<string> {
  const keys = columns.map(({ name }) => `${JSON.stringify(name)}:`);
  return joinLines(rows, (row) => `{${keys.map((key, at) => key + JSON.stringify(row[at] ?? null)).join(',')}}`);
}
