// The stages that only a large run has, on a build whose grain is so fine that a small one has them too.
import { dirname, join } from 'node:path';
import { beforeAll } from 'vitest';
import { FaultyBuild } from '../support/cluster/faulty-build.js';
import { Process, until } from '../support/cluster/processes.js';
import { folderOf, SHORT_LOCK, scenario, startRun, useCity } from '../support/cluster/scenario.ts';
import { scratchFolder } from '../support/convene.ts';

const city = useCity();
const folder = scratchFolder();
const { checkins, friends } = city.job;
const expected = {};

const fineBuild = (parent) => new FaultyBuild(parent).withFineGrain();
const listArgs = (command) => [command, checkins, '--friends', friends, '--top', 3];

beforeAll(async () => {
  const { bin } = fineBuild(folder);
  const embedded = async (args) => (await new Process([process.execPath, bin, ...args]).ended).stdout;
  [expected.groups, expected.places, expected.people] = await Promise.all(
    [city.args, listArgs('places'), listArgs('people')].map(embedded),
  );
});

const stagesOf = (worker) =>
  new Set(worker.logged('part done').map(({ part }) => part.replace(/(-\d+)? \d+\/\d+$/, '')));
const bytesSent = async ({ redis }) => Number(/total_net_input_bytes:(\d+)/.exec(await redis.client.info('stats'))[1]);

scenario(
  'workers read, cut and solve, with the same bytes whether or not they can open the file',
  async ({ cluster, expect }) => {
    const { bin } = fineBuild(cluster.folder);
    const sent = [];
    for (const args of [[], ['--read-from', dirname(checkins)]]) {
      const worker = cluster.worker([...args, '--threads', 2, '--log-level', 'debug'], { bin });
      const before = await bytesSent(cluster);
      expect(await cluster.convene(city.args, { bin }).ended).toMatchObject({ status: 0, stdout: expected.groups });
      sent.push((await bytesSent(cluster)) - before);
      expect([...stagesOf(worker)]).toEqual(
        expect.arrayContaining(['blocks', 'habits', 'branches', 'links', 'partition', 'regions']),
      );
      expect(await cluster.redis.leftovers()).toEqual([]);
      await worker.kill('SIGTERM');
    }
    expect(sent[1]).toBeLessThan(0.8 * sent[0]);
    cluster.configure(city.job, { readFrom: 'none' });
    expect(await cluster.worker(['--config', cluster.config]).ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${join(cluster.folder, 'none')}: there is no such folder`),
    });
  },
);

scenario(
  'a job publishes the places and people of the commands, through a Redis with little room',
  async ({ cluster, expect }) => {
    const { bin } = fineBuild(cluster.folder);
    cluster.configure({ ...city.job, method: 'paper', places: { top: 3 }, people: { top: 3 } });
    cluster.worker([], { bin });
    cluster.worker([], { bin });
    await startRun(cluster.coordinator([], { bin }));
    const { state, result } = await cluster.ended(200);
    expect([state, result.seconds.places > 0]).toEqual(['succeeded', true]);
    expect([cluster.read('places.csv'), cluster.read('people.csv')]).toEqual([expected.places, expected.people]);
    expect(JSON.parse(cluster.read('run.json')).files).toEqual({
      groups: 'groups.csv',
      places: 'places.csv',
      people: 'people.csv',
    });
    expect(await cluster.convene(listArgs('people'), { bin }).ended).toMatchObject({
      status: 0,
      stdout: expected.people,
    });
    expect(await cluster.redis.leftovers()).toEqual([]);
  },
  { redis: { maxmemory: '5mb' } },
);

scenario('a run goes on in a Redis that it finds full halfway', async ({ cluster, expect }) => {
  const build = fineBuild(cluster.folder).inject('hold', 0, 'sumBucket');
  cluster.configure(city.job);
  cluster.worker([], { bin: build.bin });
  await startRun(cluster.coordinator([], { bin: build.bin }));
  await build.struck();
  await cluster.redis.client.config('SET', 'maxmemory', (await cluster.redis.memory('used_memory')) - 1e5);
  await until(async () => (await cluster.redis.client.info('errorstats')).includes('OOM'));
  build.mend();
  expect(await cluster.ended()).toMatchObject({ state: 'succeeded' });
  expect(cluster.read()).toBe(expected.groups);
});

scenario(
  'a run outlasts the loss of a worker, Redis and a coordinator, each in another stage',
  async ({ cluster, expect }) => {
    const build = fineBuild(cluster.folder).inject('hold', 3, 'readBlocks');
    const start = (service) => cluster[service](SHORT_LOCK, { bin: build.bin });
    cluster.configure(city.job);
    const [worker, coordinator] = [start('worker'), start('coordinator')];
    const run = await startRun(coordinator);
    await build.struck();
    await worker.kill();
    build.inject('hold', 0, 'linkBranch');
    start('worker');
    await build.struck();
    await cluster.redis.client.flushall();
    build.mend();
    const solvedBefore = build.solved().length;
    await until(() => build.solved().length > solvedBefore);
    await build.inject('hold', 8, 'solveRegion').struck();
    await coordinator.kill();
    build.mend();
    start('coordinator');
    expect(await cluster.ended(200)).toMatchObject({ id: run.id, state: 'succeeded', attempts: 2 });
    expect([cluster.folders(), cluster.read()]).toEqual([[folderOf(run)], expected.groups]);
    await until(async () => (await cluster.redis.leftovers()).length === 0);
  },
);

scenario('a batch outlasts a moment in which Redis lacks the sign of its courier', async ({ cluster, expect }) => {
  const { client } = cluster.redis;
  const { child } = await cluster.worker().ready();
  child.kill('SIGSTOP');
  const { ended } = cluster.convene(listArgs('people'));
  await client.del(await until(async () => (await client.keys('*:sign'))[0]));
  child.kill('SIGCONT');
  expect(await ended).toMatchObject({ status: 0, stdout: expected.people });
});

scenario('a temporary folder with no room for the parcels fails the run, and is named', async ({ cluster, expect }) => {
  const { bin } = fineBuild(cluster.folder);
  cluster.configure(city.job);
  cluster.worker([], { bin });
  await startRun(cluster.coordinator([], { bin, launcher: ['sh', '-c', 'ulimit -f 4; exec "$@"', 'sh'] }));
  expect((await cluster.ended()).failure).toEqual({ cause: 'disk', message: expect.stringContaining('TMPDIR') });
});
