import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JOB } from '../support/cluster/local-cluster.js';
import { until } from '../support/cluster/processes.js';
import { scenario } from '../support/cluster/scenario.ts';
import { ROOT } from '../support/convene.ts';
import { groupsIn, pairsIn } from '../support/groups.js';

const FIXTURE = join(ROOT, 'test/fixtures/cluster-v1');
const state = JSON.parse(readFileSync(join(FIXTURE, 'job-state.json'), 'utf8'));
const [failed, succeeded] = state.runs;

// The two stored runs lie in one period of the schedule, so only without that is the first history for the second.
for (const [as, hasSchedule, pairs] of [
  ['as a plan that a rerun replaces', true, 9],
  ['as history', false, 18],
])
  scenario(
    `a settings file, run records and a published folder of version 1 are taken up, ${as}`,
    async ({ cluster, expect }) => {
      cpSync(FIXTURE, cluster.folder, { recursive: true, verbatimSymlinks: true });
      if (!hasSchedule)
        writeFileSync(cluster.config, readFileSync(cluster.config, 'utf8').replace(/ *schedule:.*\n/, ''));
      const before = pairsIn(groupsIn(cluster.read()));
      await cluster.redis.client.hset('convene:jobs', JOB, JSON.stringify(state));
      const { stdout } = await cluster.runs('list');
      expect(stdout).toMatch(
        new RegExp(`${failed.id} +failed +input: .*\n${succeeded.id} +succeeded +9 users in 3 groups`),
      );

      await cluster.runs('retry', failed.id);
      cluster.worker();
      cluster.coordinator();
      await until(async () => (await cluster.records()).find(({ id }) => id === failed.id).state === 'succeeded');
      const after = pairsIn(groupsIn(cluster.read('groups.csv', cluster.folders()[1])));
      expect([before.size, after.size, new Set([...before, ...after]).size]).toEqual([9, 9, pairs]);
    },
  );

scenario('run records of a later version are refused, and left as they are', async ({ cluster, expect }) => {
  const later = JSON.stringify({ ...state, version: 2 });
  await cluster.redis.client.hset('convene:jobs', JOB, later);
  expect(await cluster.runs('start', JOB)).toMatchObject({ status: 2, stderr: expect.stringMatching(/version 2/) });
  expect(await cluster.redis.client.hget('convene:jobs', JOB)).toBe(later);
});
