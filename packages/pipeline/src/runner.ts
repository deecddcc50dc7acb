/** One stage's tasks. They depend on nothing but their own bytes, so they may run anywhere, in any order, or twice. */
export interface Batch {
  /** Unique within a run, and the same each time that the run is repeated: `neighbours`, `solve`, `refine-2`. */
  readonly name: string;
  readonly count: number;
  /** Makes a task's bytes. A runner asks for them as late as it can, so that they are never all in memory. */
  build(index: number): Uint8Array;
  /** Takes a task's result. A runner calls it exactly once for each index, in any order. */
  accept(index: number, result: Uint8Array): void;
}

/** Gets `runTask` called on every task of a batch: on threads here, or on a cluster's workers. */
export interface Runner {
  run(batch: Batch, signal?: AbortSignal): Promise<void>;
}
