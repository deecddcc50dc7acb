import { resolve } from 'node:path';
import { InputError } from '@convene/core';
import type { TableSource } from '@convene/settings';
import { expandPattern, splitPart } from '../files/patterns.ts';
import type { Workspace } from '../files/workspace.ts';
import { QueryError, type Sheet } from '../sheet.ts';
import { sheetOfRows } from './rows.ts';
import { Input, type Wanted } from './source.ts';
import { SOURCES } from './sources.ts';

async function openInput(input: Input): Promise<Sheet> {
  for (const source of SOURCES) {
    if (!(await source.isMine(input))) continue;
    const sheet = await source.open(input);
    const { worksheet, list } = sheet.describe();
    if (splitPart(input.name).part === undefined || (worksheet ?? list) !== undefined) return sheet;
  }
  throw new InputError(`${input.name}: there is no such file.`);
}

export async function openSheets(source: TableSource, wanted: Wanted, workspace: Workspace): Promise<Sheet[]> {
  const items = typeof source === 'string' ? [source] : source;
  if (!items.every((item) => typeof item === 'string')) return [sheetOfRows(wanted.table, items)];
  const paths = items.flatMap(expandPattern);
  const sheets: Sheet[] = [];
  // A file that two globs match is read once.
  for (const path of new Map(paths.map((name) => [resolve(name), name])).values()) {
    sheets.push(await openInput(new Input(path, wanted, workspace)).catch((error) => explain(error, path)));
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
