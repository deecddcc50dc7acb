import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN } from '../../test/support/paths.js';

export const CONVENE = [process.execPath, BIN];

/** Grown inputs are kept here between runs, as a million users take minutes to write. */
export const WORK = process.env.CONVENE_BENCH_FOLDER ?? join(tmpdir(), 'convene-bench');
mkdirSync(WORK, { recursive: true });

export function sharedPath(...names) {
  if (process.env.CONVENE_SHARED) return join(process.env.CONVENE_SHARED, ...names);
  console.log('Skipped: set CONVENE_SHARED to the folder of real data and independent tools.');
  process.exit();
}

/** The check-ins and any friends of a city, or of a network of `users` grown from it, on one map if `isVast`. */
export function inputOf(city, users, isVast = false) {
  const folder = users ? join(WORK, `${city}-${users}${isVast ? '-vast' : ''}`) : sharedPath('data', city);
  if (!existsSync(folder)) {
    execFileSync(process.execPath, [
      sharedPath('tools/grow.mjs'),
      sharedPath('data', city),
      String(users),
      `${folder}.part`,
      ...(isVast ? ['1', String(users)] : []),
    ]);
    renameSync(`${folder}.part`, folder);
  }
  const [checkins, friends] = ['checkins.csv', 'friends.csv'].map((name) => {
    const file = readdirSync(folder).find((entry) => entry.startsWith(name));
    return file && join(folder, file);
  });
  return {
    checkins,
    friends,
    files: [checkins, friends].filter(Boolean),
    args: [checkins, ...(friends ? ['--friends', friends] : [])],
  };
}

/** Times a whole process with GNU time (Debian's package `time`). Memory is that of its largest process. */
export function timeProcess(command) {
  const report = join(WORK, `time-${process.pid}.txt`);
  const started = performance.now();
  const { status, stderr, error } = spawnSync('time', ['-o', report, '-f', '%U %S %M', ...command.map(String)], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error ?? stderr}`);
  const [user, system, kilobytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { seconds, processorSeconds: user + system, mib: kilobytes / 1024 };
}

/** The summary of a run of `group`, with the `seconds` of its whole process, and its own under `stages`. */
export function runGroup(args, out = join(WORK, 'groups.csv')) {
  const path = join(WORK, 'summary.json');
  const { seconds } = timeProcess([...CONVENE, 'group', ...args, '--out', out, '--summary', path]);
  const summary = JSON.parse(readFileSync(path, 'utf8'));
  return { ...summary, stages: summary.seconds, seconds };
}

export function workFile(name, lines) {
  writeFileSync(join(WORK, name), lines.join('\n'));
  return join(WORK, name);
}

export const rounded = (value, digits) => Number(value.toFixed(digits));
