import { z } from 'zod';
import { choice, decimal, names, option, type Settings, toggle, variant, wholeNumber } from './option.ts';
import { threadsOption } from './run-options.ts';
import { listenOptions, tokenOption } from './server-options.ts';

const WORKER_PORT = 9471;
const COORDINATOR_PORT = 9470;
const SECONDS_IN_A_WEEK = 604_800;

const redisUrl = z.string().refine((given) => {
  const url = URL.parse(given);
  return url !== null && /^rediss?:$/.test(url.protocol) && url.hostname !== '' && /^\/?\d*$/.test(url.pathname);
});

const REDIS_INFO = {
  rule: 'a URL such as redis://:password@host:6379/0, or rediss:// for TLS, with the password percent-encoded',
  value: 'URL',
  secret: true,
};

/** For commands that have no use without Redis. */
export const redisOptions = {
  redis: option(redisUrl.default('redis://127.0.0.1:6379'), { ...REDIS_INFO, help: "the cluster's Redis" }),
  prefix: option(
    z
      .string()
      .regex(/^[\w.-]{1,64}$/)
      .default('convene'),
    {
      help: 'starts every Redis key, so that installations can share a Redis',
      rule: 'up to 64 letters, digits, dots, dashes and underscores',
      value: 'NAME',
    },
  ),
};

const dispatchOptions = {
  partAttempts: wholeNumber('how often a failing part is tried before the run fails', 1, 20, 3),
  maxWait: decimal('seconds that a run waits with no worker, or no Redis, before it fails', 1, SECONDS_IN_A_WEEK, 600),
  expireHours: decimal("hours after which an unfinished run's buffers leave Redis", 0.01, 720, 24),
};

const lockOption = {
  lockSeconds: decimal('seconds of silence after which others take over its work', 1, 600, 8),
};

const logOption = { logLevel: choice('the least serious lines to log', ['info', 'debug', 'warn', 'error']) };

/** For a single run, which is embedded unless `redis` is given. */
export const clusterRunOptions = {
  redis: option(redisUrl.optional(), {
    ...REDIS_INFO,
    help: 'hand the work to the workers of this Redis, not to threads here',
  }),
  prefix: redisOptions.prefix,
  ...dispatchOptions,
};

export const workerOptions = {
  ...redisOptions,
  ...listenOptions(WORKER_PORT),
  ...threadsOption,
  readFrom: variant(
    names('read check-ins in this folder itself, if it has the same path as on the coordinator', 'a folder', 'FOLDER'),
    { path: true },
  ),
  partTimeout: decimal(
    'seconds after which a part counts as hung, and its thread is ended',
    0.1,
    SECONDS_IN_A_WEEK,
    600,
  ),
  ...lockOption,
  ...logOption,
};

export const coordinatorOptions = {
  ...redisOptions,
  ...listenOptions(COORDINATOR_PORT),
  ...tokenOption,
  ...threadsOption,
  ...dispatchOptions,
  ...lockOption,
  ...logOption,
};

/** Set in a job, or for all jobs at once. */
export const publishingOptions = {
  publish: option(z.string().min(1).optional(), {
    help: 'each job publishes in a folder of its name under this one (default: published, beside the settings file)',
    rule: 'a folder',
    value: 'FOLDER',
    path: true,
  }),
  format: choice('the format of the published tables', ['csv', 'jsonl', 'parquet']),
  keepRuns: wholeNumber('how many published runs of a job are kept', 1, 100_000, 30),
  maxDrop: decimal('a run fails, unless forced, if its users or rows fall by more than this share', 0, 1, 0.5),
  runTimeout: decimal('seconds after which a run fails', 1, SECONDS_IN_A_WEEK, 21_600),
};

const cron = z.string().regex(/^\s*(@\w+|\S+(\s+\S+){4,5})\s*$/);

/** Another command's table, which a job publishes beside its groups. */
function extra(help: string, command: string, example: string) {
  return option(z.union([z.boolean(), z.record(z.string(), z.unknown())]).default(false), {
    help,
    rule: `true, false, or the settings of "convene ${command}", such as ${example}`,
  });
}

/** Set only in a job. */
export const jobOnlyOptions = {
  meetups: extra('publish a booking for each group as well', 'meetups', '{ category: Food, top: 5 }'),
  places: extra('publish new outings for each user as well', 'places', '{ category: Food, top: 5 }'),
  people: extra('publish new friends for each user as well', 'people', '{ top: 5 }'),
  schedule: option(
    z
      .union([
        cron.transform((text): { cron: string; timezone?: string } => ({ cron: text })),
        z.strictObject({ cron, timezone: z.string().optional() }),
      ])
      .optional(),
    {
      help: 'when the job runs; without it, only when it is started',
      rule: 'like "0 3 * * *", or like { cron: "0 3 * * *", timezone: Europe/Berlin }',
    },
  ),
};

export const jobNameOption = {
  job: option(z.string().min(1), { help: "a job in the coordinator's settings file", rule: 'the name of a job' }),
};

export const jobFilterOption = {
  job: option(z.string().min(1).optional(), { help: 'only the runs of this job', rule: 'the name of a job' }),
};

export const runIdOption = {
  run: option(z.string().min(1), {
    help: "a run's id, or a job's name for its newest run",
    rule: "a run's id or a job's name",
  }),
};

export const startOptions = {
  force: toggle('publish even if the input has shrunk'),
  wait: toggle('wait for the run to end, and fail unless it succeeds'),
};

export const amendOption = {
  amend: toggle("keep the job's latest groups, changed as little as can be, and take that run's place in its history"),
};

export type RedisSettings = Settings<typeof redisOptions>;
export type ClusterRunSettings = Settings<typeof clusterRunOptions>;
export type DispatchSettings = RedisSettings & Settings<typeof dispatchOptions>;
export type WorkerSettings = Settings<typeof workerOptions>;
export type PublishingSettings = Settings<typeof publishingOptions>;
export type CoordinatorSettings = Settings<typeof coordinatorOptions> & PublishingSettings;
