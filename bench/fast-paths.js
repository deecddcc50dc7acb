// Times each hand-written fast path of the reader against the library that could stand in its place.
//
//   node bench/fast-paths.js FOLDER
//
// FOLDER has checkins.csv with the columns user,venue,time,lat,lon,category. Its first rows are used.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { parse } from 'csv-parse/sync';
import { DateTime } from 'luxon';
import { load } from './support/load.js';

const ROWS = 200_000;
const path = join(process.argv[2], 'checkins.csv');
const { Cells, Database, chunksIn, readIsoStamp, recordsIn, splitRecords } = await load(
  './packages/tables/src/cells.ts',
  './packages/tables/src/duckdb/database.ts',
  './packages/tables/src/sources/records.ts',
  './packages/tables/src/sources/span-chunks.ts',
  './packages/ingest/src/time/iso.ts',
);
const lines = readFileSync(path, 'latin1')
  .split('\n', ROWS + 1)
  .slice(1);
const text = lines.join('\n');
const times = lines.map((line) => line.split(',')[2]);
const timeCells = Cells.of(times);
const sql = `FROM read_csv($1, header = true, auto_detect = false, parallel = false,
  columns = {a: 'VARCHAR', b: 'VARCHAR', c: 'VARCHAR', d: 'VARCHAR', e: 'VARCHAR', f: 'VARCHAR'}) LIMIT ${ROWS}`;
const database = await Database.open(false);
const connection = await (await DuckDBInstance.create(':memory:', { threads: '1' })).connect();

async function microseconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / lines.length).toFixed(2);
}

const JOBS = {
  "regular rows of text, against DuckDB's reader": [
    () => {
      for (const _ of chunksIn(Buffer.from(text, 'latin1'), ',', [0, 1, 2, 3, 4, 5], { firstRow: 0, width: 6 }));
    },
    async () => {
      for await (const _ of database.stream(sql, path));
    },
  ],
  "DuckDB's rows, against its own getColumns": [
    async () => {
      for await (const _ of database.stream(sql, path));
    },
    async () => (await connection.runAndReadAll(sql, [path])).getColumns(),
  ],
  'ISO times, against Luxon': [
    () => times.map((_, row) => readIsoStamp(timeCells, row, {})),
    () => times.map((time) => DateTime.fromISO(time, { setZone: true })),
  ],
  'records and their lines, against csv-parse': [
    () => splitRecords([...recordsIn(text, ',')], ','),
    () => parse(text, { info: true, relax_quotes: true, relax_column_count: true }),
  ],
};
console.log('| microseconds for each row | ours | the library |\n| --- | --- | --- |');
for (const [name, [ours, theirs]] of Object.entries(JOBS)) {
  console.log(`| ${name} | ${await microseconds(ours)} | ${await microseconds(theirs)} |`);
}
