import {
  appendFileSync,
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeTable } from '@convene/tables';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { CHECKINS, USERS } from './columns/kinds.ts';
import { Reading } from './tables/reading.ts';
import { CLEAN, file, folder, HEADER, objects, ROWS, read, refusal } from './testing/files.ts';

const FORMATS = {
  text: () => file(CLEAN),
  gzip: () => file(gzipSync(CLEAN)),
  'JSON Lines': () =>
    file(
      objects()
        .map((row) => `${JSON.stringify(row)}\n`)
        .join(''),
    ),
  async Parquet() {
    const path = join(folder, 'whole.parquet');
    await writeTable({ columns: HEADER.map((name) => ({ name, type: 'text' })), rows: ROWS }, path);
    return file(readFileSync(path));
  },
  xlsx: async () => file(await writeWorkbook([HEADER, ...ROWS]).toBuffer()),
};

const CHANGES = {
  'renamed over'(path) {
    copyFileSync(path, `${path}.new`);
    renameSync(`${path}.new`, path);
  },
  truncated: (path) => truncateSync(path, statSync(path).size >> 1),
  'appended to': (path) => appendFileSync(path, '\n'),
  'rewritten with its size and time put back'(path) {
    writeFileSync(path, readFileSync(path).reverse());
    utimesSync(path, 1000, 1000);
  },
  removed: (path) => rmSync(path),
};

describe.each(Object.keys(FORMATS))('a file of %s', (format) => {
  it.each(Object.keys(CHANGES))('stops the run if it is %s between its header and its rows', async (change) => {
    const path = await FORMATS[format]();
    utimesSync(path, 1000, 1000);
    const reading = Reading.run({}, {}, async (one) => {
      const table = await one.open(CHECKINS, path);
      CHANGES[change](path);
      await table.eachRow(() => {});
    });
    expect(await refusal(reading)).toMatch(/^file-\d+.csv changed while it was being read/);
  });
});

it('stops if a link leads to another file for the second table that it serves', async () => {
  const [link, first, second] = [join(folder, 'current.csv'), file('user\nann\n'), file('user\nbob\n')];
  symlinkSync(first, link);
  const reading = Reading.run({}, {}, async (one) => {
    await one.open(CHECKINS, link);
    rmSync(link);
    symlinkSync(second, link);
    await one.open(USERS, link);
  });
  expect(await refusal(reading)).toMatch(/^current.csv changed/);
});

it('writes no rejects from a file that is cut between two chunks of rows', async () => {
  const path = file(`user,venue\n${'ann,v1\n'.repeat(10_000)}`);
  const rejects = join(folder, 'rejects.csv');
  const onProgress = ({ done }) => done > 0 && truncateSync(path, 100);
  expect(await refusal(read(path, { rejects }, { onProgress }))).toMatch(/changed while/);
  expect(existsSync(rejects)).toBe(false);
});
