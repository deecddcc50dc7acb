import { resolve } from 'node:path';
import { InputError } from '@convene/core';
import type { TableSource } from '@convene/settings';
import { expandPattern, splitWorksheet } from '../files/patterns.ts';
import { openDelimited } from './delimiter.ts';
import { openJsonLines } from './json-lines.ts';
import { openParquet } from './parquet.ts';
import { decodeText, openPlainFile, startsWith } from './plain-file.ts';
import { sheetOfRows } from './rows.ts';
import { type Judge, QueryError, type Sheet } from './sheet.ts';
import type { Workspace } from './workspace.ts';

interface Wanted {
  /** The kind of table, which is also what rows in memory are called. */
  readonly table: string;
  readonly judge: Judge;
  readonly encoding?: string;
}

/** The format is told by the first bytes, so it does not depend on a name, which standard input lacks. */
async function openFile(given: string, { table, judge, encoding }: Wanted, workspace: Workspace): Promise<Sheet> {
  const { path, worksheet } = splitWorksheet(given);
  const file = await openPlainFile(path, workspace);
  if (startsWith(file, 'PAR1\x15')) return openParquet(file, workspace);
  if (startsWith(file, 'PK\x03\x04')) {
    const { openWorkbook } = await import('./workbook.ts');
    return openWorkbook(file, { judge, anyFitIsRival: table === 'pairs', named: worksheet });
  }
  if (startsWith(file, '\xd0\xcf\x11\xe0')) {
    throw new InputError(`${file.name} is an old or password-protected workbook. Save it as xlsx or CSV.`);
  }
  const text = await decodeText(file, encoding, workspace);
  const opening = text.start.toString('utf8', 0, 1024);
  if (/^\s*\[\s*\{/.test(opening)) {
    throw new InputError(`${file.name} is one JSON array. Write it as JSON Lines, with one object on each line.`);
  }
  const isJson = /^\s*\{\s*["}]/.test(opening) || (/\.(jsonl|ndjson)(\.gz)?$/i.test(path) && opening.includes('{'));
  return isJson ? openJsonLines(text, workspace) : openDelimited(text, judge, workspace);
}

export async function openSheets(source: TableSource, wanted: Wanted, workspace: Workspace): Promise<Sheet[]> {
  const items = typeof source === 'string' ? [source] : source;
  if (!items.every((item) => typeof item === 'string')) return [sheetOfRows(wanted.table, items)];
  const paths = items.flatMap(expandPattern);
  const sheets: Sheet[] = [];
  // A file that two globs match is read once.
  for (const path of new Map(paths.map((name) => [resolve(name), name])).values()) {
    // DuckDB starts while the file is unzipped. If it fails to, its first use says so.
    const opening = openFile(path, wanted, workspace);
    workspace.database().catch(() => undefined);
    sheets.push(await opening.catch((error) => explain(error, path)));
  }
  return sheets;
}

/** Turns DuckDB's complaint about a file into bad input. */
export function explain(error: unknown, name: string): never {
  if (!(error instanceof QueryError)) throw error;
  const cause = /^Out of Memory/.test(error.message)
    ? 'has rows too long for the memory limit'
    : 'is damaged or cut off';
  throw new InputError(`${name} ${cause} (${error.message}).`);
}
