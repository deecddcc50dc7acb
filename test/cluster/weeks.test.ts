import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@convene/core';
import { DINNER, faultsOf, plantedDiners } from '../../packages/jobs/src/testing/diners.ts';
import { JOB } from '../support/cluster/local-cluster.js';
import { until } from '../support/cluster/processes.js';
import { runToEnd, scenario } from '../support/cluster/scenario.ts';
import { pairsIn } from '../support/groups.js';

const WEEK_MS = 7 * 24 * 3600 * 1000;
const weekBefore = (time) => new Date(Date.parse(time) - WEEK_MS).toISOString();

/** Makes all that the job has done a week older, so that its next scheduled run is due. */
async function letAWeekPass(cluster) {
  for (const folder of cluster.folders()) {
    const path = join(cluster.published, folder, 'run.json');
    const manifest = JSON.parse(readFileSync(path, 'utf8'));
    const createdAt = weekBefore(manifest.createdAt);
    writeFileSync(path, JSON.stringify({ ...manifest, createdAt, occasion: weekBefore(manifest.occasion) }));
    renameSync(
      join(cluster.published, folder),
      join(cluster.published, `${createdAt.slice(0, 19).replaceAll(':', '-')}Z`),
    );
  }
  const state = JSON.parse(await cluster.redis.client.hget('convene:jobs', JOB));
  const due = { ...state, revision: state.revision + 1, coveredUntil: weekBefore(state.coveredUntil), runs: [] };
  await cluster.redis.client.hset('convene:jobs', JOB, JSON.stringify(due));
  await until(async () => (await cluster.records()).length > 0);
}

scenario(
  'a dinner runs for twelve weeks, with churn, a rerun and an amendment in each',
  async ({ cluster, expect }) => {
    const people = plantedDiners(16, 6, 7).map((person) => ({ ...person, age: 20 + Math.floor(person.age / 3) }));
    const random = new Random(1);
    const users = join(cluster.folder, 'guests.csv');
    const invite = (guests) => {
      const rows = guests.map((user) => {
        const { age, gender, host, languages, slots } = people[user];
        return [user, age, gender, host, languages.join(';'), slots.join(';')].join();
      });
      writeFileSync(users, `user,age,gender,host,languages,slots\n${rows.join('\n')}\n`);
    };
    /** Checks the published run against the guest list and the rules. */
    const published = (guests) => {
      const rows = cluster
        .read()
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.split(','));
      expect(rows.map(([, user]) => Number(user)).sort()).toEqual(guests.toSorted());
      const groupOf = new Map(rows.filter(([group]) => group).map(([group, user]) => [Number(user), group]));
      const tables = [...new Set(groupOf.values())].map((name) => guests.filter((user) => groupOf.get(user) === name));
      expect(tables.flatMap((table) => faultsOf(table, people, DINNER))).toEqual([]);
      expect(groupOf.size).toBeGreaterThan(0.8 * guests.length);
      return { groupOf, pairs: pairsIn(tables), summary: JSON.parse(cluster.read('summary.json')) };
    };
    // Three days off, so that no real scheduled time falls within the test.
    const schedule = `0 3 * * ${(new Date().getUTCDay() + 3) % 7}`;
    const count = DINNER.counts.map(({ clause }) => clause);
    cluster.configure(
      { users, schedule, continuity: 'mix', effort: 'low', alike: 'age', within: 'age=10', share: DINNER.share, count },
      { keepRuns: 14 },
    );
    cluster.worker();
    const coordinator = cluster.coordinator();
    await coordinator.ready();
    expect(await cluster.runs('start', JOB, '--amend')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no run that could be amended'),
    });

    const met = new Set();
    const repeatsIn = ({ pairs }) => [...pairs].filter((pair) => met.has(pair)).length;
    for (let week = 0; week < 12; week++) {
      const everyone = random.shuffle([...people.keys()]);
      const guests = everyone.slice(4);
      invite(guests);
      await letAWeekPass(cluster);
      expect(await cluster.ended()).toMatchObject({ state: 'succeeded', trigger: 'schedule' });
      const [bytes, planned] = [cluster.read(), published(guests)];
      expect(planned.summary.settings.previous).toHaveLength(week);
      expect(planned.summary.softRules['--continuity mix']?.repeatedPairs ?? 0).toBe(repeatsIn(planned));

      expect((await runToEnd(cluster, coordinator)).state).toBe('succeeded');
      expect(cluster.read()).toBe(bytes);

      const changed = everyone.slice(2, -2);
      invite(changed);
      if (week === 0)
        expect((await cluster.runs('start', JOB, '--amend', '--wait')).stdout).toContain('manual, amending');
      else expect((await runToEnd(cluster, coordinator, '?amend=true')).state).toBe('succeeded');
      const amended = published(changed);
      const moved = changed.filter(
        (user) => planned.groupOf.has(user) && amended.groupOf.get(user) !== planned.groupOf.get(user),
      );
      expect(amended.summary.changes.moved.map(({ user }) => Number(user)).sort()).toEqual(moved.sort());
      expect(moved.length).toBeLessThanOrEqual(12);
      for (const pair of amended.pairs) met.add(pair);
    }
    expect(cluster.folders()).toHaveLength(14);
    // With the same groups every week, 92 guests would have met in about 230 pairs.
    expect(met.size).toBeGreaterThan(3 * 230);
  },
);
