import type { RunControl, RunRecord } from '@convene/cluster';
import {
  amendOption,
  jobFilterOption,
  jobNameOption,
  jsonOption,
  type RedisSettings,
  redisOptions,
  runIdOption,
  type Settings,
  startOptions,
} from '@convene/settings';
import { defineCommand, type Invocation } from '../command.ts';
import { printResult } from '../results.ts';
import { describeRun, describeRuns } from '../run-text.ts';

const common = { ...redisOptions, ...jsonOption };
type Common = Settings<typeof common>;

async function withControl(settings: RedisSettings, use: (control: RunControl) => Promise<void>): Promise<void> {
  const { Cluster, checkRedis, RunControl } = await import('@convene/cluster');
  await checkRedis(settings.redis);
  const cluster = new Cluster(settings, 'brief');
  await use(new RunControl(cluster)).finally(() => cluster.close());
}

function print(run: RunRecord, { json }: Common): void {
  printResult(run, json, describeRun(run));
}

/** Prints a run that was just queued or, with `--wait`, how it ended. */
async function follow(
  control: RunControl,
  queued: RunRecord,
  settings: Common & { wait: boolean },
  invocation: Invocation,
): Promise<void> {
  if (!(await control.isServed(queued.job))) {
    console.error(`No coordinator serves ${queued.job} now. The run starts when one does.`);
  }
  if (!settings.wait) return print(queued, settings);
  let told: string | undefined;
  const run = await control.awaitEnd(queued.id, invocation.signal, ({ progress, obstacle }) => {
    if (obstacle && obstacle !== told) {
      invocation.endProgress();
      console.error(obstacle);
    }
    told = obstacle;
    if (progress) invocation.onProgress(progress);
  });
  invocation.endProgress();
  print(run, settings);
  if (run.state !== 'succeeded')
    throw new Error(`Run ${run.id} ${run.state === 'failed' ? 'failed' : 'was cancelled'}.`);
}

const list = defineCommand({
  name: 'runs list',
  summary: 'list recent runs, newest first',
  options: { Options: { ...jobFilterOption, ...common } },
  positional: ['job'],
  run: (settings) =>
    withControl(settings, async (control) => {
      const runs = await control.list(settings.job);
      console.log(settings.json ? JSON.stringify(runs, null, 2) : describeRuns(runs, await control.jobs(settings.job)));
    }),
});

const show = defineCommand({
  name: 'runs show',
  summary: "show a run's progress, its result, or why it failed",
  options: { Options: { ...runIdOption, ...common } },
  positional: ['run'],
  run: (settings) => withControl(settings, async (control) => print(await control.show(settings.run), settings)),
});

const start = defineCommand({
  name: 'runs start',
  summary: 'start a run of a job now',
  examples: ['convene runs start dinners --wait', 'convene runs start dinners --amend'],
  options: { Options: { ...jobNameOption, ...amendOption, ...startOptions, ...common } },
  positional: ['job'],
  run: (settings, invocation) =>
    withControl(settings, async (control) =>
      follow(control, await control.start(settings.job, settings), settings, invocation),
    ),
});

const cancel = defineCommand({
  name: 'runs cancel',
  summary: 'stop a run, and remove its buffers from Redis',
  options: { Options: { ...runIdOption, ...common } },
  positional: ['run'],
  run: (settings) => withControl(settings, async (control) => print(await control.cancel(settings.run), settings)),
});

const retry = defineCommand({
  name: 'runs retry',
  summary: "take up a job's newest run again, keeping the parts that it finished",
  options: { Options: { ...runIdOption, ...startOptions, ...common } },
  positional: ['run'],
  run: (settings, invocation) =>
    withControl(settings, async (control) =>
      follow(control, await control.retry(settings.run, settings.force), settings, invocation),
    ),
});

export const runs = [list, show, start, cancel, retry];
