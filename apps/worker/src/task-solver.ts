import { BlobClient, type Cluster, CourierGone, RunBuffers, type TaskTicket } from '@convene/cluster';
import type { WorkerSettings } from '@convene/settings';
import { type Order, TASK_VERSION, taskVersionOf } from '@convene/tasks';
import type { ThreadPool } from '@convene/threads';
import { UnrecoverableError } from 'bullmq';
import pLimit, { type LimitFunction } from 'p-limit';
import type { TaskOutcome, WorkerMetrics } from './worker-metrics.ts';

/** Fetches a task's bytes, solves them on a thread, and stores the result. */
export class TaskSolver {
  /** Tasks wait here and not in the pool, so that their time limit starts only when they have a thread. */
  private readonly inTurn: LimitFunction;
  private readonly blobs: BlobClient;

  constructor(
    private readonly cluster: Cluster,
    private readonly pool: ThreadPool,
    private readonly metrics: WorkerMetrics,
    private readonly settings: Pick<WorkerSettings, 'partTimeout' | 'readFrom'>,
  ) {
    this.inTurn = pLimit(pool.threads);
    this.blobs = new BlobClient(cluster);
  }

  /** Returns the seconds that the task had a thread, or nothing if it was no longer wanted. */
  async solve({ run, digest, shared: outline }: TaskTicket): Promise<number | undefined> {
    const buffers = new RunBuffers(this.cluster, run);
    let outcome: TaskOutcome = 'skipped';
    try {
      const task = await buffers.getTask(digest);
      if (!task) return undefined;
      outcome = 'failed';
      if (taskVersionOf(task) !== TASK_VERSION) {
        outcome = 'refused';
        throw new UnrecoverableError(
          `its payload has version ${taskVersionOf(task)}, and this worker takes only version ${TASK_VERSION}.`,
        );
      }
      const shared = outline && { name: outline.digest, data: await this.blobs.shared(run, outline) };
      const { result, seconds } = await this.inTurn(() =>
        this.runOnThread({ task, shared, folders: this.settings.readFrom }),
      );
      await buffers.putResult(digest, outline ? await this.blobs.deliver(run, outline, digest, result) : result);
      outcome = 'solved';
      return seconds;
    } catch (error) {
      if (!(error instanceof CourierGone)) throw error;
      outcome = 'skipped';
      return undefined;
    } finally {
      this.metrics.tasks.inc({ outcome });
    }
  }

  private async runOnThread(order: Order): Promise<{ result: Uint8Array; seconds: number }> {
    const { partTimeout } = this.settings;
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), partTimeout * 1000);
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    this.metrics.busyThreads.inc();
    try {
      const result = await this.pool.run<Uint8Array>('runTask', order, timeout.signal, [
        order.task.buffer as ArrayBuffer,
      ]);
      return { result, seconds: seconds() };
    } catch (error) {
      if (timeout.signal.aborted) throw new Error(`it was not solved within --part-timeout, ${partTimeout} s.`);
      throw error;
    } finally {
      clearTimeout(timer);
      this.metrics.duration.observe(seconds());
      this.metrics.busyThreads.dec();
    }
  }
}
