import type { RedisSettings } from '@convene/settings';
import { TASK_VERSION } from '@convene/tasks';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { BlobName } from './blobs.ts';
import { type Manner, openRedis } from './connection.ts';

/** Each payload version has its own queue, so that old and new workers never take each other's tasks. */
export const TASKS_QUEUE = `parts-v${TASK_VERSION}`;
export const MERGES_QUEUE = 'merges';

const KEPT_EVENTS = 1000;

/** All that a task's job holds. The bytes lie apart, in `RunBuffers`. */
export interface TaskTicket {
  readonly run: string;
  readonly digest: string;
  /** The outline of its batch's shared data. */
  readonly shared?: BlobName | undefined;
  /** How many tasks of its batch come after it. */
  readonly behind: number;
}

/** One installation in one Redis: its keys and its two queues. */
export class Cluster {
  readonly redis: Redis;
  readonly prefix: string;
  readonly tasks: Queue<TaskTicket>;
  /** The parents of flows. A parent leaves `waiting-children` when its tasks can be merged. */
  readonly merges: Queue;
  private closed = false;

  constructor({ redis, prefix }: RedisSettings, manner: Manner) {
    this.redis = openRedis(redis, manner, () => this.closed);
    this.prefix = prefix;
    const options = {
      connection: this.redis,
      prefix,
      // The check is one command, and if the connection drops just then, the queue stays broken for good.
      skipVersionCheck: true,
      streams: { events: { maxLen: KEPT_EVENTS } },
    };
    this.tasks = new Queue<TaskTicket>(TASKS_QUEUE, options).on('error', () => {});
    this.merges = new Queue(MERGES_QUEUE, options).on('error', () => {});
  }

  key(...names: string[]): string {
    return [this.prefix, ...names].join(':');
  }

  close(): void {
    this.closed = true;
    this.redis.disconnect();
  }
}
