import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { convene, ROOT, scratchFolder } from './support/convene.ts';
import { groupsIn, pairsIn } from './support/groups.js';

const FIXTURE = join(ROOT, 'test/fixtures/groups-v1');
const read = (name) => readFileSync(join(FIXTURE, name), 'utf8');
const group = (...flags) =>
  convene(['group', '--users', 'users.csv', '--size', 3, '--same', 'language', ...flags], { cwd: FIXTURE });

describe.each(['csv', 'jsonl', 'parquet'])('a groups file of version 1, as %s', (format) => {
  it('is opened by --previous, with every id and group', () => {
    const before = pairsIn(groupsIn(read('groups.csv')));
    const after = pairsIn(groupsIn(group('--previous', `groups.${format}`).stdout));
    expect([before.size, after.size, new Set([...before, ...after]).size]).toEqual([9, 9, 18]);

    const kept = group('--previous', `groups.${format}`, '--continuity', 'keep', '--seed', 2);
    expect(pairsIn(groupsIn(kept.stdout))).toEqual(before);
    expect(kept.stderr).not.toContain('nobody who takes part');
  });
});

/** Stands for any value with at least these keys, of these types. A list is judged by its first entry. */
function shapeOf(value) {
  if (Array.isArray(value)) return expect.arrayContaining(value.slice(0, 1).map(shapeOf));
  if (typeof value !== 'object') return expect.any(value.constructor);
  return expect.objectContaining(Object.fromEntries(Object.entries(value).map(([key, each]) => [key, shapeOf(each)])));
}

describe('a summary of version 1', () => {
  const folder = scratchFolder();

  it("has no key that today's summary lacks, or gives another type", () => {
    const stored = JSON.parse(read('summary.json'));
    group('--summary', join(folder, 'summary.json'));
    const today = JSON.parse(readFileSync(join(folder, 'summary.json'), 'utf8'));
    expect(today).toEqual(shapeOf(stored));
    expect(today.version).toBe(stored.version);
  });
});
