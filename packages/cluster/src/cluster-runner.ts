import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { DispatchSettings } from '@convene/settings';
import type { Batch, Runner } from '@convene/tasks';
import { BatchFeed } from './batch-feed.ts';
import { Cluster } from './cluster.ts';
import { awaitRedis, checkRedis } from './connection.ts';
import { Courier } from './courier.ts';
import { isOutOfMemory, outOfMemory } from './failure.ts';
import { RedisRoom } from './redis-room.ts';
import { RunBuffers } from './run-buffers.ts';
import { watchBatch } from './run-watch.ts';
import { TaskFlows } from './task-flows.ts';
import { abandonOn, pause, within } from './waiting.ts';

const CLOSING_MS = 2000;
/** So many halvings leave one task at a time. A Redis that is still full has no room for the run. */
const MOST_FRUITLESS_SHRINKS = 10;
const AFTER_SHRINKING_MS = 300;

export interface RunnerContext {
  /** Names a run that may be taken up again. Its buffers then outlast `close`, and are the caller's to discard. */
  readonly run?: string;
  /** Waits for a Redis that is down at the start, as for one that goes away later. */
  readonly patient?: boolean;
  /** Hears what the run is waiting for, such as a worker, and then undefined when it goes on. */
  readonly onObstacle?: (message: string | undefined) => void;
}

/** Runs batches on a cluster's workers. */
export class ClusterRunner implements Runner {
  private readonly buffers: RunBuffers;
  private readonly flows: TaskFlows;
  private readonly room: RedisRoom;

  constructor(
    private readonly cluster: Cluster,
    private readonly settings: DispatchSettings,
    private readonly context: RunnerContext,
    freeBytes: number,
  ) {
    this.buffers = new RunBuffers(cluster, context.run ?? randomUUID());
    this.flows = new TaskFlows(cluster, this.buffers, settings);
    this.room = new RedisRoom(this.buffers, freeBytes, context.run !== undefined);
    this.flows.sweep().catch(() => {});
  }

  async run(batch: Batch, signal?: AbortSignal): Promise<void> {
    const { cluster, buffers, flows, room } = this;
    const courier = batch.shared && new Courier(cluster, buffers.run, batch.shared, () => room.inFlight);
    const feed = new BatchFeed(batch, { buffers, flows, room, courier });
    for (let fruitless = 0; fruitless < MOST_FRUITLESS_SHRINKS; fruitless++) {
      const before = feed.tasksLeft;
      try {
        return await this.attempt(feed, courier, signal);
      } catch (error) {
        if (!isOutOfMemory(error)) throw error;
      }
      if (feed.tasksLeft < before) fruitless = 0;
      await within(CLOSING_MS, room.shrink()).catch(() => {});
      await pause(AFTER_SHRINKING_MS, signal);
    }
    throw outOfMemory();
  }

  private async attempt(feed: BatchFeed, courier: Courier | undefined, signal?: AbortSignal): Promise<void> {
    const ending = new AbortController();
    setMaxListeners(0, ending.signal);
    const { onObstacle = (): void => {} } = this.context;
    const watching = watchBatch(this.cluster, this.settings.maxWait, onObstacle, ending.signal);
    const serving = courier ? [courier.serveUntil(ending.signal)] : [];
    try {
      await abandonOn(signal, Promise.race([feed.feed(ending.signal), watching, ...serving]));
    } finally {
      ending.abort();
      courier?.close();
    }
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
  const freeBytes = waited ?? (await checkRedis(settings.redis));
  context.onObstacle?.(undefined);
  return new ClusterRunner(new Cluster(settings, 'patient'), settings, context, freeBytes);
}
