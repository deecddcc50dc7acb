import { type Cluster, RunBuffers, type TaskTicket } from '@convene/cluster';
import { TASK_VERSION, taskVersionOf } from '@convene/pipeline';
import type { ThreadPool } from '@convene/threads';
import { UnrecoverableError } from 'bullmq';
import pLimit, { type LimitFunction } from 'p-limit';
import type { TaskOutcome, WorkerMetrics } from './worker-metrics.ts';

/** Fetches a task's bytes, solves them on a thread, and stores the result. */
export class TaskSolver {
  /** Tasks wait here and not in the pool, so that their time limit starts only when they have a thread. */
  private readonly inTurn: LimitFunction;

  constructor(
    private readonly cluster: Cluster,
    private readonly pool: ThreadPool,
    private readonly metrics: WorkerMetrics,
    private readonly timeoutSeconds: number,
  ) {
    this.inTurn = pLimit(pool.threads);
  }

  async solve({ run, digest }: TaskTicket): Promise<void> {
    const buffers = new RunBuffers(this.cluster, run);
    let outcome: TaskOutcome = 'failed';
    try {
      const task = await buffers.getTask(digest);
      if (task && taskVersionOf(task) !== TASK_VERSION) {
        outcome = 'refused';
        throw new UnrecoverableError(
          `its payload has version ${taskVersionOf(task)}, and this worker takes only version ${TASK_VERSION}.`,
        );
      }
      if (task) await buffers.putResult(digest, await this.inTurn(() => this.runOnThread(task)));
      outcome = task ? 'solved' : 'skipped';
    } finally {
      this.metrics.tasks.inc({ outcome });
    }
  }

  private async runOnThread(task: Uint8Array): Promise<Uint8Array> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), this.timeoutSeconds * 1000);
    const stopClock = this.metrics.duration.startTimer();
    this.metrics.busyThreads.inc();
    try {
      return await this.pool.run<Uint8Array>('runTask', task, timeout.signal, [task.buffer as ArrayBuffer]);
    } catch (error) {
      if (timeout.signal.aborted) throw new Error(`it was not solved within --part-timeout, ${this.timeoutSeconds} s.`);
      throw error;
    } finally {
      clearTimeout(timer);
      stopClock();
      this.metrics.busyThreads.dec();
    }
  }
}
