import { statSync } from 'node:fs';
import {
  addWatchRoutes,
  announceUntil,
  awaitRedis,
  Cluster,
  createLog,
  sparingWarner,
  within,
  workerPresence,
} from '@convene/cluster';
import { InputError } from '@convene/core';
import { createServer, listen } from '@convene/serving';
import type { WorkerSettings } from '@convene/settings';
import { TASK_VERSION } from '@convene/tasks';
import { ThreadPool } from '@convene/threads';
import type { Worker } from 'bullmq';
import { consumeTasks } from './task-consumer.ts';
import { TaskSolver } from './task-solver.ts';
import { WorkerMetrics } from './worker-metrics.ts';

const DRAIN_CHECK_MS = 500;

/** Finishes the tasks in hand. Without Redis their results have nowhere to go, and others will solve them again. */
async function drain(consumer: Worker, cluster: Cluster): Promise<void> {
  let pausing: Promise<void> | undefined;
  while (cluster.redis.status === 'ready') {
    pausing ??= consumer.pause().catch(() => {});
    if (
      await within(
        DRAIN_CHECK_MS,
        pausing.then(() => true),
      )
    )
      break;
  }
  await within(DRAIN_CHECK_MS, consumer.close(true));
}

/** Solves tasks until the signal aborts. */
export async function serveWorker(settings: WorkerSettings, signal: AbortSignal): Promise<void> {
  const notFolder = settings.readFrom.find((path) => !statSync(path, { throwIfNoEntry: false })?.isDirectory());
  if (notFolder !== undefined) throw new InputError(`--read-from ${notFolder}: there is no such folder.`);
  const log = createLog('worker', settings.logLevel);
  const metrics = new WorkerMetrics();
  const server = createServer({ host: settings.host, token: undefined });
  const cluster = new Cluster(settings, 'patient');
  const pool = new ThreadPool('solve-thread.js', settings.threads);
  const { threads } = pool;
  let consumer: Worker | undefined;
  try {
    metrics.threads.set(threads);
    const isWorking = (): boolean => consumer !== undefined && !signal.aborted;
    addWatchRoutes(server, { redis: cluster.redis, registry: metrics.registry, isWorking });
    log.info({ url: await listen(server, settings), threads, payloadVersion: TASK_VERSION }, 'listening');

    await awaitRedis(settings.redis, signal, sparingWarner(log, 'waiting for Redis'));
    if (signal.aborted) return;
    const solver = new TaskSolver(cluster, pool, metrics, settings);
    consumer = consumeTasks({ cluster, solver, metrics, log, threads, lockSeconds: settings.lockSeconds });
    log.info('ready');
    await announceUntil(signal, cluster, [workerPresence()]);

    log.info('draining');
    await drain(consumer, cluster);
  } finally {
    cluster.close();
    await Promise.all([server.close(), pool.close()]);
    log.info('stopped');
  }
}
