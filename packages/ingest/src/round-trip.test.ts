import { join } from 'node:path';
import { writeTable } from '@convene/tables';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folder, readGroups } from './testing/files.ts';

const COLUMNS = [
  { name: 'group', type: 'integer' },
  { name: 'user', type: 'text' },
  { name: 'reason', type: 'text' },
];

it.each(['csv', 'jsonl', 'parquet'])('groups that are written as %s are read back exactly', async (ending) => {
  const id = fc.string({ unit: fc.constantFrom(...'\'=+-@",;\t\r\n 07.eé😀\\'), minLength: 1, maxLength: 6 });
  const ids = [...new Set(fc.sample(id, 3000))].filter((text) => text === text.trim()).sort();
  const rows = ids.map((user, at) => (at % 5 ? [at, user, null] : [null, user, '-waiting, alas']));
  const path = join(folder, `groups.${ending}`);
  await writeTable({ columns: COLUMNS, rows }, path);
  expect((await readGroups(path)).map(([group, ...rest]) => [group && Number(group), ...rest])).toEqual(rows);
});

it.each(['csv', 'jsonl', 'parquet'])('no groups at all are read back from %s', async (ending) => {
  const path = join(folder, `none.${ending}`);
  await writeTable({ columns: COLUMNS, rows: [] }, path);
  expect(await readGroups(path)).toEqual([]);
});
