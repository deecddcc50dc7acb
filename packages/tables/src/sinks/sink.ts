import { extname } from 'node:path';
import type { Table } from '@convene/core';
import { checkFolderOf, replaceWhole } from '../files/whole-file.ts';

/** One format that rows can be written to. A target is what the user gave, such as the name of a file. */
export interface Sink {
  /** The usual ending, if it writes files. */
  readonly ending?: string;
  isMine(target: string): boolean;
  /** Fails now if writing would fail after a long run. */
  check(target: string): Promise<void>;
  /** Writes the table whole, or leaves what was there. */
  write(table: Table, target: string, signal?: AbortSignal): Promise<void>;
  /** Whether an existing file has this format, and starts with these columns, whose names are plain words. */
  hasColumns?(path: string, columns: readonly string[]): boolean;
}

interface FileFormat extends Pick<Sink, 'hasColumns'> {
  readonly endings: readonly string[];
  fill(table: Table, draft: string, signal?: AbortSignal): Promise<void>;
}

export function fileSink({ endings, fill, hasColumns }: FileFormat): Sink {
  return {
    ending: endings[0],
    isMine: (path) => endings.includes(extname(path).toLowerCase()),
    check: checkFolderOf,
    write: (table, path, signal) => replaceWhole(path, (draft) => fill(table, draft, signal), signal),
    hasColumns,
  };
}
