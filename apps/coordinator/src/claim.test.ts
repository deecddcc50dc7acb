import { endRun, newJobState, queueRun } from '@convene/cluster';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { claimedRun, claimRun, followSchedule } from './claim.ts';

const MINUTE = 60_000;
const manual = { trigger: 'manual', force: false };

/** The times of the runs of a coordinator that looks every ten minutes, and whose runs end at once. */
function runsBetween(schedule, from, to) {
  const job = newJobState('dinners', from);
  for (let now = Date.parse(from); now < Date.parse(to); now += 10 * MINUTE) {
    followSchedule(job, schedule, now);
    if (job.runs[0]?.state === 'queued') endRun(job, job.runs[0], now, { state: 'cancelled' });
  }
  return job.runs.map((run) => run.createdAt.slice(5, 16)).reverse();
}

it('runs once on the night that skips its hour, and once on the night that repeats it', () => {
  const schedule = { cron: '30 2 * * *', timezone: 'Europe/Berlin' };
  expect(runsBetween(schedule, '2027-03-26T12:00:00.000Z', '2027-03-29T12:00:00.000Z')).toEqual([
    '03-27T01:30',
    '03-28T01:30',
    '03-29T00:30',
  ]);
  expect(runsBetween(schedule, '2027-10-29T12:00:00.000Z', '2027-11-01T12:00:00.000Z')).toEqual([
    '10-30T00:30',
    '10-31T00:30',
    '11-01T01:30',
  ]);
});

it('holds a scheduled run back until the one before it has ended', () => {
  const schedule = { cron: '0 3 * * *', timezone: 'UTC' };
  const job = newJobState('dinners', '2027-01-01T12:00:00.000Z');
  const slow = queueRun(job, Date.parse('2027-01-02T02:59Z'), manual);
  const later = Date.parse('2027-01-02T03:20Z');
  followSchedule(job, schedule, later);
  expect(job).toMatchObject({ runs: [slow], nextRunAt: '2027-01-02T03:00:00.000Z' });
  endRun(job, slow, later, { state: 'cancelled' });
  followSchedule(job, schedule, later);
  expect(job).toMatchObject({
    runs: [{ id: 'dinners-2027-01-02T03-20-00Z', trigger: 'schedule' }, slow],
    nextRunAt: '2027-01-03T03:00:00.000Z',
  });
});

it('gives later runs later ids, whatever the clock does', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 5000 })), (times) => {
      const job = newJobState('dinners', new Date(0).toISOString());
      const ids = times.map((now) => queueRun(job, now, manual).id);
      expect(ids).toEqual([...new Set(ids)].sort());
    }),
  );
});

it('lets a run be claimed again only when its lease has run out, and then disowns the first claim', () => {
  const job = newJobState('dinners', new Date(0).toISOString());
  queueRun(job, 0, manual);
  const first = claimRun(job, 1000, 500);
  expect(claimRun(job, 1499, 500)).toBeUndefined();
  const second = claimRun(job, 1500, 500);
  expect(claimedRun(job, first)).toBeUndefined();
  expect(claimedRun(job, second)).toMatchObject({ state: 'running', attempts: 2 });
});
