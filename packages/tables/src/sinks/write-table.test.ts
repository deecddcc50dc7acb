import {
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { checkWritable, tableToCsv, writeFileWhole, writeTable } from '../index.ts';

const columns = [
  { name: 'user', type: 'text' },
  { name: 'rank', type: 'integer' },
  { name: 'score', type: 'number' },
];
const rows = [
  ['=1+1', 1, -0.5],
  ['007', null, Number.NaN],
];

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'convene-test-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('CSV', () => {
  it.each([
    ['=SUM(A1)', "'=SUM(A1)"],
    ['@ann', "'@ann"],
    ['-2+3', "'-2+3"],
    ["'=already", "''=already"],
    ['-12.5', '-12.5'],
    ["'tis", "'tis"],
    ['a;=1', '"a;=1"'],
    ['say "hi",\nthen go', '"say ""hi"",\nthen go"'],
  ])('writes %j as %j', (cell, written) => {
    expect([...tableToCsv({ columns: [columns[0]], rows: [[cell]] })].join('')).toBe(`user\n${written}\n`);
  });
});

describe('a table', () => {
  it('is CSV or JSON Lines by its ending, and guards formulas only in CSV', async () => {
    await writeTable({ columns, rows }, join(folder, 'a.CSV'));
    await writeTable({ columns, rows }, join(folder, 'a.jsonl'));
    expect(readFileSync(join(folder, 'a.CSV'), 'utf8')).toBe("user,rank,score\n'=1+1,1,-0.5\n007,,\n");
    expect(readFileSync(join(folder, 'a.jsonl'), 'utf8')).toBe(
      '{"user":"=1+1","rank":1,"score":-0.5}\n{"user":"007","rank":null,"score":null}\n',
    );
  });

  it('is typed in Parquet, with the same bytes each time', async () => {
    const paths = ["it's.parquet", 'b.parquet'].map((name) => join(folder, name));
    for (const path of paths) await writeTable({ columns, rows }, path);
    const connection = await (await DuckDBInstance.create()).connect();
    expect((await connection.runAndReadAll('FROM read_parquet($1)', [paths[0]])).getRows()).toEqual([
      ['=1+1', 1n, -0.5],
      ['007', null, null],
    ]);
    expect(readFileSync(paths[0])).toEqual(readFileSync(paths[1]));
  });

  it.each(['csv', 'jsonl', 'parquet'])(
    'in %s leaves the old file alone when it is aborted or fails',
    async (ending) => {
      const path = join(folder, `out.${ending}`);
      writeFileSync(path, 'old');
      function* rowsUntil(stop) {
        for (let rank = 0; rank < 50_000; rank++) {
          if (rank === 20_000) stop();
          yield ['ann', rank, 1];
        }
      }
      const controller = new AbortController();
      const aborted = writeTable({ columns, rows: rowsUntil(() => controller.abort()) }, path, controller.signal);
      await expect(aborted).rejects.toThrow(/abort/);
      const failing = rowsUntil(() => {
        throw new Error('broken');
      });
      await expect(writeTable({ columns, rows: failing }, path)).rejects.toThrow('broken');
      expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([[`out.${ending}`], 'old']);
    },
  );
});

describe('a whole file', () => {
  it('keeps the permissions of the one that it replaces, and a link to it', async () => {
    const [path, link] = [join(folder, 'private.json'), join(folder, 'link.json')];
    writeFileSync(path, 'old', { mode: 0o640 });
    symlinkSync(path, link);
    await writeFileWhole(link, 'new');
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o640]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  it('is checked before a long run, without being made', async () => {
    const refused = (message) => ({ name: 'InputError', message: expect.stringMatching(message) });
    await expect(checkWritable(join(folder, 'a.xlsx'), 'table')).rejects.toMatchObject(refused(/must end in .csv/));
    await expect(checkWritable(join(folder, 'no/a.csv'))).rejects.toMatchObject(refused(/does not exist/));
    await expect(checkWritable(folder)).rejects.toMatchObject(refused(/is a folder/));
    await checkWritable(join(folder, 'a.txt'));
    expect(existsSync(join(folder, 'a.txt'))).toBe(false);
  });
});
