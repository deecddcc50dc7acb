import { builtFile } from '@convene/core';
import { Piscina } from 'piscina';
import { threadsThatFit, usableProcessors } from './processors.ts';

/** A fixed number of threads, which start at once so that they warm up while the input is read. */
export class ThreadPool {
  readonly threads: number;
  private readonly piscina: Piscina;
  private readonly loaded: Promise<unknown>;

  /** `entry` is a built file, such as `solve-thread.js`, whose exports are the functions that the threads can run. */
  constructor(entry: string, wanted: number = usableProcessors()) {
    const threads = Math.min(wanted, threadsThatFit());
    this.threads = threads;
    this.piscina = new Piscina({ filename: builtFile(entry), minThreads: threads, maxThreads: threads });
    // A task that is aborted just as it ends leaves an answer that nobody waits for, which piscina raises as an error.
    this.piscina.on('error', (error: Error) => {
      if (!error.message.startsWith('Unexpected message from Worker')) throw error;
    });
    // Piscina does not say when a first thread has loaded its entry. But only then can it refuse a task that has no export.
    this.loaded = Promise.allSettled(Array.from({ length: threads }, () => this.piscina.run(null, { name: 'none' })));
  }

  /**
   * Calls the entry's export `name` on a thread. Aborting rejects with the signal's reason, and ends that thread,
   * which the pool replaces.
   * The buffers in `moved` are handed over and not copied, so the caller loses them.
   */
  async run<Result>(name: string, input: unknown, signal?: AbortSignal, moved: ArrayBuffer[] = []): Promise<Result> {
    // A signal of its own for each task, because Node warns of a leak at eleven listeners on one.
    const own = signal ? AbortSignal.any([signal]) : null;
    try {
      return await this.piscina.run(input, { name, signal: own, transferList: moved });
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    }
  }

  async close(): Promise<void> {
    // Node 20 can abort the whole process if a thread is ended while it links its modules.
    await this.loaded;
    await this.piscina.destroy();
  }
}
