import { sequence } from '@convene/core';
import type { Batch } from '@convene/tasks';
import type { Courier } from './courier.ts';
import { isOutOfMemory, RunFailure } from './failure.ts';
import type { RedisRoom } from './redis-room.ts';
import { digestOf, type EncodedTask, type NamedTask, type RunBuffers } from './run-buffers.ts';
import type { TaskFlows } from './task-flows.ts';
import { pause } from './waiting.ts';

const FIRST_FLOW_TASKS = 4;
const FLOW_TASKS = 32;
const FLOW_BYTES = 2 ** 20;
/** Enough to keep some hundred threads busy. */
const MAX_FLOWS = 256;
const MAX_SENDS = 20;
const RESEND_MS = 500;

export interface Channels {
  readonly buffers: RunBuffers;
  readonly flows: TaskFlows;
  readonly room: RedisRoom;
  /** For a batch with shared data. */
  readonly courier: Courier | undefined;
}

/** Gets one batch's tasks solved. After a failure, `feed` goes on with those that are left. */
export class BatchFeed {
  private readonly left: Set<number>;

  constructor(
    private readonly batch: Batch,
    private readonly channels: Channels,
  ) {
    this.left = new Set(sequence(batch.count));
  }

  get tasksLeft(): number {
    return this.left.size;
  }

  /** Builds tasks only as fast as the workers take them, so that neither side ever holds a whole batch. */
  async feed(signal: AbortSignal): Promise<void> {
    const indexes = [...this.left];
    const inFlight = new Set<Promise<void>>();
    let bytesInFlight = 0;
    for (let next = 0; next < indexes.length; ) {
      // A batch's first flows are small, so that the workers begin at once. Later ones are larger, and so cheaper.
      const { tasks, size } = await this.buildFlow(
        indexes.slice(next, next + Math.min(FLOW_TASKS, next + FIRST_FLOW_TASKS)),
      );
      signal.throwIfAborted();
      next += tasks.length;
      bytesInFlight += size;
      const sent = new Promise<void>((onSent) => {
        // A failed flow stays in the set, where the next wait finds it.
        const solving: Promise<void> = this.solve(tasks, signal, onSent).then(() => {
          inFlight.delete(solving);
          bytesInFlight -= size;
        });
        solving.catch(() => {});
        inFlight.add(solving);
      });
      // Building blocks this thread, and would hold back a flow that has not left yet.
      await Promise.race([sent, ...inFlight]);
      while (inFlight.size >= MAX_FLOWS || bytesInFlight > this.channels.room.inFlight) await Promise.race(inFlight);
      signal.throwIfAborted();
    }
    await Promise.all(inFlight);
  }

  private async build(index: number): Promise<EncodedTask> {
    const bytes = await this.batch.build(index);
    return { index, bytes, digest: digestOf(bytes, this.channels.courier?.outline.digest) };
  }

  private async buildFlow(indexes: readonly number[]): Promise<{ tasks: EncodedTask[]; size: number }> {
    const tasks: EncodedTask[] = [];
    let size = 0;
    while (tasks.length < indexes.length && size < FLOW_BYTES) {
      tasks.push(await this.build(indexes[tasks.length]));
      size += tasks[tasks.length - 1].bytes.length;
    }
    return { tasks, size };
  }

  /**
   * Takes the results that Redis holds, and sends the tasks that have none, until none is left. This one loop covers
   * a retry, a takeover by another coordinator, and a Redis that has lost some or all of its data.
   * It empties `built` once those are sent, and builds a task anew to send it again.
   */
  private async solve(built: EncodedTask[], signal: AbortSignal, onSent: () => void): Promise<void> {
    const { flows, courier } = this.channels;
    const { name, count } = this.batch;
    const isLeft = ({ index }: NamedTask): boolean => this.left.has(index);
    const named = ({ index, digest }: NamedTask): NamedTask => ({ index, digest });
    let unsolved = built.map(named);
    let trouble = 'their results keep vanishing';
    const send = (): Promise<{ ended(): Promise<void> }> => {
      const tasks = built.splice(0).filter(isLeft);
      unsolved = tasks.map(named);
      return flows.send({ name, count, outline: courier?.outline }, tasks, signal);
    };
    const forgive = async (error: unknown): Promise<undefined> => {
      if (error instanceof RunFailure || isOutOfMemory(error)) throw error;
      trouble = (error as Error).message;
      await pause(RESEND_MS, signal);
    };
    for (let sends = 0; sends < MAX_SENDS; sends++) {
      await this.takeResults(unsolved, signal, forgive);
      unsolved = unsolved.filter(isLeft);
      if (unsolved.length === 0) return void built.splice(0);
      // Workers pass over tasks at once while Redis lacks the courier's sign, which would use up every send in a moment.
      if (sends > 1) await pause(RESEND_MS, signal);
      if (built.length === 0) for (const { index } of unsolved) built.push(await this.build(index));
      signal.throwIfAborted();
      const flow = await send().catch(forgive);
      if (flow) onSent();
      await flow?.ended().catch(forgive);
    }
    throw new RunFailure('redis', `Parts of "${name}" were sent to Redis ${MAX_SENDS} times: ${trouble}`);
  }

  private async takeResults(
    tasks: readonly NamedTask[],
    signal: AbortSignal,
    forgive: (error: unknown) => Promise<undefined>,
  ): Promise<void> {
    const { buffers, room, courier } = this.channels;
    const taken: { digest: string; size: number }[] = [];
    for (const [at, stored] of ((await buffers.getResults(tasks).catch(forgive)) ?? []).entries()) {
      const { index, digest } = tasks[at];
      // An empty result stands for one that the courier took in, and is of no use to anyone else.
      const result = stored?.length === 0 ? await courier?.result(digest, signal).catch(forgive) : stored;
      if (stored?.length === 0) await buffers.dropResults([digest]).catch(forgive);
      else if (stored) taken.push({ digest, size: stored.length });
      signal.throwIfAborted();
      if (result && this.left.delete(index)) this.batch.accept(index, result);
    }
    signal.throwIfAborted();
    await room.keep(taken).catch(forgive);
  }
}
