// Watches one run of a real cluster from outside, through the worker's log and Linux's /proc.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { JOB, LocalCluster } from '../../test/support/cluster/local-cluster.js';

const SAMPLE_MS = 20;
const TICKS_IN_A_SECOND = 100;
const ASK_MS = 1000;

function procText(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** Processor seconds from so many fields of `stat`: 2 for its own, 4 with its ended children. */
function secondsIn(stat, count) {
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields.slice(11, 11 + count).reduce((ticks, field) => ticks + Number(field), 0) / TICKS_IN_A_SECOND;
}

const peakMib = (pid) => Number(/VmHWM:\s*(\d+)/.exec(procText(`${pid}/status`))?.[1] ?? 0) / 1024;

/** Each batch with its tasks' seconds, the time that passed before it, and the processor time of all three meanwhile. */
function batchesOf(tasks, samples, started, ended) {
  const byName = new Map();
  for (const task of tasks) {
    const [, name, number] = /^(.*) (\d+)\/\d+$/.exec(task.part);
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name)[number - 1] = { seconds: task.seconds, end: new Date(task.time).getTime() };
  }
  const at = (time) => samples.findLast((sample) => sample.time <= time) ?? samples[0];
  let last = started;
  const batches = [...byName].map(([name, own]) => {
    const from = Math.max(last, Math.min(...own.map(({ seconds, end }) => end - 1000 * seconds)));
    const to = Math.max(...own.map(({ end }) => end));
    const spent = (who) => at(to)[who] - at(from)[who];
    const onThreads = own.reduce((sum, { seconds }) => sum + seconds, 0);
    // A task's time on its thread includes waiting for a core, so it is scaled to what the worker really used.
    const seconds = own.map((task) => task.seconds * Math.min(1, spent('worker') / onThreads || 1));
    const before = (from - last) / 1000;
    last = to;
    return { name, before, seconds, feeding: spent('feeding'), redis: spent('redis'), worker: spent('worker') };
  });
  return { batches, after: (ended - last) / 1000 };
}

/** One job on a new Redis, coordinator and worker. */
export async function recordRun(job, { workerArgs, redis = {} }) {
  const cluster = await LocalCluster.create();
  let sampling;
  try {
    cluster.configure(job);
    await cluster.redis.start(redis);
    const worker = await cluster.worker([...workerArgs, '--log-level', 'debug']).ready();
    const coordinator = await cluster.coordinator().ready();
    const pids = {
      coordinator: coordinator.child.pid,
      redis: cluster.redis.process.child.pid,
      worker: worker.child.pid,
    };
    const used = (who) => secondsIn(procText(`${pids[who]}/stat`), 4);
    const samples = [];
    let runMib = 0;
    const sample = () => {
      const child = procText(`${pids.coordinator}/task/${pids.coordinator}/children`).trim();
      const mainThread = child && procText(`${child}/task/${child}/stat`);
      const feeding = mainThread ? secondsIn(mainThread, 2) : (samples.at(-1)?.feeding ?? 0);
      runMib = Math.max(runMib, peakMib(child));
      samples.push({ time: Date.now(), feeding, redis: used('redis'), worker: used('worker') });
    };
    sample();
    sampling = setInterval(sample, SAMPLE_MS);
    const atStart = Object.keys(pids).map(used);
    const started = Date.now();
    await coordinator.fetch(`/jobs/${JOB}/start`, { method: 'POST' });
    // Seldom, because asking costs Redis time too.
    let run;
    while (!run?.endedAt) [run] = await sleep(ASK_MS).then(() => cluster.records());
    const ended = Date.parse(run.endedAt);
    if (run.state !== 'succeeded') throw new Error(JSON.stringify(run.failure));
    const tasks = worker.logged('part done').filter(({ seconds }) => seconds);
    return {
      ...batchesOf(tasks, samples, started, ended),
      seconds: (ended - started) / 1000,
      processorSeconds: Object.fromEntries(Object.keys(pids).map((who, at) => [who, used(who) - atStart[at]])),
      peakMib: { run: runMib, ...Object.fromEntries(Object.entries(pids).map(([who, pid]) => [who, peakMib(pid)])) },

      redisPeakMib: (await cluster.redis.memory('used_memory_peak')) / 2 ** 20,
      redisInputGb: /total_net_input_bytes:(\d+)/.exec(await cluster.redis.client.info('stats'))[1] / 1e9,
      result: run.result,
      digest: createHash('sha256').update(cluster.read()).digest('hex'),
    };
  } finally {
    clearInterval(sampling);
    await cluster.close();
  }
}
