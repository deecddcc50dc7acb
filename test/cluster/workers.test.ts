import { TASKS_QUEUE } from '@convene/cluster';
import { FaultyBuild } from '../support/cluster/faulty-build.js';
import { Process, until } from '../support/cluster/processes.js';
import { faultyWorker, SHORT_LOCK, scenario, useCity } from '../support/cluster/scenario.ts';

const city = useCity();
const SOLVED = 'convene_parts_total{outcome="solved"}';

scenario('a killed worker delays a run by at most 15 s, on default settings', async ({ cluster, expect }) => {
  const { build, worker } = faultyWorker(cluster, 'hold');
  const run = cluster.convene(city.args);
  await build.struck();
  const other = await cluster.worker().ready();
  await worker.kill();
  const killedAt = Date.now();
  expect(await run.ended).toMatchObject({ status: 0, stdout: city.groups });
  const [putBack] = other.logged('put back the part of a silent worker');
  expect(Date.parse(putBack.time) - killedAt).toBeLessThan(15_000);
  expect(await other.metric('convene_part_stalls_total')).toBeGreaterThan(0);
});

scenario('a run says that no worker is there, and ends when workers join', async ({ cluster, expect }) => {
  const run = cluster.convene([...city.args, '--prefix', 'other']);
  const stranger = cluster.worker();
  await until(() => run.stderr.includes('No worker is there'));
  await stranger.ready();
  cluster.worker(['--prefix', 'other']);
  cluster.worker(['--prefix', 'other']);
  expect(await run.ended).toMatchObject({ status: 0, stdout: city.groups });
  expect(await stranger.metric(SOLVED)).toBe(0);
  expect(await cluster.redis.leftovers()).toEqual([]);
});

scenario('the library gives the same groups on a cluster as on its own threads', async ({ cluster, expect }) => {
  const worker = cluster.worker();
  const program = `
    import { group } from ${JSON.stringify(new URL('../../dist/index.js', import.meta.url))};
    const settings = ${JSON.stringify(city.job)};
    const results = [await group(settings), await group({ ...settings, redis: process.env.REDIS })];
    console.log(JSON.stringify(results.map(({ groups }) => groups)));`;
  const library = new Process([process.execPath, '--input-type=module', '-e', program], { REDIS: cluster.redis.url });
  const [embedded, clustered] = JSON.parse((await cluster.adopt(library).ended).stdout);
  expect(embedded.length).toBeGreaterThan(200);
  expect(clustered).toEqual(embedded);
  expect(await worker.metric(SOLVED)).toBeGreaterThan(0);
});

scenario('SIGTERM lets a worker finish the part in hand, and take no more', async ({ cluster, expect }) => {
  const { build, worker } = faultyWorker(cluster, 'hold');
  const run = cluster.convene(city.args);
  await build.struck();
  expect(await worker.metric('convene_worker_busy_threads')).toBe(1);
  const stopped = worker.kill('SIGTERM');
  await until(() => worker.logged('draining')[0]);
  expect(await worker.status('/readyz')).toBe(503);
  build.mend();
  expect((await stopped).status).toBe(0);
  const [results] = await cluster.redis.client.keys('*:results');
  expect((await cluster.redis.client.hkeys(results)).sort()).toEqual(build.solved().sort());
  expect(await cluster.redis.client.keys('*:parts-*:active')).toEqual([]);
  cluster.worker();
  expect(await run.ended).toMatchObject({ status: 0, stdout: city.groups });
});

scenario('a worker that wakes after its lock has gone leaves no trace, and works on', async ({ cluster, expect }) => {
  const { build, worker } = faultyWorker(cluster, 'hold', SHORT_LOCK);
  const run = cluster.convene(city.args);
  await build.struck();
  worker.kill('SIGSTOP');
  const other = cluster.worker(SHORT_LOCK);
  expect(await run.ended).toMatchObject({ status: 0, stdout: city.groups });
  await other.kill();
  build.mend();
  worker.kill('SIGCONT');
  await until(async () => (await worker.metric(SOLVED)) >= 2);
  expect(await cluster.redis.leftovers()).toEqual([]);
  expect(await cluster.convene(city.args).ended).toMatchObject({ status: 0, stdout: city.groups });
});

for (const [fault, what, args, message] of [
  ['hangOnce', 'a hung solver', ['--part-timeout', 6], /not solved within --part-timeout/],
  ['crashOnce', 'a thread that crashes', [], /exited/],
]) {
  scenario(`${what} costs one try, and its thread is replaced`, async ({ cluster, expect }) => {
    const { worker } = faultyWorker(cluster, fault, args);
    expect(await cluster.convene(city.args).ended).toMatchObject({ status: 0, stdout: city.groups });
    expect(worker.logged('part failed')[0].error).toMatch(message);
    expect(await worker.metric('convene_part_retries_total')).toBeGreaterThan(0);
  });
}

scenario('a part that always fails fails the run, which names it', async ({ cluster, expect }) => {
  const { worker } = faultyWorker(cluster, 'fail');
  const { status, stdout, stderr } = await cluster.convene(city.args).ended;
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  const [, part] = /Part "(.+ \d+\/\d+)" failed: the solver is broken/.exec(stderr);
  await until(() => worker.logged('part failed').some((line) => line.part === part && line.attempt === 3));
  expect(await cluster.redis.leftovers()).toEqual([]);
});

scenario('a worker of another payload version gets no part, and the run says why', async ({ cluster, expect }) => {
  const build = new FaultyBuild(cluster.folder).withPayloadVersion(99);
  const worker = await cluster.worker([], { bin: build.bin }).ready();
  const run = cluster.convene([...city.args, '--max-wait', 2]);
  expect(await run.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/1 of another version refused/) });
  expect(worker.logged('listening')[0].payloadVersion).toBe(99);
  expect(build.solved()).toEqual([]);
});

scenario('a payload of another version is refused even if it reaches the queue', async ({ cluster, expect }) => {
  const build = new FaultyBuild(cluster.folder).withPayloadVersion(99, { queue: TASKS_QUEUE });
  const worker = cluster.worker([], { bin: build.bin });
  const { status, stderr } = await cluster.convene(city.args).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/its payload has version \d+, and this worker takes only version 99/);
  expect(await worker.metric('convene_parts_total{outcome="refused"}')).toBeGreaterThan(0);
  expect(build.solved()).toEqual([]);
});

scenario('Ctrl-C takes the parts of a run out of Redis', async ({ cluster, expect }) => {
  const run = cluster.convene(city.args);
  await until(async () => (await cluster.redis.client.keys('*:parts-*:wait')).length > 0);
  expect((await run.kill('SIGINT')).status).toBe(130);
  expect(await cluster.redis.leftovers()).toEqual([]);
  expect(await cluster.redis.client.keys('*:parts-*:wait')).toEqual([]);
});
