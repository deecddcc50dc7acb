import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishingOptions, resolveGiven } from '@convene/settings';
import { expect, it } from 'vitest';
import { ROOT, scratchFolder } from '../../../test/support/convene.ts';
import { guardJob } from './job-files.ts';
import { readJobs } from './jobs-file.ts';

const folder = scratchFolder();
const defaults = resolveGiven(publishingOptions, {});

function read(yaml) {
  writeFileSync(join(folder, 'convene.yaml'), yaml);
  return readJobs(join(folder, 'convene.yaml'), defaults);
}

it("puts a job's own settings before those of the file, and finds paths from the file", async () => {
  const [dinners, walks] = await read(`
checkins: in.csv
size: 4
jobs:
  dinners: { size: 8, keepRuns: 2, publish: elsewhere }
  walks:`);
  expect(dinners).toMatchObject({ folder: join(folder, 'elsewhere/dinners'), keepRuns: 2, grouping: { size: 8 } });
  expect(walks).toMatchObject({
    folder: join(folder, 'published/walks'),
    keepRuns: 30,
    grouping: { size: 4, checkins: join(folder, 'in.csv') },
  });
});

it("gives meetups the job's travel limit, unless they have their own", async () => {
  const jobs = await read(`
checkins: in.csv
jobs:
  a: { maxKm: 5, meetups: true }
  b: { maxKm: 5, meetups: { maxKm: 2 } }
  c: { maxKm: 5 }`);
  expect(jobs.map(({ meetups }) => meetups?.maxKm)).toEqual([5, 2, undefined]);
});

it.each([
  ['schedule: 0 3 * * *', 'UTC'],
  ['schedule: 0 3 * * *, timezone: Asia/Tokyo', 'Asia/Tokyo'],
  ['schedule: { cron: 0 3 * * *, timezone: Europe/Oslo }, timezone: Asia/Tokyo', 'Europe/Oslo'],
])('reads "%s" as a time in %s', async (settings, timezone) => {
  const [job] = await read(`jobs: { a: { checkins: in.csv, ${settings} } }`);
  expect(job.schedule).toEqual({ cron: '0 3 * * *', timezone });
});

it.each([
  ['size: 6', /jobs must name at least one job/],
  ['jobs: { ../up: { checkins: a } }', /a job's name must/],
  ['jobs: { a: 5 }', /jobs.a must hold settings/],
  ['jobs: { a: { size: 6 } }', /jobs.a.checkins is needed/],
  ['jobs: { a: { checkins: "-" } }', /no standard input/],
  ['jobs: { a: { checkins: in.csv, rejects: in.csv } }', /jobs.a: --rejects .* is also an input/],
  ['jobs: { a: { checkins: "*.csv", rejects: bad.csv } }', /jobs.a: --rejects .* matches the input/],
  ['jobs: { a: { checkins: a, rejects: convene.yaml } }', /is also the settings file/],
  ['jobs: { a: { checkins: a, rejects: b.csv }, b: { checkins: b.csv } }', /jobs.b: --rejects .* is also an input/],
  ['jobs: { a: { checkins: a, rejects: published/a/latest/groups.csv } }', /a file that this job publishes/],
  ['jobs: { a: { checkins: "**/*.csv" } }', /groups.csv, which this job publishes/],
  ['jobs: { a: { checkins: a, previous: "published/a/2*/groups.csv" } }', /With continuity/],
  ['jobs: { a: { checkins: a, max-km: 5 } }', /jobs.a.max-km is not a setting. Did you mean maxKm/],
  ['jobs: { a: { checkins: a, meetups: { size: 4 } } }', /jobs.a.meetups.size is not a setting/],
  ['jobs: { a: { checkins: a, keepRuns: 0 } }', /jobs.a.keepRuns must be a whole number/],
  ['jobs: { a: { checkins: a, schedule: "3 *" } }', /jobs.a.schedule must be like/],
  ['jobs: { a: { checkins: a, schedule: 0 25 * * * } }', /jobs.a.schedule is not valid/],
  ['jobs: { a: { checkins: a, schedule: { cron: "@daily", timezone: Mars/Base } } }', /Mars\/Base/],
])('refuses "%s"', async (yaml, message) => {
  await expect(read(yaml)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});

it("leaves patterns for each run to resolve, and lets one read another job's groups", async () => {
  writeFileSync(join(folder, 'in-1.csv'), '');
  const [job] = await read('jobs: { a: { checkins: in-*.csv, previous: published/b/*/groups.csv } }');
  writeFileSync(join(folder, 'in-2.csv'), '');
  expect(guardJob(job).grouping.checkins).toEqual([join(folder, 'in-1.csv'), join(folder, 'in-2.csv')]);
});

it('reads the file that deploy/ ships', async () => {
  const [job] = await readJobs(join(ROOT, 'deploy/convene.yaml'), defaults);
  expect(job).toMatchObject({ name: 'nightly', schedule: { timezone: 'Europe/Berlin' } });
});
