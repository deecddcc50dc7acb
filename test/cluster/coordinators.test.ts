import { mkdirSync, readlinkSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FaultyBuild } from '../support/cluster/faulty-build.js';
import { JOB } from '../support/cluster/local-cluster.js';
import { until } from '../support/cluster/processes.js';
import {
  faultyWorker,
  folderOf,
  runToEnd,
  SHORT_LOCK,
  scenario,
  startRun,
  useCity,
} from '../support/cluster/scenario.ts';

const city = useCity();

async function expectTakenOver({ cluster, expect }, run) {
  cluster.coordinator(SHORT_LOCK);
  const ended = await cluster.ended();
  expect(ended).toMatchObject({ id: run.id, state: 'succeeded' });
  expect(await cluster.records()).toHaveLength(1);
  expect(cluster.folders()).toEqual([folderOf(run)]);
  expect(cluster.read()).toBe(city.groups);
  expect(await cluster.redis.leftovers()).toEqual([]);
  return ended;
}

async function editState(cluster, edit) {
  const state = JSON.parse(await cluster.redis.client.hget('convene:jobs', JOB));
  edit(state);
  await cluster.redis.client.hset('convene:jobs', JOB, JSON.stringify(state));
}

scenario('a coordinator killed while planning is taken over', async (test) => {
  const { cluster, expect } = test;
  cluster.configure(city.job);
  const coordinator = cluster.coordinator(SHORT_LOCK);
  const run = await startRun(coordinator);
  await until(async () => (await cluster.records())[0].progress);
  await coordinator.kill();
  cluster.worker();
  expect((await expectTakenOver(test, run)).attempts).toBe(2);
});

scenario('a coordinator killed while waiting is taken over, and finished parts are kept', async (test) => {
  const { cluster, expect } = test;
  cluster.configure(city.job);
  const { build } = faultyWorker(cluster, 'hold');
  const coordinator = cluster.coordinator(SHORT_LOCK);
  const run = await startRun(coordinator);
  await build.struck();
  await coordinator.kill();
  build.mend();
  await expectTakenOver(test, run);
  const [first, ...later] = build.solved();
  expect(later).not.toContain(first);
});

scenario('a coordinator killed as it publishes leaves a whole result, which the next one adopts', async (test) => {
  const { cluster, expect } = test;
  cluster.configure(city.job);
  mkdirSync(cluster.published, { recursive: true });
  const { build, worker } = faultyWorker(cluster, 'hold');
  const coordinator = cluster.coordinator(SHORT_LOCK);
  const run = await startRun(coordinator);
  await build.struck();
  const watcher = watch(cluster.published, (_, name) => name === folderOf(run) && coordinator.kill());
  build.mend();
  await coordinator.ended.finally(() => watcher.close());
  const manifest = cluster.read('run.json', folderOf(run));
  // The kill may land a moment late. This makes it the worst moment: the folder is there, and nothing else knows.
  rmSync(join(cluster.published, 'latest'), { force: true });
  await editState(cluster, ({ runs }) => Object.assign(runs[0], { state: 'publishing', endedAt: undefined }));
  await worker.kill();

  expect((await cluster.runs('cancel', run.id)).stderr).toMatch(/too late to cancel/);
  await expectTakenOver(test, run);
  expect(cluster.read('run.json')).toBe(manifest);
});

scenario('a coordinator that wakes after another took its run publishes nothing', async (test) => {
  const { cluster, expect } = test;
  cluster.configure(city.job);
  const { build } = faultyWorker(cluster, 'hold');
  const sleeper = cluster.coordinator(SHORT_LOCK);
  const run = await startRun(sleeper);
  await build.struck();
  sleeper.kill('SIGSTOP');
  build.mend();
  await until(async () => (await cluster.redis.leftovers()).every((key) => key.endsWith(':results')));
  cluster.coordinator(SHORT_LOCK);
  await cluster.ended();
  const manifest = cluster.read('run.json');
  sleeper.kill('SIGCONT');
  await until(() => sleeper.logged('run left to the next coordinator')[0]);
  await expectTakenOver(test, run);
  expect(cluster.read('run.json')).toBe(manifest);
  expect(await sleeper.metric(`convene_runs_total{job_name="${JOB}",outcome="succeeded"}`)).toBe(1);
});

scenario('SIGTERM hands a run back unfailed', async (test) => {
  const { cluster, expect } = test;
  cluster.configure(city.job);
  const coordinator = cluster.coordinator(['--lock-seconds', 600]);
  const run = await startRun(coordinator);
  await until(async () => (await cluster.records())[0].obstacle?.startsWith('No worker'));
  expect((await coordinator.kill('SIGTERM')).status).toBe(0);
  expect(cluster.folders()).toEqual([]);
  cluster.worker();
  expect((await expectTakenOver(test, run)).attempts).toBe(1);
});

scenario('of many triggers at once, through two coordinators, one starts a run', async ({ cluster, expect }) => {
  cluster.configure(city.job);
  const coordinators = await Promise.all([cluster.coordinator().ready(), cluster.coordinator().ready()]);
  const start = (coordinator) => coordinator.status(`/jobs/${JOB}/start`, { method: 'POST' });
  const statuses = await Promise.all([...coordinators, ...coordinators].map(start));
  expect(statuses.sort()).toEqual([202, 409, 409, 409]);
  expect(await cluster.runs('start', JOB)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/never overlaps/),
  });
  cluster.worker();
  expect(await cluster.ended()).toMatchObject({ state: 'succeeded', attempts: 1 });
  expect(coordinators.flatMap((coordinator) => coordinator.logged('run started'))).toHaveLength(1);
});

scenario('nights that were missed run once, though two coordinators start', async ({ cluster, expect }) => {
  // Half a day from now, so that no scheduled time falls within the test.
  const hour = (new Date().getUTCHours() + 12) % 24;
  cluster.configure({ ...city.job, schedule: `0 ${hour} * * *` });
  await (await cluster.coordinator().ready()).kill();
  expect(await cluster.records()).toEqual([]);
  await editState(cluster, (state) => {
    state.coveredUntil = new Date(Date.now() - 3 * 86_400_000).toISOString();
  });
  cluster.worker();
  const coordinators = await Promise.all([cluster.coordinator().ready(), cluster.coordinator().ready()]);
  const run = await cluster.ended();
  expect(run).toMatchObject({ state: 'succeeded', trigger: 'schedule' });

  await Promise.all(coordinators.map((coordinator) => coordinator.kill()));
  await cluster.redis.client.flushall();
  const restarted = await cluster.coordinator().ready();
  expect(await cluster.records()).toEqual([]);
  expect(cluster.folders()).toEqual([folderOf(run)]);
  const lastSuccess = await restarted.metric(`convene_last_success_timestamp_seconds{job_name="${JOB}"}`);
  expect(lastSuccess).toBe(Date.parse(run.result.finishedAt) / 1000);
});

scenario('a schedule that is faster than its runs never overlaps them', async ({ cluster, expect }) => {
  cluster.configure({ ...city.job, schedule: '* * * * * *' });
  cluster.worker();
  cluster.coordinator();
  cluster.coordinator();
  const [second, first] = await until(async () => {
    const ended = (await cluster.records()).filter((run) => run.endedAt);
    return ended.length >= 2 && ended;
  });
  expect([first.state, second.state]).toEqual(['succeeded', 'succeeded']);
  expect(Date.parse(second.createdAt) + 1000).toBeGreaterThan(Date.parse(first.endedAt));
});

scenario('a cancel stops the run and clears Redis, and the job can run again', async ({ cluster, expect }) => {
  cluster.configure(city.job);
  const { build } = faultyWorker(cluster, 'hold');
  const coordinator = cluster.coordinator();
  const { id } = await startRun(coordinator);
  await build.struck();
  expect(await cluster.runs('cancel', id)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/state +cancelled/),
  });
  await until(() => coordinator.logged('run cancelled')[0]);
  build.mend();
  await until(async () => (await cluster.redis.client.keys('*:parts-*:flow-*')).length === 0);
  expect(await cluster.redis.leftovers()).toEqual([]);
  expect(cluster.folders()).toEqual([]);

  const next = await runToEnd(cluster, coordinator);
  expect(readlinkSync(join(cluster.published, 'latest'))).toBe(folderOf(next));
  expect((await cluster.runs('retry', id)).stderr).toMatch(/no longer the newest/);
});

scenario('a retry solves only the parts that the failed run left', async ({ cluster, expect }) => {
  cluster.configure(city.job, { expireHours: 2 });
  const { build } = faultyWorker(cluster, 'fail');
  const failed = await runToEnd(cluster, cluster.coordinator());
  expect(failed.failure).toEqual({ cause: 'part', message: expect.stringMatching(/^Part ".+" failed: the solver is/) });
  expect((await cluster.runs('show', JOB)).stdout).toContain(failed.failure.message);
  const kept = `convene:run:${failed.id}:results`;
  expect(await cluster.redis.leftovers()).toEqual([kept]);
  expect(await cluster.redis.client.ttl(kept)).toBeCloseTo(7000, -3);

  build.mend();
  const { status, stdout } = await cluster.runs('retry', failed.id, '--wait', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ id: failed.id, state: 'succeeded' });
  expect(cluster.read()).toBe(city.groups);
  const [first, ...later] = build.solved();
  expect(later).not.toContain(first);
  expect((await cluster.runs('list')).stdout).toMatch(new RegExp(`^${failed.id} +succeeded +1500 users in 250 groups`));
});

scenario('a run that takes too long fails', async ({ cluster, expect }) => {
  cluster.configure({ ...city.job, runTimeout: 1 });
  await cluster.coordinator().ready();
  expect(await cluster.runs('start', JOB, '--wait')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/timeout: /),
  });
});

scenario("the death of a run's process fails the run, and not the coordinator", async ({ cluster, expect }) => {
  cluster.configure(city.job);
  const build = new FaultyBuild(cluster.folder);
  writeFileSync(join(build.folder, 'dist/run-process.js'), "process.kill(process.pid, 'SIGKILL');");
  const coordinator = cluster.coordinator([], { bin: build.bin });
  expect((await runToEnd(cluster, coordinator)).failure).toEqual({
    cause: 'crash',
    message: expect.stringMatching(/SIGKILL/),
  });
  expect(await coordinator.status('/readyz')).toBe(200);
});
