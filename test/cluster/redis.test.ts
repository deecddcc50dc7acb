import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { JOB } from '../support/cluster/local-cluster.js';
import { freePort, until } from '../support/cluster/processes.js';
import { PASSWORD } from '../support/cluster/redis-server.js';
import { faultyWorker, folderOf, SHORT_LOCK, scenario, startRun, useCity } from '../support/cluster/scenario.ts';

const city = useCity();

/** A coordinator's run, with a worker that holds its second part. */
async function heldRun(cluster) {
  cluster.configure(city.job);
  const { build, worker } = faultyWorker(cluster, 'hold', SHORT_LOCK);
  const coordinator = cluster.coordinator(SHORT_LOCK);
  const run = await startRun(coordinator);
  await build.struck();
  return { build, worker, coordinator, run };
}

async function expectPublishedOnce({ cluster, expect }, run) {
  expect(await cluster.ended()).toMatchObject({ id: run.id, state: 'succeeded' });
  expect(cluster.folders()).toEqual([folderOf(run)]);
  expect(cluster.read()).toBe(city.groups);
  expect(await cluster.redis.leftovers()).toEqual([]);
}

scenario(
  'with Redis down, commands say so, while services wait and are not ready',
  async ({ cluster, expect }) => {
    cluster.configure(city.job);
    const services = [cluster.worker(), cluster.coordinator()];
    const quitter = cluster.worker();
    for (const args of [city.args, ['runs', 'list']]) {
      const { status, stderr } = await cluster.convene(args).ended;
      expect(status).toBe(1);
      expect(stderr).toMatch(`Cannot reach Redis at 127.0.0.1:${cluster.redis.port}: connect ECONNREFUSED`);
    }
    for (const service of services) {
      expect([await service.status('/healthz'), await service.status('/readyz')]).toEqual([200, 503]);
      expect(await service.metric('convene_redis_up')).toBe(0);
    }
    expect(await services[1].status('/runs')).toBe(503);
    await quitter.address();
    expect((await quitter.kill('SIGTERM')).status).toBe(0);

    await cluster.redis.start();
    for (const service of services) await service.ready();

    await cluster.redis.kill();
    for (const service of services) expect((await service.kill('SIGTERM')).status).toBe(0);
  },
  { redis: false },
);

scenario('a Redis that takes connections but never answers does not hang a command', async ({ cluster, expect }) => {
  cluster.redis.process.kill('SIGSTOP');
  expect(await cluster.runs('list')).toMatchObject({ status: 1, stderr: expect.stringMatching(/Cannot reach Redis/) });
});

scenario('a run outlasts a restart of Redis', async (test) => {
  const { build, run } = await heldRun(test.cluster);
  await test.cluster.redis.kill();
  build.mend();
  await until(() => build.solved().length >= 2);
  await test.cluster.redis.start();
  await expectPublishedOnce(test, run);
});

scenario('a run outlasts the emptying of Redis, and so does its record', async (test) => {
  const { build, run } = await heldRun(test.cluster);
  await test.cluster.redis.client.flushall();
  build.mend();
  await expectPublishedOnce(test, run);
});

scenario('a command gives up on a Redis that stays away', async ({ cluster, expect }) => {
  const { build, worker } = faultyWorker(cluster, 'hold');
  await worker.ready();
  const run = cluster.convene([...city.args, '--max-wait', 3]);
  await build.struck();
  await cluster.redis.kill();
  expect(await run.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/Gave up.*Redis is out of reach/) });
});

scenario('a full Redis fails the run, and a retry succeeds once there is room', async (test) => {
  const { cluster, expect } = test;
  const { build, run, coordinator } = await heldRun(cluster);
  await cluster.redis.client.config('SET', 'maxmemory', 1);
  build.mend();
  expect((await cluster.ended()).failure).toEqual({ cause: 'redis', message: expect.stringMatching(/out of memory/) });
  expect(await coordinator.metric(`convene_last_run_failed{job_name="${JOB}",cause="redis"}`)).toBe(1);
  expect(cluster.folders()).toEqual([]);
  expect(await cluster.convene(city.args).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/out of memory/),
  });

  await cluster.redis.client.config('SET', 'maxmemory', 0);
  await cluster.runs('retry', run.id);
  await expectPublishedOnce(test, run);
});

scenario(
  'nothing starts on a Redis that may evict',
  async ({ cluster, expect }) => {
    cluster.configure(city.job);
    for (const { ended } of [cluster.worker(), cluster.coordinator(), cluster.convene(city.args)]) {
      expect(await ended).toMatchObject({ status: 2, stderr: expect.stringMatching(/allkeys-lru.*noeviction/) });
    }
  },
  { redis: { 'maxmemory-policy': 'allkeys-lru' } },
);

scenario('a wrong password, database or URL is refused, and no password is shown', async ({ cluster, expect }) => {
  const { url } = cluster.redis;
  for (const [wrong, message] of [
    [url.replace('open', 'shut'), /WRONGPASS/],
    [url.replace(/:open.*@/, ''), /NOAUTH/],
    [url.replace(/3$/, '99'), /DB index is out of range/],
    [url.replace('redis:', 'http:'), /--redis must be a URL/],
  ]) {
    const { status, stdout, stderr } = await cluster.worker(['--redis', wrong]).ended;
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
    expect(stdout + stderr).not.toMatch('sesame');
  }
});

scenario(
  'a run works over TLS, and only with a certificate that is trusted',
  async ({ cluster, expect }) => {
    const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => join(cluster.folder, name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
    const port = await freePort();
    const tls = { 'tls-port': port, 'tls-cert-file': certificate, 'tls-key-file': key, 'tls-auth-clients': 'no' };
    await cluster.redis.start(tls);
    const untrusting = { CONVENE_REDIS: `rediss://:${encodeURIComponent(PASSWORD)}@localhost:${port}` };
    const env = { ...untrusting, NODE_EXTRA_CA_CERTS: certificate };
    cluster.worker([], { env });
    expect(await cluster.convene(city.args, { env }).ended).toMatchObject({ status: 0, stdout: city.groups });
    expect((await cluster.convene(['runs', 'list'], { env: untrusting }).ended).stderr).toMatch(/self.signed/);
  },
  { redis: false },
);
