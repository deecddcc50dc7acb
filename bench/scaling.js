// Runs a job on a real cluster, says who spent its time and memory, and replays its tasks for more workers. Linux only.
//   CONVENE_SHARED=DIR node bench/scaling.js [--users 1000000] [--vast] [--read-from] [--maxmemory 64mb]
//     --data DIR   a folder with checkins.csv and friends.csv, in place of --users
//     --check      also runs embedded, and with a worker of one thread, to compare
import { createHash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { CONVENE, inputOf, rounded, timeProcess, WORK } from './support/processes.js';
import { recordRun } from './support/record-run.js';
import { replay } from './support/replay.js';

const THREADS_PER_WORKER = 2;
const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const { values: options } = parseArgs({
  options: { users: text, data: text, maxmemory: text, vast: flag, 'read-from': flag, check: flag },
});
const { checkins, friends } = options.data
  ? { checkins: resolve(options.data, 'checkins.csv'), friends: resolve(options.data, 'friends.csv') }
  : inputOf('foursquare-nyc', Number(options.users ?? 1e6), options.vast);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const tidy = (row, digits) =>
  Object.fromEntries(Object.entries(row).map(([key, value]) => [key, rounded(value, digits)]));

async function record(threads) {
  // So that no run waits for the disk, if memory can hold the file.
  if (statSync(checkins).size < totalmem() / 2) await finished(createReadStream(checkins).resume());
  const workerArgs = ['--threads', threads, ...(options['read-from'] ? ['--read-from', dirname(checkins)] : [])];
  return recordRun({ checkins, friends }, { workerArgs, redis: options.maxmemory && { maxmemory: options.maxmemory } });
}

const run = await record(THREADS_PER_WORKER);
const all = sum(Object.values(run.processorSeconds));
const longest = Math.max(...run.batches.flatMap(({ seconds }) => seconds));
const percent = (seconds) => `${((100 * seconds) / all).toFixed(1)}%`;
const rowOf = ({ name, seconds, ...spent }) => [
  name,
  tidy({ tasks: seconds.length, longest: Math.max(...seconds), ...spent }, 2),
];
console.table(Object.fromEntries(run.batches.map(rowOf)));
console.log(`Took ${run.seconds} s, the last ${run.after} of them after all tasks.`, run.result.seconds);
console.log('Processor seconds:', tidy({ ...run.processorSeconds, all }, 1));
console.log(
  `The coordinator's and Redis's share: ${percent(all - run.processorSeconds.worker)} (target: at most 12%).`,
);
console.log(`The longest task: ${longest.toFixed(1)} s, ${percent(longest)} (target in one vast city: at most 2%).`);
console.log('Peak MiB:', tidy({ ...run.peakMib, "Redis's data": run.redisPeakMib }, 0));
console.log(
  `Written to Redis: ${run.redisInputGb.toFixed(1)} GB. Mean distance: ${run.result.meanDistance.toFixed(5)}.`,
);

console.log(`\nA model, not a measurement: workers of ${THREADS_PER_WORKER} threads, each on a machine of its own.`);
const modelled = (workers) => replay(run, workers * THREADS_PER_WORKER);
console.table(
  [1, 2, 4, 8, 64].map((workers) =>
    tidy({ workers, seconds: modelled(workers), speed: modelled(1) / modelled(workers) }, 2),
  ),
);

if (options.check) {
  const alone = await record(1);
  const compare = (threads, real) => tidy({ threads, real, replayed: replay(run, threads, availableParallelism()) }, 1);
  console.table([compare(1, alone.seconds), compare(THREADS_PER_WORKER, run.seconds)]);
  const out = join(WORK, 'groups.csv');
  const embedded = timeProcess([...CONVENE, 'group', checkins, '--friends', friends, '--threads', 2, '--out', out]);
  console.log('Embedded:', tidy(embedded, 1));
  console.log(
    `The cluster uses ${(all / embedded.processorSeconds).toFixed(2)} times its processor time (target: at most 1.25).`,
  );
  const digests = [run.digest, alone.digest, createHash('sha256').update(readFileSync(out)).digest('hex')];
  if (new Set(digests).size > 1) throw new Error('The groups differ between the runs.');
}
