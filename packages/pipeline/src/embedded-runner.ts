import { ThreadPool } from '@convene/threads';
import type { Batch, Runner } from './runner.ts';

// One task at work and one ready, so that a thread never waits for the next to be built.
const TASKS_PER_THREAD = 2;

/** Runs tasks on threads of this process. They start at once, and last until `close`. */
export class EmbeddedRunner implements Runner {
  private readonly pool: ThreadPool;

  constructor(threads?: number) {
    this.pool = new ThreadPool('solve-thread.js', threads);
  }

  async run(batch: Batch, signal?: AbortSignal): Promise<void> {
    let next = 0;
    const lane = async (): Promise<void> => {
      try {
        while (next < batch.count) {
          const index = next++;
          // A signal of its own for each task, because Node warns of a leak at eleven listeners on one.
          const result = await this.pool.run<Uint8Array>(
            'runTask',
            batch.build(index),
            signal && AbortSignal.any([signal]),
          );
          batch.accept(index, result);
        }
      } catch (error) {
        next = batch.count;
        throw signal?.aborted ? signal.reason : error;
      }
    };
    await Promise.all(Array.from({ length: TASKS_PER_THREAD * this.pool.threads }, lane));
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
