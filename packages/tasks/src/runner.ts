/** Encoded; or, for a large one from a thread of this process, as it lies in shared memory. */
export type Result = Uint8Array | { readonly value: unknown };

/** One stage's tasks. They depend on nothing but their data, so they may run anywhere, in any order, or twice. */
export interface Batch {
  /** What progress, the queue and the logs call it: `neighbours`, `solve`, `refine-2`. */
  readonly name: string;
  readonly count: number;
  /** What all of the tasks read: plain values, and typed arrays that never change. It reaches each process once. */
  readonly shared?: object | undefined;
  /** Makes a task's bytes, the same each time. A runner asks as late as it can, so that they are never all in memory. */
  build(index: number): Promise<Uint8Array>;
  /** Takes a task's result. A runner calls it exactly once for each index, in any order. */
  accept(index: number, result: Result): void;
}

/** Gets `runTask` called on every task of a batch: on threads here, or on a cluster's workers. */
export interface Runner {
  run(batch: Batch, signal?: AbortSignal): Promise<void>;
}

/** What a thread is handed for one task. */
export interface Order {
  readonly task: Uint8Array;
  /** The batch's shared data, with a name that no other data has. */
  readonly shared?: { readonly name: string; readonly data: object } | undefined;
  /** The folders whose files the task may open, or `any` in the process that made the task. */
  readonly folders: readonly string[] | 'any';
}
