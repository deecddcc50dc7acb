// Times reading one set of check-ins in each form that it may come in. Each read has a process of its own.
//
//   node bench/reading.js FOLDER [FORM ...]
//
// FOLDER has checkins.csv with the columns user,venue,time,lat,lon,category, and friends.csv.
import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { median } from './median.js';
import { bundle } from './support/load.js';

const RUNS = 3;
const [folder, ...wanted] = process.argv.slice(2);
const clean = join(folder, 'checkins.csv');

function copied(options, time = 'time') {
  return async (path) => {
    const instance = await DuckDBInstance.create();
    const sql = `COPY (SELECT * REPLACE (${time} AS time) FROM read_csv($1, all_varchar = true)) TO $2 (${options})`;
    await (await instance.connect()).run(sql, [clean, path]);
    instance.closeSync();
  };
}

const FORMS = {
  clean: (path) => copyFileSync(clean, path),
  gzip: copied('FORMAT csv, COMPRESSION gzip'),
  parquet: copied('FORMAT parquet'),
  jsonl: copied('FORMAT json'),
  epochs: copied('FORMAT csv', 'epoch_ms(time::TIMESTAMPTZ)'),
  'day-first': copied('FORMAT csv', `strftime(time[:19]::TIMESTAMP, '%d/%m/%Y %H:%M')`),
  json: copied('FORMAT json, ARRAY true'),
  quoted: copied('FORMAT csv, FORCE_QUOTE *'),
  'broken-last-row': (path) => {
    copyFileSync(clean, path);
    appendFileSync(path, 'ann,"never closed');
  },
};

const reader = await bundle('@convene/ingest');
const MEASURE = `const { readInput } = await import(process.argv[1]);
  const [started, before] = [performance.now(), process.cpuUsage()];
  await readInput({ checkins: process.argv[2], friends: process.argv[3], maxBad: 1, where: [] });
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([(performance.now() - started) / 1e3, (user + system) / 1e6, process.resourceUsage().maxRSS / 1024]));`;

const scratch = mkdtempSync(join(tmpdir(), 'convene-bench-'));
try {
  console.log('| form | seconds | processor seconds | peak MiB |\n| --- | --- | --- | --- |');
  for (const form of wanted.length > 0 ? wanted : Object.keys(FORMS)) {
    const path = join(scratch, form);
    await FORMS[form](path);
    const args = ['--input-type=module', '-e', MEASURE, reader, path, join(folder, 'friends.csv')];
    const runs = Array.from({ length: RUNS }, () => JSON.parse(execFileSync(process.execPath, args)));
    const [wall, processor, peak] = [0, 1, 2].map((at) => median(runs.map((run) => run[at])));
    console.log(`| ${form} | ${wall.toFixed(2)} | ${processor.toFixed(2)} | ${peak.toFixed(0)} |`);
    rmSync(path);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
