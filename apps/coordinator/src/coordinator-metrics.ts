import {
  type Cluster,
  countWorkers,
  FAILURE_CAUSES,
  hasEnded,
  type JobState,
  OUTCOMES,
  unfinishedRun,
} from '@convene/cluster';
import { Counter, Gauge, Registry } from 'prom-client';

const QUEUE_STATES = ['waiting', 'active', 'delayed', 'failed'] as const;

/** Prometheus keeps the label `job` for itself. */
const JOB_LABEL = 'job_name';

type Reading = number | null | undefined;

interface JobMetric {
  readonly name: string;
  readonly help: string;
  /** A second label. `read` then gives a value for each of its values. */
  readonly by?: string;
  read(job: JobState): Reading | Readonly<Record<string, Reading>>;
}

function seconds(time: string | undefined): Reading {
  return time === undefined ? undefined : Date.parse(time) / 1000;
}

const JOB_METRICS: readonly JobMetric[] = [
  {
    name: 'convene_last_success_timestamp_seconds',
    help: 'When the job last published a run.',
    read: (job) => seconds(job.lastSuccess?.finishedAt),
  },
  {
    name: 'convene_next_run_timestamp_seconds',
    help: 'When the next scheduled run is due. It lies in the past while a run is late.',
    read: (job) => seconds(job.nextRunAt),
  },
  {
    name: 'convene_runs_total',
    help: 'Ended runs, by outcome.',
    by: 'outcome',
    read: (job) => Object.fromEntries(OUTCOMES.map((outcome) => [outcome, job.outcomes[outcome]])),
  },
  {
    name: 'convene_run_in_progress',
    help: 'Whether the job has an unfinished run.',
    read: (job) => Number(unfinishedRun(job) !== undefined),
  },
  {
    name: 'convene_last_run_failed',
    help: "1 for the cause if the job's last ended run failed.",
    by: 'cause',
    read(job) {
      const failure = job.runs.find(hasEnded)?.failure;
      return Object.fromEntries(FAILURE_CAUSES.map((cause) => [cause, Number(cause === failure?.cause)]));
    },
  },
  {
    name: 'convene_stage_duration_seconds',
    help: 'The time of each stage of the last published run.',
    by: 'stage',
    read: (job) => job.lastSuccess?.seconds,
  },
  {
    name: 'convene_users',
    help: 'Users of the last published run, grouped and unplaced.',
    by: 'state',
    read: ({ lastSuccess: last }) => last && { grouped: last.users - last.unplaced, unplaced: last.unplaced },
  },
  {
    name: 'convene_mean_distance',
    help: 'The mean distance within the groups of the last published run. Lower is better.',
    read: (job) => job.lastSuccess?.meanDistance,
  },
  {
    name: 'convene_rows_set_aside',
    help: 'Input rows that the last published run could not use.',
    read: (job) => job.lastSuccess?.rowsSetAside,
  },
];

/** The values come from the jobs' states and are not counted here, so they outlast a restart. */
function addJobMetric(registry: Registry, { name, help, by, read }: JobMetric, jobs: () => JobState[]): void {
  const collect = (): void => {
    metric.reset();
    for (const job of jobs()) {
      for (const [key, value] of Object.entries(by ? (read(job) ?? {}) : { only: read(job) })) {
        if (typeof value === 'number') metric.inc({ [JOB_LABEL]: job.name, ...(by && { [by]: key }) }, value);
      }
    }
  };
  const config = { name, help, labelNames: by ? [JOB_LABEL, by] : [JOB_LABEL], registers: [registry], collect };
  const metric: Counter | Gauge = name.endsWith('_total') ? new Counter(config) : new Gauge(config);
}

/** While Redis is away such a gauge has no value, since 0 would tell an autoscaler that there is no work. */
function addRedisGauge(
  registry: Registry,
  { name, help, by }: Required<Omit<JobMetric, 'read'>>,
  read: () => Promise<Readonly<Record<string, number>>>,
): void {
  new Gauge({
    name,
    help,
    labelNames: [by],
    registers: [registry],
    async collect() {
      const values = await read().catch(() => ({}));
      this.reset();
      for (const [key, value] of Object.entries(values)) this.set({ [by]: key }, value);
    },
  });
}

export function coordinatorMetrics(cluster: Cluster, jobs: () => JobState[]): Registry {
  const registry = new Registry();
  for (const metric of JOB_METRICS) addJobMetric(registry, metric, jobs);
  addRedisGauge(
    registry,
    { name: 'convene_queue_parts', help: 'Parts in the queue, by state.', by: 'state' },
    async () => (cluster.redis.status === 'ready' ? cluster.tasks.getJobCounts(...QUEUE_STATES) : {}),
  );
  const help = 'Workers that are there, by whether they have the payload version of this coordinator.';
  addRedisGauge(registry, { name: 'convene_workers', help, by: 'payload' }, async () => {
    const { fitting, unfitting } = await countWorkers(cluster);
    return { same: fitting, other: unfitting };
  });
  return registry;
}
