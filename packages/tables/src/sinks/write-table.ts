import { setImmediate } from 'node:timers/promises';
import type { Table } from '@convene/core';
import { checkFolderOf, refuseFolder } from '../files/whole-file.ts';
import { tableToCsv } from './csv.ts';
import { sinkFor } from './sinks.ts';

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

/** Fails now if writing would fail after a long run. With `kind` 'table', the target must name a format. */
export async function checkWritable(target: string | undefined, kind?: 'table'): Promise<void> {
  if (target === undefined) return;
  await refuseFolder(target);
  await (kind === 'table' ? sinkFor(target).check(target) : checkFolderOf(target));
}

/** Writes the format that the target names, whole or not at all. Without a target, prints CSV. */
export async function writeTable(table: Table, target: string | undefined, signal?: AbortSignal): Promise<void> {
  return target === undefined ? print(tableToCsv(table), signal) : sinkFor(target).write(table, target, signal);
}
