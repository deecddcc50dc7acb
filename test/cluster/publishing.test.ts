import { readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { faultyWorker, folderOf, runToEnd, scenario, startRun, useCity } from '../support/cluster/scenario.ts';
import { asFlags, fullDinner, writeTables } from '../support/dinner.ts';

const city = useCity();

scenario('each run has a dated folder, latest follows, and old runs are removed', async ({ cluster, expect }) => {
  cluster.configure({ checkins: city.job.checkins, friends: city.job.friends }, { effort: 'low', keepRuns: 2 });
  cluster.worker();
  const coordinator = cluster.coordinator();
  const folders = [];
  for (let night = 0; night < 3; night++) folders.push(folderOf(await runToEnd(cluster, coordinator)));
  expect(folders[0]).toMatch(/^\d{4}-\d\d-\d\dT/);
  expect(cluster.folders()).toEqual(folders.slice(1));
  expect(readlinkSync(join(cluster.published, 'latest'))).toBe(folders[2]);
  expect(readdirSync(join(cluster.published, 'latest'))).toEqual(['groups.csv', 'run.json', 'summary.json']);
  expect(cluster.read()).toBe(city.groups);
  expect(JSON.parse(cluster.read('summary.json'))).toMatchObject({ users: 1500, groups: 250 });
});

scenario('a job with continuity takes its own earlier runs as previous', async ({ cluster, expect }) => {
  cluster.configure({ ...city.job, continuity: 'mix' });
  cluster.worker();
  const coordinator = cluster.coordinator();
  for (let night = 0; night < 3; night++) await runToEnd(cluster, coordinator);
  const [first, second] = cluster.folders().map((folder) => join(cluster.published, folder, 'groups.csv'));
  const embedded = cluster.convene([...city.args, '--previous', first, '--previous', second], {
    env: { CONVENE_REDIS: '' },
  });
  expect(cluster.read()).toBe((await embedded.ended).stdout);
  expect(new Set(cluster.folders().map((folder) => cluster.read('groups.csv', folder))).size).toBe(3);
});

scenario('a job publishes the meetups that the command gives for its groups', async ({ cluster, expect }) => {
  const { checkins, friends, users } = writeTables(cluster.folder, fullDinner(150).tables);
  const meetups = { top: 2, tables: 1, day: 'Thu-Sat' };
  cluster.configure({ checkins, friends, users, effort: 'low', format: 'jsonl', maxKm: 20, meetups });
  cluster.worker();
  const coordinator = cluster.coordinator();
  const { result } = await runToEnd(cluster, coordinator);
  expect(result.seconds.total).toBeGreaterThan(result.seconds.meetups);
  const out = join(cluster.folder, 'meetups.jsonl');
  const groups = join(cluster.published, 'latest/groups.jsonl');
  await cluster.convene(['meetups', ...asFlags({ checkins, friends, users, groups, maxKm: 20, ...meetups, out })])
    .ended;
  expect(cluster.read('meetups.jsonl')).toBe(readFileSync(out, 'utf8'));
  expect(cluster.read('meetups.jsonl')).toMatch('"rank":2');
});

scenario("a job's meetups come from the input that its groups did", async ({ cluster, expect }) => {
  const checkins = join(cluster.folder, 'export.csv');
  writeFileSync(checkins, readFileSync(city.job.checkins));
  cluster.configure({ ...city.job, checkins, meetups: true });
  const { build } = faultyWorker(cluster, 'hold');
  await startRun(cluster.coordinator());
  await build.struck();
  writeFileSync(checkins, 'user,venue\nu0001,nowhere\n');
  build.mend();
  expect(await cluster.ended()).toMatchObject({ state: 'succeeded' });
  expect(cluster.read('meetups.csv')).not.toMatch(/No (member|suitable)/);
});

for (const table of ['apart', 'together', 'previous']) {
  scenario(`a file of ${table} that is cut to its header stops the run`, async ({ cluster, expect }) => {
    const path = join(cluster.folder, 'list.csv');
    const header = table === 'previous' ? 'user,group\n' : 'user,other\n';
    writeFileSync(path, `${header}u0001,u0002\nu0003,u0004\n`);
    cluster.configure({ ...city.job, [table]: path });
    cluster.worker();
    const coordinator = cluster.coordinator();
    expect(await runToEnd(cluster, coordinator)).toMatchObject({ state: 'succeeded' });
    writeFileSync(path, header);
    const { failure } = await runToEnd(cluster, coordinator);
    expect(failure).toEqual({ cause: 'shrunk', message: expect.stringContaining(`rows of ${table} fell from 2 to 0`) });
  });
}

scenario('an export that was cut short replaces no good result, unless forced', async ({ cluster, expect }) => {
  const checkins = join(cluster.folder, 'export.csv');
  const lines = readFileSync(city.job.checkins, 'utf8').split('\n');
  const exportShare = (share) => writeFileSync(checkins, lines.slice(0, lines.length * share).join('\n'));
  cluster.configure({ ...city.job, checkins: 'export.csv' });
  cluster.worker();
  const coordinator = cluster.coordinator();
  exportShare(1);
  const good = await runToEnd(cluster, coordinator);

  exportShare(0.45);
  const shrunk = await runToEnd(cluster, coordinator);
  expect(shrunk.failure).toEqual({ cause: 'shrunk', message: expect.stringMatching(/rows of checkins fell.*--force/) });
  expect(cluster.folders()).toEqual([folderOf(good)]);
  expect(cluster.read()).toBe(city.groups);

  expect((await cluster.runs('retry', shrunk.id, '--force', '--wait')).status).toBe(0);
  expect(cluster.folders()).toEqual([good, shrunk].map(folderOf));

  // As many rows as before, of a few users.
  const few = lines.slice(1, lines.length / 20);
  writeFileSync(checkins, [lines[0], ...Array(9).fill(few).flat()].join('\n'));
  expect((await runToEnd(cluster, coordinator)).failure.message).toMatch(/The users fell/);
});

scenario('bad input fails the run, and no position reaches its record or the log', async ({ cluster, expect }) => {
  writeFileSync(join(cluster.folder, 'export.csv'), '7;13.404954;52.520008\n8;13.404954;52.520008\n');
  cluster.configure({ checkins: 'export.csv' });
  const coordinator = cluster.coordinator();
  const { failure } = await runToEnd(cluster, coordinator);
  expect(failure).toEqual({ cause: 'input', message: expect.stringContaining('export.csv') });
  await coordinator.kill('SIGTERM');
  expect(failure.message + coordinator.stdout).not.toMatch(/404954|520008/);
});

scenario('a disk with no room fails the run, and leaves the previous result', async ({ cluster, expect }) => {
  cluster.configure(city.job);
  cluster.worker();
  const roomy = cluster.coordinator();
  const good = await runToEnd(cluster, roomy);
  await roomy.kill('SIGTERM');
  // A limit on file size makes a write fail part of the way through, as a full disk does, and needs no privilege.
  const cramped = cluster.coordinator([], { launcher: ['sh', '-c', 'ulimit -f 4; exec "$@"', 'sh'] });
  expect((await runToEnd(cluster, cramped)).failure).toMatchObject({ cause: 'disk' });
  expect(cluster.folders()).toEqual([folderOf(good)]);
  expect(cluster.read()).toBe(city.groups);
});
