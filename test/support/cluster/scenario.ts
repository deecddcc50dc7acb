import { join } from 'node:path';
import { generateCity } from '@convene/demo-city';
import { writeTable } from '@convene/tables';
import { beforeAll, it } from 'vitest';
import { convene, scratchFolder } from '../convene.ts';
import { FaultyBuild } from './faulty-build.js';
import { JOB, LocalCluster } from './local-cluster.js';

const USERS = 1500;
/** Only a hang should reach it, even on a machine that is busy with other work. */
const TIMEOUT_MS = 400_000;

/** Takeovers in seconds, for the tests that are not about the default. */
export const SHORT_LOCK = ['--lock-seconds', 2];

/** A small city for the tests of one file: its settings as a job and as flags, and its embedded groups. */
export function useCity() {
  const folder = scratchFolder();
  const job = { checkins: join(folder, 'checkins.csv'), friends: join(folder, 'friends.csv'), effort: 'low' };
  const city = { job, args: ['group', job.checkins, '--friends', job.friends, '--effort', job.effort], groups: '' };
  beforeAll(async () => {
    const tables = generateCity({ users: USERS, seed: 3 });
    await writeTable(tables.checkins, job.checkins);
    await writeTable(tables.friends, job.friends);
    const { status, stdout, stderr } = convene(city.args);
    if (status !== 0) throw new Error(stderr);
    city.groups = stdout;
  });
  return city;
}

/** A test with a cluster of its own. These mostly wait, so they run side by side. `redis: false` leaves Redis down. */
export function scenario(name, play, { redis = {} } = {}) {
  it.concurrent(name, { timeout: TIMEOUT_MS }, async ({ expect, onTestFinished }) => {
    const cluster = await LocalCluster.create();
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail') {
        for (const { child, stdout, stderr } of cluster.processes)
          console.error(child.spawnargs, stdout.slice(-3000), stderr);
      }
      await cluster.close();
    });
    if (redis) await cluster.redis.start(redis);
    await play({ cluster, expect });
  });
}

/** A worker that meets the fault after it has solved one part. */
export function faultyWorker(cluster, kind, args = []) {
  const build = new FaultyBuild(cluster.folder).inject(kind);
  return { build, worker: cluster.worker(args, { bin: build.bin }) };
}

/** Starts a run over HTTP, which is quicker than a command. */
export async function startRun(coordinator, query = '') {
  await coordinator.ready();
  const response = await coordinator.fetch(`/jobs/${JOB}/start${query}`, { method: 'POST' });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export async function runToEnd(cluster, coordinator, query = '') {
  await startRun(coordinator, query);
  return cluster.ended();
}

/** The name of a run's published folder. */
export function folderOf({ id }) {
  return id.slice(JOB.length + 1);
}
