import { builtFile } from '@convene/core';
import { Piscina } from 'piscina';
import { usableProcessors } from './processors.ts';

/** A fixed number of threads, which start at once so that they warm up while the input is read. */
export class ThreadPool {
  private readonly piscina: Piscina;

  /** `entry` is a built file, such as `solve-thread.js`, whose exports are the functions that the threads can run. */
  constructor(
    entry: string,
    readonly threads: number = usableProcessors(),
  ) {
    this.piscina = new Piscina({ filename: builtFile(entry), minThreads: threads, maxThreads: threads });
  }

  /**
   * Calls the entry's export `name` on a thread. Aborting ends that thread, and the pool replaces it.
   * The buffers in `moved` are handed over and not copied, so the caller loses them.
   */
  run<Result>(name: string, input: unknown, signal?: AbortSignal, moved: ArrayBuffer[] = []): Promise<Result> {
    return this.piscina.run(input, { name, signal: signal ?? null, transferList: moved });
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
