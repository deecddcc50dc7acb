import { expect, it } from 'vitest';
import { lastOfEachOccasion, occasionOf, runsToRetire } from './occasions.ts';

/** Mondays at three. The first of January 2024 was one. */
const weekly = { name: 'dinners', schedule: { cron: '0 3 * * 1', timezone: 'UTC' } };
const at = (day, hour = 3) => new Date(Date.UTC(2024, 0, day, hour)).toISOString();
const days = (runs) => Array.from(runs, ({ createdAt }) => new Date(createdAt).getUTCDate());

it('begins an occasion at each scheduled time, and with no schedule at each run that amends nothing', () => {
  expect(occasionOf(weekly, { createdAt: at(8, 2) }, at(1))).toBe(at(1));
  expect(occasionOf(weekly, { createdAt: at(8) }, at(1))).toBe(at(8));
  expect(occasionOf(weekly, { createdAt: at(9), amend: true }, at(1))).toBe(at(1));
  expect(occasionOf({ name: 'dinners' }, { createdAt: at(2) }, at(1))).toBe(at(2));
  expect(occasionOf({ name: 'dinners' }, { createdAt: at(2), amend: true }, at(1))).toBe(at(1));
});

it('goes by the schedule only for manifests that name no occasion', () => {
  const runs = [1, 2, 8, 10, 11].map((day) => ({ createdAt: at(day) }));
  expect(days(lastOfEachOccasion(weekly, runs).values())).toEqual([2, 11]);
  const nightly = runs.map((run) => ({ ...run, occasion: run.createdAt }));
  expect(days(lastOfEachOccasion(weekly, nightly).values())).toEqual([1, 2, 8, 10, 11]);
});

it('retires runs that were replaced before any that is history', () => {
  const runs = [1, 8, 9, 10, 15, 16].map((day) => ({ createdAt: at(day) }));
  const retired = (keepRuns) => days(runsToRetire({ ...weekly, keepRuns }, runs));
  expect([retired(6), retired(4), retired(3), retired(2)]).toEqual([[], [8, 9], [8, 9, 15], [1, 8, 9, 15]]);
});
