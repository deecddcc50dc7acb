import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { JOB } from '../support/cluster/local-cluster.js';
import { freePort, Process, until } from '../support/cluster/processes.js';
import { faultyWorker, runToEnd, scenario, startRun, useCity } from '../support/cluster/scenario.ts';
import { ROOT } from '../support/convene.ts';

const city = useCity();
const DEPLOY = join(ROOT, 'deploy');
const deployed = (path) => readFileSync(join(DEPLOY, path), 'utf8');

/** Runs the shipped configuration, with the services' addresses in place of their Compose names. */
async function startPrometheus(cluster, services) {
  const config = parse(deployed('prometheus/prometheus.yml'));
  config.global = { scrape_interval: '1s', evaluation_interval: '1s' };
  config.rule_files = config.rule_files.map((name) => join(DEPLOY, 'prometheus', name));
  for (const [at, { job_name }] of config.scrape_configs.entries()) {
    const { host } = new URL(await services[job_name].address());
    config.scrape_configs[at] = { job_name, static_configs: [{ targets: [host] }] };
  }
  const file = join(cluster.folder, 'prometheus.yml');
  writeFileSync(file, stringify(config));
  const address = `127.0.0.1:${await freePort()}`;
  const flags = [
    `--config.file=${file}`,
    `--storage.tsdb.path=${cluster.folder}/tsdb`,
    `--web.listen-address=${address}`,
  ];
  cluster.adopt(new Process(['prometheus', ...flags]));
  return async (query) => {
    const answer = await (await fetch(`http://${address}/api/v1/query?${new URLSearchParams({ query })}`)).json();
    if (answer.status !== 'success') throw new Error(answer.error);
    return answer.data.result;
  };
}

it('passes the tests of the alert rules', () => {
  const { status, stdout, stderr } = spawnSync('promtool', [
    'test',
    'rules',
    join(DEPLOY, 'prometheus/alerts.test.yml'),
  ]);
  expect(status, `${stdout}${stderr}`).toBe(0);
});

scenario('Prometheus finds every metric that deploy/ and the docs name, and alerts', async ({ cluster, expect }) => {
  cluster.configure({ ...city.job, schedule: '0 0 29 2 *' });
  const { build, worker } = faultyWorker(cluster, 'hold');
  build.mend();
  const coordinator = cluster.coordinator();
  const query = await startPrometheus(cluster, { 'convene-coordinator': coordinator, 'convene-worker': worker });
  const { result } = await runToEnd(cluster, coordinator);
  build.inject('fail');
  await runToEnd(cluster, coordinator);

  const [alert] = await until(async () => {
    const firing = await query('ALERTS{alertname="ConveneRunFailed"}');
    return firing.length > 0 && firing;
  });
  expect(alert.metric).toMatchObject({ job_name: JOB, cause: 'part' });
  expect(Number((await query('convene_mean_distance'))[0].value[1])).toBe(result.meanDistance);
  expect(Number((await query('convene_users{state="grouped"}'))[0].value[1])).toBe(1500);

  for (const { targets } of JSON.parse(deployed('grafana/dashboard.json')).panels) {
    for (const { expr } of targets) await until(async () => (await query(expr.replace(/\$__\w+/, '5m'))).length > 0);
  }

  const exported = (await query('{__name__=~"convene_.+"}')).map(({ metric }) => metric.__name__);
  const family = (name) => name.replace(/_(bucket|sum|count)$/, '');
  const namedIn = (text) => text.match(/\bconvene_\w+/g) ?? [];
  const files = readdirSync(DEPLOY, { recursive: true }).filter((name) => /\.(ya?ml|json)$/.test(name));
  expect(exported).toEqual(expect.arrayContaining(files.map(deployed).flatMap(namedIn)));
  expect(new Set(namedIn(deployed('../docs/operation.md')))).toEqual(new Set(exported.map(family)));

  for (const service of [coordinator, worker]) {
    const scrape = await service.scrape();
    expect(scrape).not.toMatch(/^(?!#|convene_|$)/m);
    const lint = spawnSync('promtool', ['check', 'metrics'], { input: scrape, encoding: 'utf8' });
    expect(lint.status, lint.stderr).toBe(0);
  }
});

scenario('KEDA counts the lists that hold the waiting and active parts', async ({ cluster, expect }) => {
  cluster.configure(city.job);
  const { build } = faultyWorker(cluster, 'hold');
  build.inject('hold', 0);
  const coordinator = cluster.coordinator();
  await startRun(coordinator);
  await build.struck();
  const manifests = parseAllDocuments(deployed('kubernetes/worker.yaml')).map((document) => document.toJS());
  const { triggers } = manifests.find(({ kind }) => kind === 'ScaledObject').spec;
  expect(triggers.map(({ name }) => name)).toEqual(['waiting', 'active']);
  for (const { name, metadata } of triggers) {
    await until(async () => {
      const length = await cluster.redis.client.llen(metadata.listName);
      return length > 0 && length === (await coordinator.metric(`convene_queue_parts{state="${name}"}`));
    });
  }
});

scenario('jobs, records, metrics, logs and results hold no position and no password', async ({ cluster, expect }) => {
  cluster.configure(city.job);
  const { build, worker } = faultyWorker(cluster, 'hold', ['--log-level', 'debug']);
  const coordinator = cluster.coordinator();
  await startRun(coordinator);
  await build.struck();
  const { client } = cluster.redis;
  const jobKeys = (await client.keys('*:flow-*')).filter((key) => /:flow-[^:]+$/.test(key));
  const jobs = await Promise.all(jobKeys.map((key) => client.hgetall(key)));
  expect(jobs.length).toBeGreaterThan(1);
  build.mend();
  await cluster.ended();
  const summary = join(cluster.folder, 'summary.json');
  await cluster.convene([...city.args, '--summary', summary]).ended;

  const seen = [
    JSON.stringify([jobs, await cluster.records()]),
    cluster.read('summary.json'),
    readFileSync(summary, 'utf8'),
  ];
  for (const service of [coordinator, worker])
    seen.push(JSON.stringify(service.log), service.stderr, await service.scrape());
  const latitude = /,(-?\d\d\.\d)\d+,/.exec(readFileSync(city.job.checkins, 'utf8'))[1];
  expect(seen.join()).not.toMatch('sesame');
  expect(seen.join()).not.toMatch(new RegExp(`(?<![\\d:])${latitude.replace('.', '\\.')}\\d{3}`));
});

scenario('beyond loopback, all but metrics and health needs the token', async ({ cluster, expect }) => {
  cluster.configure(city.job);
  const refused = await cluster.coordinator(['--host', '0.0.0.0']).ended;
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/needs a token/) });

  const token = 'a-token-of-some-length';
  const coordinator = await cluster.coordinator([], { env: { CONVENE_TOKEN: token } }).ready();
  const headers = { authorization: `Bearer ${token}` };
  for (const path of ['/metrics', '/healthz', '/readyz']) expect(await coordinator.status(path)).toBe(200);
  for (const path of ['/runs', '/queues', '/queues/api/queues']) {
    expect([await coordinator.status(path), await coordinator.status(path, { headers })]).toEqual([401, 200]);
  }
  expect(await coordinator.status(`/jobs/${JOB}/start`, { method: 'POST' })).toBe(401);
  expect(await cluster.records()).toEqual([]);
});

scenario('runs are controlled over HTTP, but not by a page on another origin', async ({ cluster, expect }) => {
  cluster.configure(city.job);
  const coordinator = await cluster.coordinator().ready();
  const post = (path, headers) => coordinator.status(path, { method: 'POST', headers });
  const foreign = { origin: 'http://other.test' };
  expect(await post(`/jobs/${JOB}/start`, foreign)).toBe(403);
  expect(await post('/jobs/lunches/start')).toBe(404);
  const { id } = await startRun(coordinator, '?force=true');
  expect(await post(`/runs/${id}/cancel`, foreign)).toBe(403);
  expect(await post(`/runs/${id}/retry`)).toBe(409);
  expect(await post(`/runs/${id}/cancel`)).toBe(200);
  expect(await (await coordinator.fetch(`/runs/${id}`)).json()).toMatchObject({ state: 'cancelled', force: true });
  expect(await post(`/runs/${id}/retry`)).toBe(202);
  expect(await (await coordinator.fetch(`/runs?job=${JOB}`)).json()).toMatchObject([{ id }]);
});
