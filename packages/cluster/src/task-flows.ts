import { randomUUID } from 'node:crypto';
import type { DispatchSettings } from '@convene/settings';
import { type FlowJobNode, FlowProducer, QueueEvents } from 'bullmq';
import { type Cluster, MERGES_QUEUE, TASKS_QUEUE, type TaskTicket } from './cluster.ts';
import { RunFailure } from './failure.ts';
import type { EncodedTask, RunBuffers } from './run-buffers.ts';
import { abandonOn, within } from './waiting.ts';

/** An event is lost when Redis restarts or is emptied, so a flow is also looked at: soon at first, and then seldom. */
const [FIRST_LOOK_MS, LAST_LOOK_MS] = [1000, 8000];
const RETRY_DELAY_MS = 250;
const KEPT_FAILED_TASKS = 100;
const SWEPT_AT_ONCE = 1000;
const MS_IN_AN_HOUR = 3_600_000;

interface BatchName {
  readonly name: string;
  readonly count: number;
  readonly outline: TaskTicket['shared'];
}

/** Sends tasks to the workers as BullMQ flows, and tells when a flow has ended. */
export class TaskFlows {
  private readonly producer: FlowProducer;
  private readonly events: QueueEvents;
  private readonly wakers = new Map<string, (ended: true) => void>();
  private readonly lifeMs: number;

  constructor(
    private readonly cluster: Cluster,
    private readonly buffers: RunBuffers,
    private readonly settings: DispatchSettings,
  ) {
    const options = { connection: cluster.redis, prefix: cluster.prefix, skipVersionCheck: true };
    this.lifeMs = Math.ceil(settings.expireHours * MS_IN_AN_HOUR);
    this.producer = new FlowProducer(options);
    this.events = new QueueEvents(MERGES_QUEUE, options).on('error', () => {});
    this.events.on('waiting', ({ jobId }) => this.wakers.get(jobId)?.(true));
  }

  /** Removes old parents whose runs were killed, and so never merged them. */
  async sweep(): Promise<void> {
    await this.cluster.merges.clean(this.lifeMs, SWEPT_AT_ONCE, 'wait');
  }

  /**
   * `ended` settles when the flow has ended or vanished. Only the results tell which. It rejects if a task has failed
   * for good. Nothing holds the tasks' bytes meanwhile.
   */
  async send(
    batch: BatchName,
    tasks: readonly EncodedTask[],
    signal: AbortSignal,
  ): Promise<{ ended(): Promise<void> }> {
    const flow = `flow-${randomUUID()}`;
    const woken = new Promise<true>((resolve) => this.wakers.set(flow, resolve));
    const children = [];
    for (const task of tasks) children.push(this.taskJob(flow, batch, task));
    const parent = { name: `merge ${batch.name}`, queueName: MERGES_QUEUE, data: { run: this.buffers.run } };
    try {
      await Promise.all([
        this.buffers.putTasks(flow, tasks, this.lifeMs),
        this.producer.add({ ...parent, opts: { jobId: flow }, children }),
      ]);
    } catch (error) {
      this.wakers.delete(flow);
      throw error;
    }
    // Waking it clears its timer, which would keep the process alive.
    const wake = this.wakers.get(flow) as (ended: true) => void;
    return { ended: () => this.awaitEnd(flow, woken, signal).finally(() => wake(true)) };
  }

  private async awaitEnd(flow: string, woken: Promise<true>, signal: AbortSignal): Promise<void> {
    try {
      for (
        let wait = FIRST_LOOK_MS;
        !(await abandonOn(signal, within(wait, woken)));
        wait = Math.min(LAST_LOOK_MS, 2 * wait)
      ) {
        if ((await this.cluster.merges.getJobState(flow)) !== 'waiting-children') break;
      }
    } finally {
      this.wakers.delete(flow);
    }
    await this.throwIfFailed(flow);
    await this.buffers.removeFlow(flow);
  }

  private taskJob(flow: string, batch: BatchName, { index, digest }: EncodedTask): FlowJobNode {
    const data: TaskTicket = { run: this.buffers.run, digest, shared: batch.outline, behind: batch.count - index - 1 };
    return {
      name: `${batch.name} ${index + 1}/${batch.count}`,
      queueName: TASKS_QUEUE,
      data,
      opts: {
        jobId: `${flow}-${index}`,
        attempts: this.settings.partAttempts,
        backoff: { type: 'exponential', delay: RETRY_DELAY_MS },
        failParentOnFailure: true,
        removeOnComplete: true,
        removeOnFail: KEPT_FAILED_TASKS,
      },
    };
  }

  private async throwIfFailed(flow: string): Promise<void> {
    const parent = await this.cluster.merges.getJob(flow);
    if (!parent?.deferredFailure) return;
    const [key = ''] = (await parent.getDependencies({ failed: { count: 1 } })).failed ?? [];
    const task = await this.cluster.tasks.getJob(key.slice(key.lastIndexOf(':') + 1));
    const message = task ? `Part "${task.name}" failed: ${task.failedReason}` : `A part of "${parent.name}" failed.`;
    throw new RunFailure('part', message);
  }

  async close(): Promise<void> {
    await this.events.close();
  }
}
