// Times whole `convene group` processes, embedded and on a cluster on this machine.
//   CONVENE_SHARED=DIR node bench/cluster.js [--users 100000] [--rounds 3]
//   node bench/cluster.js --data DIR        (a folder with checkins.csv and friends.csv)
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LocalCluster } from '../test/support/cluster/local-cluster.js';
import { median } from './median.js';

const SETUPS = [
  { name: 'embedded, 2 threads', workers: [] },
  { name: '1 worker of 2 threads', workers: [2] },
  { name: '1 worker of 1 thread', workers: [1] },
  { name: '2 workers of 1 thread', workers: [1, 1] },
];

const { values: options } = parseArgs({
  options: {
    users: { type: 'string', default: '100000' },
    rounds: { type: 'string', default: '3' },
    data: { type: 'string' },
  },
});
const shared = process.env.CONVENE_SHARED;
if (!options.data && !shared) {
  console.log('Skipped: set CONVENE_SHARED, or give --data.');
  process.exit();
}

const cluster = await LocalCluster.create();
const data = options.data ?? join(cluster.folder, 'data');
let firstGroups;

/** Each run gets a new Redis and new workers, so that they are as cold as the embedded run's threads. */
async function measure({ workers: threadCounts }) {
  await cluster.redis.start();
  const workers = await Promise.all(threadCounts.map((threads) => cluster.worker(['--threads', threads]).ready()));
  const summary = join(cluster.folder, 'summary.json');
  const input = [join(data, 'checkins.csv'), '--friends', join(data, 'friends.csv')];
  const env = workers.length > 0 ? {} : { CONVENE_REDIS: '' };
  const started = performance.now();
  const run = await cluster.convene(['group', ...input, '--threads', 2, '--summary', summary], { env }).ended;
  const whole = (performance.now() - started) / 1000;
  if (run.status !== 0) throw new Error(run.stderr);
  firstGroups ??= run.stdout;
  if (run.stdout !== firstGroups) throw new Error('The groups differ from those of the embedded run.');
  const { seconds } = JSON.parse(readFileSync(summary, 'utf8'));
  const redisMb = (await cluster.redis.memory('used_memory_peak')) / 2 ** 20;
  await Promise.all([cluster.redis.kill(), ...workers.map((worker) => worker.kill())]);
  cluster.redis.forget();
  return { whole, neighbours: seconds.neighbours, solving: seconds.solve + seconds.refine, redisMb };
}

try {
  if (!options.data) {
    execFileSync(process.execPath, [
      join(shared, 'tools/grow.mjs'),
      join(shared, 'data/foursquare-nyc'),
      options.users,
      data,
    ]);
  }
  const rounds = [];
  while (rounds.length < Number(options.rounds)) {
    const round = [];
    for (const setup of SETUPS) round.push(await measure(setup));
    rounds.push(round);
  }
  const typical = (read) => Number(median(rounds.map(read)).toFixed(2));
  const rowOf = (at) => Object.keys(rounds[0][at]).map((key) => [key, typical((round) => round[at][key])]);
  console.table(Object.fromEntries(SETUPS.map(({ name }, at) => [name, Object.fromEntries(rowOf(at))])));
  const overhead = typical(([embedded, clustered]) => clustered.whole / embedded.whole);
  const speedUp = typical(([, , one, two]) => one.solving / two.solving);
  console.log(`One worker of two threads takes ${overhead} times the embedded time (target: at most 1.2).`);
  console.log(`Two workers of one thread solve ${speedUp} times as fast as one (target: at least 1.7).`);
} finally {
  await cluster.close();
}
