import { randomUUID } from 'node:crypto';
import type { Control } from '@convene/core';
import { type Batch, type Order, type Result, type Runner, type TaskContext, toShared } from '@convene/tasks';
import { ThreadPool } from './thread-pool.ts';

// One task at work and one ready, so that a thread never waits for the next to be built.
const TASKS_PER_THREAD = 2;

/** Runs tasks on threads of this process. They start at once, and last until `close`. */
class EmbeddedRunner implements Runner {
  private readonly pool: ThreadPool;
  private readonly copies = new WeakMap<object, Order['shared']>();

  constructor(threads?: number) {
    this.pool = new ThreadPool('solve-thread.js', threads);
  }

  async run(batch: Batch, signal?: AbortSignal): Promise<void> {
    const shared = batch.shared && this.share(batch.shared);
    let next = 0;
    let hasFailed = false;
    const lane = async (): Promise<void> => {
      try {
        while (next < batch.count && !hasFailed) {
          const index = next++;
          const order: Order = { task: await batch.build(index), shared, folders: 'any' };
          const result = await this.pool.run<Result>('runTask', order, signal, [order.task.buffer as ArrayBuffer]);
          // After a failure the caller has moved on, and may have closed the file in which it kept results.
          if (!hasFailed) batch.accept(index, result);
        }
      } catch (error) {
        hasFailed = true;
        throw error;
      }
    };
    await Promise.all(Array.from({ length: TASKS_PER_THREAD * this.pool.threads }, lane));
  }

  /** Several batches may have the same data. */
  private share(data: object): Order['shared'] {
    if (!this.copies.has(data)) this.copies.set(data, { name: randomUUID(), data: toShared(data) });
    return this.copies.get(data);
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}

/** Starts the threads at once, so that they load while `work` reads its input, and ends them afterwards. */
export function withEmbeddedRunner<Outcome>(
  threads: number | undefined,
  { signal, onProgress }: Control,
  work: (context: TaskContext) => Promise<Outcome>,
): Promise<Outcome> {
  const runner = new EmbeddedRunner(threads);
  return work({ runner, signal, onProgress }).finally(() => runner.close());
}
