import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';

const TASK_OUTCOMES = ['solved', 'skipped', 'failed', 'refused'] as const;
export type TaskOutcome = (typeof TASK_OUTCOMES)[number];

export class WorkerMetrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly threads = new Gauge({
    name: 'convene_worker_threads',
    help: 'Threads in the pool.',
    registers: this.registers,
  });
  readonly busyThreads = new Gauge({
    name: 'convene_worker_busy_threads',
    help: 'Threads that are solving a part.',
    registers: this.registers,
  });
  readonly duration = new Histogram({
    name: 'convene_part_duration_seconds',
    help: 'Time that a part spent on a thread.',
    buckets: exponentialBuckets(0.004, 2.5, 12),
    registers: this.registers,
  });
  readonly tasks = new Counter({
    name: 'convene_parts_total',
    help: 'Tries at a part, by outcome. A part is skipped if it was solved elsewhere or its run has ended.',
    labelNames: ['outcome'],
    registers: this.registers,
  });
  readonly retries = new Counter({
    name: 'convene_part_retries_total',
    help: 'Parts taken up again after a failed try.',
    registers: this.registers,
  });
  readonly stalls = new Counter({
    name: 'convene_part_stalls_total',
    help: 'Parts put back in the queue because their worker fell silent.',
    registers: this.registers,
  });

  constructor() {
    // A series that starts at 0 shows its first increase.
    for (const outcome of TASK_OUTCOMES) this.tasks.inc({ outcome }, 0);
  }
}
