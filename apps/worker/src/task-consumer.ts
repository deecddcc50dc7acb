import { setTimeout as sleep } from 'node:timers/promises';
import { type Cluster, describeFailure, type Log, sparingWarner, TASKS_QUEUE, type TaskTicket } from '@convene/cluster';
import { type Job, Worker } from 'bullmq';
import type { TaskSolver } from './task-solver.ts';
import type { WorkerMetrics } from './worker-metrics.ts';

/** A dead worker's task is back in the queue after its lock and at most two of these checks. */
const CHECKS_IN_A_LOCK = 4;
/** A task that takes down this many workers is the likely cause, and fails. */
const MAX_STALLS = 5;
const RETRY_MS = 500;
/** With fewer tasks than this left for each thread, a task fetched ahead could be keeping another worker idle. */
const BACKLOG_FOR_PREFETCH = 8;

/** When Redis refuses to hand out a task, as a full one does, BullMQ would ask again at once, without end. */
class UnhurriedWorker extends Worker<TaskTicket> {
  protected override moveToActive(token: string, name?: string): Promise<Job<TaskTicket>> {
    return super.moveToActive(token, name).catch(async (error) => {
      await sleep(RETRY_MS);
      throw error;
    });
  }
}

interface ConsumerContext {
  readonly cluster: Cluster;
  readonly solver: TaskSolver;
  readonly metrics: WorkerMetrics;
  readonly log: Log;
  readonly threads: number;
  readonly lockSeconds: number;
}

/** Starts taking tasks from the queue. */
export function consumeTasks({ cluster, solver, metrics, log, threads, lockSeconds }: ConsumerContext): Worker {
  const lockDuration = Math.round(lockSeconds * 1000);
  const consumer: Worker<TaskTicket> = new UnhurriedWorker(
    TASKS_QUEUE,
    ({ data, attemptsMade }) => {
      // One task ahead for each thread hides the round trips to Redis.
      consumer.concurrency = data.behind >= BACKLOG_FOR_PREFETCH * threads ? 2 * threads : threads;
      if (attemptsMade > 0) metrics.retries.inc();
      return solver.solve(data);
    },
    {
      connection: cluster.redis,
      prefix: cluster.prefix,
      skipVersionCheck: true,
      concurrency: threads,
      lockDuration,
      stalledInterval: Math.round(lockDuration / CHECKS_IN_A_LOCK),
      maxStalledCount: MAX_STALLS,
      runRetryDelay: RETRY_MS,
      drainDelay: 1,
    },
  );
  consumer.on('error', sparingWarner(log, 'trouble with the queue'));
  consumer.on('completed', ({ name, data }, seconds) => log.debug({ run: data.run, part: name, seconds }, 'part done'));
  consumer.on('failed', (job, error) => {
    const about = { run: job?.data.run, part: job?.name, attempt: job?.attemptsMade };
    log.warn({ ...about, error: describeFailure(error).message }, 'part failed');
  });
  consumer.on('stalled', (id) => {
    metrics.stalls.inc();
    log.warn({ id }, 'put back the part of a silent worker');
  });
  return consumer;
}
