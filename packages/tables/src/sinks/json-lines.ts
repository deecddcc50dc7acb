import { writeFile } from 'node:fs/promises';
import type { Table } from '@convene/core';
import { bytesAt } from '../files/bytes-at.ts';
import { joinLines } from './lines.ts';
import { fileSink } from './sink.ts';

function tableToJsonLines({ columns, rows }: Table): Iterable<string> {
  const keys = columns.map(({ name }) => `${JSON.stringify(name)}:`);
  return joinLines(rows, (row) => `{${keys.map((key, at) => key + JSON.stringify(row[at] ?? null)).join(',')}}`);
}

export const jsonLinesSink = fileSink({
  endings: ['.jsonl', '.ndjson'],
  fill: (table, draft, signal) => writeFile(draft, tableToJsonLines(table), { signal }),
  hasColumns(path, columns) {
    const keys = Object.keys(JSON.parse(bytesAt(path, 0).split('\n')[0]));
    return columns.every((name, at) => keys[at] === name);
  },
});
