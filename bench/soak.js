// Makes many cluster runs while it kills workers, coordinators and Redis. Exits with 1 if a promise is broken.
//   node bench/soak.js [--runs 100] [--seed 1] [--users 1500] [--people]
// With --people the job also suggests people, and the faults strike in those stages. Such a job reads no blocks.
// The seed fixes the inputs, the faults and the stages in which they strike. One worker and one coordinator are never
// killed, so that their memory has the whole soak in which to grow. The build's grain is so fine that a small city goes
// through every stage of a vast one.
import { deepStrictEqual, ok } from 'node:assert';
import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

import { FaultyBuild } from '../test/support/cluster/faulty-build.js';
import { JOB, LocalCluster } from '../test/support/cluster/local-cluster.js';
import { until } from '../test/support/cluster/processes.js';
import { median } from './median.js';

const CITIES = 3;
const MAX_FAULTS_IN_A_RUN = 2;
const GROUPING_STAGES = ['blocks', 'habits', 'branches', 'neighbours', 'links', 'partition', 'regions'];
const MAX_FAULT_DELAY_MS = 30;
const MAX_REDIS_OUTAGE_MS = 1500;
const MAX_RUN_SECONDS = 120;
/** From the second quarter of the runs to the last. The first quarter is left for warming up. */
const MAX_MEMORY_GROWTH = 1.15;
const LOCK = ['--lock-seconds', 2];

const text = (fallback) => ({ type: 'string', default: String(fallback) });
const { values: options } = parseArgs({
  options: { runs: text(100), seed: text(1), users: text(1500), people: { type: 'boolean', default: false } },
});
const STAGES = options.people ? ['fitting', 'suggesting'] : GROUPING_STAGES;
const runCount = Number(options.runs);

let draws = 0;
function below(limit) {
  return createHash('sha256').update(`${options.seed}/${draws++}`).digest().readUInt32BE() % limit;
}

const cluster = await LocalCluster.create();
const input = join(cluster.folder, 'input');
const mortal = {};
const { bin } = new FaultyBuild(cluster.folder).withFineGrain();
const startWorker = () => cluster.worker(LOCK, { bin });
const startCoordinator = () => cluster.coordinator(LOCK, { bin });

/** How often each fault struck in each stage. */
const struck = {};

const FAULTS = {
  async 'worker killed'() {
    await mortal.worker.kill();
    mortal.worker = startWorker();
  },
  async 'coordinator killed'() {
    await mortal.coordinator.kill();
    mortal.coordinator = startCoordinator();
  },
  async 'Redis restarted'() {
    await cluster.redis.kill();
    await sleep(below(MAX_REDIS_OUTAGE_MS));
    await cluster.redis.start();
  },
};

async function embedded(...args) {
  const { status, stdout, stderr } = await cluster.convene(args, { bin, env: { CONVENE_REDIS: '' } }).ended;
  ok(status === 0, stderr);
  return stdout;
}

/** Several inputs take turns, so that a stale result cannot pass for a new one. */
async function makeCity(number) {
  const folder = join(cluster.folder, `city-${number}`);
  await embedded('demo', '--population', options.users, '--seed', below(1e6), '--folder', folder);
  const files = [join(folder, 'checkins.csv'), '--friends', join(folder, 'friends.csv')];
  return {
    folder,
    groups: await embedded('group', ...files),
    people: options.people && (await embedded('people', ...files)),
  };
}

/** Waits until a task of this stage or a later one is in the queue, and gives its stage. Nothing, if the run ends first. */
async function reach(stage) {
  const { client } = cluster.redis;
  for (;;) {
    const [key] = await client.keys('convene:parts-*:flow-*[0-9]');
    const name = (key && (await client.hget(key, 'name'))) ?? '';
    const reached = STAGES.slice(stage).find((one) => name.startsWith(one));
    if (reached || (await cluster.records().catch(() => []))[0]?.endedAt) return reached;
    await sleep(2);
  }
}

async function soakOnce(steady, city, tally) {
  cpSync(city.folder, input, { recursive: true });
  // With both awake, either may take the run.
  await Promise.all([steady.coordinator.ready(), mortal.coordinator.ready()]);
  const response = await steady.coordinator.fetch(`/jobs/${JOB}/start`, { method: 'POST' });
  const { id, error } = await response.json();
  ok(id, error);
  const stages = Array.from({ length: 1 + below(MAX_FAULTS_IN_A_RUN) }, () => below(STAGES.length));
  for (const stage of stages.sort()) {
    const fault = Object.keys(FAULTS)[below(Object.keys(FAULTS).length)];
    const during = (await reach(stage)) ?? 'after the run';
    await sleep(below(MAX_FAULT_DELAY_MS));
    await FAULTS[fault]();
    struck[during] = { ...struck[during], [fault]: (struck[during]?.[fault] ?? 0) + 1 };
  }
  const run = await cluster.ended(MAX_RUN_SECONDS);
  deepStrictEqual([run.id, run.state, run.failure], [id, 'succeeded', undefined]);
  ok(
    cluster.read() === city.groups && (!options.people || cluster.read('people.csv') === city.people),
    `${id} differs from the embedded run.`,
  );
  if (run.attempts > 1) tally['runs taken over']++;
  return id;
}

async function memoryMb({ worker, coordinator }) {
  return {
    worker: (await worker.metric('convene_resident_memory_bytes')) / 2 ** 20,
    coordinator: (await coordinator.metric('convene_resident_memory_bytes')) / 2 ** 20,
    redis: (await cluster.redis.memory('used_memory')) / 2 ** 20,
  };
}

function checkFlat(samples) {
  const quarter = Math.ceil(samples.length / 4);
  const rows = Object.keys(samples[0]).map((of) => {
    const level = (some) => Number(median(some.map((sample) => sample[of])).toFixed(1));
    return { of, earlyMb: level(samples.slice(quarter, 2 * quarter)), lateMb: level(samples.slice(-quarter)) };
  });
  console.table(rows);
  for (const { of, earlyMb, lateMb } of rows) ok(lateMb <= earlyMb * MAX_MEMORY_GROWTH, `The memory of ${of} grows.`);
}

try {
  const cities = [];
  while (cities.length < CITIES) cities.push(await makeCity(cities.length));
  cluster.configure({
    checkins: 'input/checkins.csv',
    friends: 'input/friends.csv',
    people: options.people,
    keepRuns: 2 * runCount,
  });
  await cluster.redis.start();
  const steady = { worker: startWorker(), coordinator: startCoordinator() };
  Object.assign(mortal, { worker: startWorker(), coordinator: startCoordinator() });

  const tally = { 'runs taken over': 0 };
  const ids = [];
  const samples = [];
  while (ids.length < runCount) {
    ids.push(await soakOnce(steady, cities[ids.length % CITIES], tally));
    samples.push(await memoryMb(steady));
    if (ids.length % 10 === 0) console.log(`${ids.length} runs`, JSON.stringify(tally));
  }

  const published = cluster.folders().map((folder) => `${JOB}-${folder}`);
  deepStrictEqual(published, ids, 'Every run must have one folder, and there must be no other.');
  const successes = `convene_runs_total{job_name="${JOB}",outcome="succeeded"}`;
  await until(async () => (await steady.coordinator.metric(successes)) === runCount, 10);
  await until(async () => (await cluster.redis.leftovers()).length === 0, 10);
  console.table(struck);
  const spared = STAGES.filter((stage) => !struck[stage]);
  ok(spared.length === 0, `No fault struck during ${spared.join(', ')}. Make more runs.`);
  checkFlat(samples);
  console.log(`${runCount} runs were each published once, with the bytes of the embedded run.`, tally);
} finally {
  await cluster.close();
}
