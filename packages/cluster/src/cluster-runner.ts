import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Batch, Runner } from '@convene/pipeline';
import type { DispatchSettings } from '@convene/settings';
import { Cluster } from './cluster.ts';
import { awaitRedis, checkRedis } from './connection.ts';
import { isOutOfMemory, outOfMemory, RunFailure } from './failure.ts';
import { digestOf, type EncodedTask, RunBuffers } from './run-buffers.ts';
import { watchBatch } from './run-watch.ts';
import { TaskFlows } from './task-flows.ts';
import { abandonOn, pause, within } from './waiting.ts';

const MEGABYTE = 2 ** 20;
const FIRST_FLOW_TASKS = 4;
const FLOW_TASKS = 32;
const FLOW_BYTES = MEGABYTE;
/** Enough to keep some hundred threads busy. */
const MAX_FLOWS = 128;
const MAX_BYTES_IN_FLIGHT = 128 * MEGABYTE;
/** Of a Redis with a memory limit, tasks take at most this share. The rest is for results. */
const SHARE_OF_REDIS = 0.25;
const MAX_SENDS = 20;
const RESEND_MS = 500;
const CLOSING_MS = 2000;

export interface RunnerContext {
  /** Names a run that may be taken up again. Its buffers then outlast `close`, and are the caller's to discard. */
  readonly run?: string;
  /** Waits for a Redis that is down at the start, as for one that goes away later. */
  readonly patient?: boolean;
  /** Hears what the run is waiting for, such as a worker, and then undefined when it goes on. */
  readonly onObstacle?: (message: string | undefined) => void;
}

/** A batch's first flows are small, so that the workers begin at once. Later ones are larger, and so cheaper. */
function buildFlow(batch: Batch, first: number): { tasks: EncodedTask[]; size: number } {
  const end = Math.min(batch.count, first + Math.min(FLOW_TASKS, first + FIRST_FLOW_TASKS));
  const tasks: EncodedTask[] = [];
  let size = 0;
  for (let index = first; index < end && size < FLOW_BYTES; index++) {
    const bytes = batch.build(index);
    tasks.push({ index, bytes, digest: digestOf(bytes) });
    size += bytes.length;
  }
  return { tasks, size };
}

/** Runs batches on a cluster's workers. */
export class ClusterRunner implements Runner {
  private readonly buffers: RunBuffers;
  private readonly flows: TaskFlows;

  constructor(
    private readonly cluster: Cluster,
    private readonly settings: DispatchSettings,
    private readonly context: RunnerContext,
    private readonly maxBytesInFlight: number,
  ) {
    this.buffers = new RunBuffers(cluster, context.run ?? randomUUID());
    this.flows = new TaskFlows(cluster, this.buffers, settings);
    this.flows.sweep().catch(() => {});
  }

  async run(batch: Batch, signal?: AbortSignal): Promise<void> {
    const ending = new AbortController();
    setMaxListeners(0, ending.signal);
    const watching = watchBatch(
      this.cluster,
      this.settings.maxWait,
      this.context.onObstacle ?? (() => {}),
      ending.signal,
    );
    try {
      await abandonOn(signal, Promise.race([this.feed(batch, ending.signal), watching]));
    } catch (error) {
      throw isOutOfMemory(error) ? outOfMemory() : error;
    } finally {
      ending.abort();
    }
  }

  /** Builds tasks only as fast as the workers take them, so that neither side ever holds a whole batch. */
  private async feed(batch: Batch, signal: AbortSignal): Promise<void> {
    const inFlight = new Set<Promise<void>>();
    let bytesInFlight = 0;
    for (let next = 0; next < batch.count; ) {
      const { tasks, size } = buildFlow(batch, next);
      next += tasks.length;
      bytesInFlight += size;
      const sent = new Promise<void>((onSent) => {
        // A failed flow stays in the set, where the next wait finds it.
        const solving: Promise<void> = this.solve(batch, tasks, signal, onSent).then(() => {
          inFlight.delete(solving);
          bytesInFlight -= size;
        });
        inFlight.add(solving);
      });
      // Building blocks this thread, and would hold back a flow that has not left yet.
      await Promise.race([sent, ...inFlight]);
      while (inFlight.size >= MAX_FLOWS || bytesInFlight >= this.maxBytesInFlight) await Promise.race(inFlight);
      signal.throwIfAborted();
    }
    await Promise.all(inFlight);
  }

  /**
   * Takes the results that Redis holds, and sends the tasks that have none, until none is left. This one loop covers
   * a retry, a takeover by another coordinator, and a Redis that has lost some or all of its data.
   */
  private async solve(
    batch: Batch,
    tasks: readonly EncodedTask[],
    signal: AbortSignal,
    onSent: () => void,
  ): Promise<void> {
    let unsolved = tasks;
    let trouble = 'their results keep vanishing';
    const forgive = async (error: unknown): Promise<undefined> => {
      if (error instanceof RunFailure || isOutOfMemory(error)) throw error;
      trouble = (error as Error).message;
      await pause(RESEND_MS, signal);
    };
    for (let sends = 0; sends < MAX_SENDS; sends++) {
      const results = (await this.buffers.getResults(unsolved).catch(forgive)) ?? [];
      signal.throwIfAborted();
      for (const [at, result] of results.entries()) if (result) batch.accept(unsolved[at].index, result);
      unsolved = unsolved.filter((_, at) => !results[at]);
      if (unsolved.length === 0) return;
      await this.flows.send(batch, unsolved, signal, onSent).catch(forgive);
    }
    throw new RunFailure('redis', `Parts of "${batch.name}" were sent to Redis ${MAX_SENDS} times: ${trouble}`);
  }

  /** If Redis is away, the buffers are left to expire. */
  async close(): Promise<void> {
    if (this.context.run === undefined) await within(CLOSING_MS, this.buffers.discard()).catch(() => {});
    await within(CLOSING_MS, this.flows.close()).catch(() => {});
    this.cluster.close();
  }
}

/** Fails within seconds if Redis is down or unfit. Later, a run outlasts Redis's absence for `maxWait`. */
export async function connectRunner(settings: DispatchSettings, context: RunnerContext = {}): Promise<ClusterRunner> {
  const onWait = (error: Error): void => context.onObstacle?.(error.message);
  const patience = AbortSignal.timeout(Math.ceil(settings.maxWait * 1000));
  const waited = context.patient ? await awaitRedis(settings.redis, patience, onWait) : undefined;
  const memoryLimit = waited ?? (await checkRedis(settings.redis));
  context.onObstacle?.(undefined);
  const cluster = new Cluster(settings, 'patient');
  return new ClusterRunner(cluster, settings, context, Math.min(MAX_BYTES_IN_FLIGHT, memoryLimit * SHARE_OF_REDIS));
}
