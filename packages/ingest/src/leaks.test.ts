import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shownId } from '@convene/core';
import { DuckDBInstance } from '@duckdb/node-api';
import { describe, expect, it } from 'vitest';
import { checkInput, describeCheck } from './index.ts';
import { csv, file, folder, settings } from './testing/files.ts';

/** All that a user or a log gets to see. */
async function said(tables) {
  try {
    const { check: read } = await checkInput(settings({ checkins: [{ user: 'ann', category: 'Food' }], ...tables }));
    const check = { ...read, missingSignals: [] };
    return `${describeCheck(check)}\n${JSON.stringify(check)}`.replaceAll(folder, '').replace(/file-\d+/g, 'file');
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return error.message.replaceAll(folder, '').replace(/file-\d+/g, 'file');
  }
}

const table = (...rows) => file(csv(rows));

describe.each(['47.3769', '47,3769', `47°22'37"N`, 'N 47 22.614', '47.3769 8.5417', 'POINT(8.5417 47.3769)'])(
  'the position %s',
  (home) => {
    it.each([
      ['a first row', () => ({ users: table(['ann', home, home], ['bob', home, home]) }), /first row is <text>, </],
      ['a row taken for a header', () => ({ users: table(['name', home], ['bob', 'x']) }), /other columns +</],
      ['a header that lacks a role', () => ({ venues: table(['venue', home, 'lat']) }), /columns are "venue", </],
      ['a repeated header', () => ({ users: table(['name', home, home]) }), /two columns are called </],
      [
        'a header in doubt',
        () => ({ users: table(['name', `lat (${home.replace(/[()]/g, ' ')})`, 'lat']) }),
        /both <.* could be the lat/,
      ],
      ['a column that is not used', () => ({ checkins: [{ user: 'ann', [home]: 1 }] }), /--columns: </],
      ['a cell of free days', () => ({ users: [{ user: 'ann', free_days: home }] }), /> is not a list of days/],
      ['a category', () => ({ checkins: [{ user: 'a', category: home }], categories: [{ path: 'A' }] }), /level: </],
      ['a cycle of categories', () => ({ categories: [{ name: home, parent: home }] }), /cycle: </],
      ['a friend', () => ({ friends: [{ user: 'ann', friend: home }] }), /link others: </],
      ['a user', () => ({ users: [{ user: home }] }), /no check-ins: </],
      ['a venue', () => ({ venues: ['A', 'B'].map((category) => ({ venue: home, category })) }), /the venue </],
      ['one row in place of a list', () => ({ users: { user: 'ann', home } }), /a list of rows; got an object/],
      ['text in place of a file name', () => ({ users: `user,home\nann,${home}` }), /line break/],
    ])('is not shown from %s', async (_, tables, message) => {
      const text = await said(tables());
      expect(text).toMatch(message);
      expect(text).not.toContain('47');
    });
  },
);

it('does not show whole numbers or an address from a first row', async () => {
  expect(await said({ users: table(['ann', 'Mill Lane', '47376900'], ['bob', 'Dock Road', '47376901']) })).toContain(
    'The first row is <text>, <text>, <a whole number>.',
  );
});

it('does not repeat what DuckDB says of a cell', async () => {
  const path = join(folder, 'bytes.parquet');
  const database = await DuckDBInstance.create();
  const connection = await database.connect();
  await connection.run(`COPY (SELECT 'ann' AS user, '47_22' AS category) TO '${path}' (COMPRESSION uncompressed)`);
  connection.closeSync();
  database.closeSync();
  const damaged = Buffer.from(readFileSync(path, 'latin1').replaceAll('47_22', '47\xb022'), 'latin1');
  expect(await said({ checkins: file(damaged) })).toMatch(/^\/file.csv is damaged or cut off \([\w ]+ Error\).$/);
});

it.each(['007', '7.0', 'Zoë van Dyk', 'ann.lee84@example.org', '3f2b8c1e-77aa-4c0d-9e51-0b6d2f9a1c44'])(
  'still shows the id %s',
  (id) => expect(shownId(id)).toBe(`"${id}"`),
);
