import { setImmediate } from 'node:timers/promises';
import type { Table } from '@convene/core';
import { tableToCsv } from './csv.ts';
import { formatOf } from './format.ts';
import { tableToJsonLines } from './json-lines.ts';
import { replaceWhole, writeFileWhole } from './whole-file.ts';

async function print(pieces: Iterable<string>, signal?: AbortSignal): Promise<void> {
  // A failed write reaches its callback, but the stream also emits it, which with no listener ends the process.
  const ignore = (): void => {};
  process.stdout.on('error', ignore);
  for (const piece of pieces) {
    signal?.throwIfAborted();
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(piece, done),
    );
    // The reader, such as `head`, has all that it wants.
    if (error?.code === 'EPIPE') return;
    if (error) throw error;
    // Writes to a file or a terminal never wait, so Ctrl-C would not be seen without this.
    await setImmediate();
  }
  process.stdout.off('error', ignore);
}

/** Writes CSV, JSON Lines or Parquet by the path's ending, whole or not at all. Without a path, prints CSV. */
export async function writeTable(table: Table, path: string | undefined, signal?: AbortSignal): Promise<void> {
  if (path === undefined) return print(tableToCsv(table), signal);
  const format = formatOf(path);
  if (format === 'csv') return writeFileWhole(path, tableToCsv(table), signal);
  if (format === 'jsonl') return writeFileWhole(path, tableToJsonLines(table), signal);
  const { writeParquet } = await import('./parquet.ts');
  return replaceWhole(path, (draft) => writeParquet(table, draft, signal), signal);
}
