import type { Control } from '@convene/core';
import { decode, encode } from './format.ts';
import type { Order, Result, Runner } from './runner.ts';

export interface TaskContext extends Control {
  readonly runner: Runner;
}

/** What a step has besides its input. */
export interface Surroundings<Shared = undefined> extends Pick<Order, 'folders'> {
  readonly shared: Shared;
  /** What `make` gave when this thread last called it for the same shared data. */
  remembered<Value>(make: (shared: Shared) => Value): Value;
}

/** What a thread does for one task. Its input and its result are plain values and typed arrays. */
export type Step = (input: never, surroundings: never) => unknown;

export interface Task {
  readonly step: string;
  readonly input: unknown;
  /** Within one process, such a result is not copied. Only a task with shared data may have one. */
  readonly hasLargeResult?: boolean | undefined;
}

/** One step, applied to each of some inputs. */
interface Stage<Applied extends Step> extends Pick<Task, 'hasLargeResult'> {
  readonly name: string;
  /** The name under which the threads know it. */
  readonly step: string;
  readonly count: number;
  readonly shared?: object | undefined;
  inputOf(index: number): Parameters<Applied>[0] | Promise<Parameters<Applied>[0]>;
  /** Called in any order. */
  accept(result: Awaited<ReturnType<Applied>>, index: number): void;
}

/** Has a stage's tasks done by the runner, and reports their progress. */
export async function perform<Applied extends Step>(
  { runner, signal, onProgress }: TaskContext,
  { name, step, count, shared, hasLargeResult, inputOf, accept }: Stage<Applied>,
): Promise<void> {
  signal?.throwIfAborted();
  if (count === 0) return;
  let done = 0;
  onProgress?.({ stage: name, done, total: count });
  const build = async (index: number): Promise<Uint8Array> =>
    encode({ step, input: await inputOf(index), hasLargeResult } satisfies Task);
  const take = (index: number, result: Result): void => {
    accept(('value' in result ? result.value : decode(result)) as Awaited<ReturnType<Applied>>, index);
    onProgress?.({ stage: name, done: ++done, total: count });
  };
  await runner.run({ name, count, shared, build, accept: take }, signal);
}
