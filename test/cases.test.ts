import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check, group, meetups } from '../dist/index.js';
import { SHARED } from './support/convene.ts';

const at = (name) => join(SHARED ?? '', 'cases', name);
const on = (day, count) => ({ times: { byWeekday: new Array(7).fill(0).with(day, count) } });
const [FRIDAY, SATURDAY] = [4, 5];

describe.skipIf(!SHARED)('files in the shapes of real exports (skipped without CONVENE_SHARED)', () => {
  it.each([
    ['local-time/checkins.csv', on(SATURDAY, 4)],
    ['category-literal/checkins.csv', { firstLevelCategories: 2 }],
    ['json/array.json', { checkins: 4 }],
    ['json/checkins.json', on(FRIDAY, 2), { userFrom: 'file' }],
    ['file-per-person/exports/*.csv', { users: 4, checkins: 8 }, { userFrom: 'file' }],
    ['friends-in-one-cell/tip.json', { friendships: 6 }, { friends: at('friends-in-one-cell/user.json') }],
    ...['chart-sheet', 'dates-from-1904', 'iso-dates', 'no-cell-references'].map((name) => [
      `xlsx/${name}.xlsx`,
      on(FRIDAY, 4),
    ]),
    ['xlsx/hidden-sheet.xlsx', { users: 1 }],
    ['parquet/int96.parquet', on(FRIDAY, 4)],
  ])('%s is understood', async (name, expected, options = {}) => {
    expect(await check({ checkins: at(name), ...options })).toMatchObject(expected);
  });

  it.each([
    ['json/people.json', 8],
    ['json/names.json', 8],
    ['form-by-position/form.csv', 8, { columns: 'users.user=3' }],
    ['form-resubmitted/form.csv', 8],
    ['two-name-columns/guests.csv', 4],
    ['two-name-columns/tickets.csv', 4],
    ['gradebook/grades.csv', 8],
    ['status/luma.csv', 6, { where: 'approval_status=approved' }],
  ])('%s has %i people', async (name, count, options = {}) => {
    expect((await check({ users: at(name), ...options })).users).toBe(count);
  });

  it('a merged cell holds for each of its rows', async () => {
    const { groups } = await group({ users: at('xlsx/merged-cells.xlsx'), same: 'language', size: 2 });
    expect(groups.map(({ users }) => users.join())).toEqual(['u2,u3', 'u4,u5']);
  });

  it('a venue is found by any of its tags', async () => {
    const [checkins, venues, groups] = ['tip.json', 'business.json', 'groups.csv'].map((name) =>
      at(`category-tags/${name}`),
    );
    const { rows } = await meetups({ checkins, venues, groups, minVisitors: 1, category: 'Restaurants' });
    expect(new Set(rows.map(({ venue }) => venue)).size).toBe(3);
  });
});
