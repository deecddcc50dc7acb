import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { BIN, convene, ROOT, SHARED, scratchFolder } from './support/convene.ts';

const folder = scratchFolder();
const LIBRARY = join(ROOT, 'dist/index.js');

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function check(...args) {
  const { status, stdout, stderr } = convene(['check', ...args, '--json']);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

const VISITS = Array.from({ length: 180 }, (_, at) => ({
  user: `Zoë ${at % 36}`,
  venue: `v${(at * 7) % 23}`,
  time: new Date(Date.UTC(2024, 0, 1 + ((at * 11) % 29), (at * 5) % 24)),
  lat: (34 + ((at * 13) % 50) / 500).toFixed(3),
  lon: (-118.3 + ((at * 17) % 40) / 400).toFixed(4),
  category: ['Food > Café', 'Arts > Film', 'Park', 'Food > Bakery', 'Sport'][(at * at) % 7] ?? 'Shop',
}));
const CLEAN = ['user,venue,time,lat,lon,category']
  .concat(VISITS.map((visit) => Object.values({ ...visit, time: visit.time.toISOString() }).join()))
  .join('\n');
const clean = file('clean.csv', CLEAN);

/** Runs a shell line in which `convene` is the built command. */
function shell(line) {
  const script = `convene() { "$NODE" "$BIN" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, BIN };
  return spawnSync('bash', ['-o', 'pipefail', '-c', script], { cwd: folder, env, encoding: 'utf8' });
}

describe('convene group', () => {
  it('gives the same bytes for a spreadsheet export, standard input and a pipe as for the clean file', () => {
    const comma = (number) => number.replace('.', ',');
    const lines = VISITS.toReversed().map(({ user, venue, time, lat, lon, category }) => {
      const [, year, month, day, clock] = /(\d+)-(\d+)-(\d+)T(.{8})/.exec(time.toISOString());
      return [
        comma(lon),
        comma(lat),
        ` ${user} `,
        `${day}.${month}.${year}`,
        clock,
        category.toUpperCase(),
        venue,
      ].join(';');
    });
    const text = ['Export', '', 'LNG;Latitude;User ID;Date;UTC time;Category;POI_id', ...lines, ';;;;;;'].join('\r\n');
    const expected = convene(['group', clean]).stdout;
    expect(expected.trim().split('\n')).toHaveLength(37);
    expect(convene(['group', file('export.csv', Buffer.from(text, 'latin1'))]).stdout).toBe(expected);
    expect(convene(['group', '-'], { input: gzipSync(CLEAN) }).stdout).toBe(expected);
    expect(shell('convene group <(cat clean.csv)').stdout).toBe(expected);
  });

  it('refuses to take two tables from standard input', () => {
    const { status, stderr } = convene(['group', '-', '--apart', '-'], { input: CLEAN });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Only one table can come from standard input/)]);
  });

  const longIds = Array.from({ length: 300 }, (_, user) => `${'x'.repeat(1000)}${user},v${user % 9}\n`);
  file('wide.csv', `user,venue,category\n${longIds.join('').replace(/v\d/g, '$&,$&')}`);

  it('ends quietly when the reader of its output has had enough', () => {
    const { status, stdout, stderr } = shell('convene group wide.csv | head -1');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^group,user,reason.*\n$/)]);
    expect(stderr).not.toMatch(/EPIPE/);
  });

  it.each(['csv', 'parquet'])('keeps the old %s file when there is no room for the new', (ending) => {
    const out = file(`full.${ending}`, 'old');
    const { status } = shell(`ulimit -f 1; convene group wide.csv --out full.${ending}`);
    expect([status, readFileSync(out, 'utf8')]).toEqual([1, 'old']);
    expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
  });
});

describe('convene check', () => {
  it('says how each table was understood, and shows no position', () => {
    const friends = file('friends.tsv', 'Zoë 1\tzoë 2\nZoë 1\tZoë 3\n');
    const { status, stdout } = convene(['check', clean, '--friends', friends]);
    expect(status).toBe(0);
    for (const line of [
      /format +text with commas, UTF-8\n/,
      /lat +column 4, "lat"/,
      /rows +180 read, 180 used, 0 set aside/,
      /format +text with tabs, UTF-8, no header/,
      /users +36\n/,
      /friendships +2, friends who match no user: 1/,
      /local time +180 by their position/,
      /time zones +"America\/Los_Angeles"/,
      /only in case, spaces or zeros.*"zoë 2"/,
    ]) {
      expect(stdout).toMatch(line);
    }
    expect(stdout).not.toMatch(/118\./);
  });

  it('still shows its report when too many rows are bad, and exits 2', () => {
    const path = file('bad.csv', 'user,time\nann,2024-06-08\nbob,never\n');
    const { status, stdout, stderr } = convene(['check', path]);
    expect(status).toBe(2);
    expect(stdout).toMatch(
      /1 with a time that cannot be read \(.*bad.csv:3\)[\s\S]*missing preference, social, spatial\n/,
    );
    expect(stderr).toMatch(/--max-bad/);
    expect(check(path, '--max-bad', '50%').unusableUsers).toBe(1);
  });

  it.each(['--timezone=Mars/Base', '--date-format=soon', '--max-bad=-1', '--columns=user,user'])(
    'refuses %s',
    (flag) => {
      const { status, stderr } = convene(['check', clean, flag]);
      expect([status, stderr]).toEqual([2, expect.stringContaining(`${flag.split('=')[0]} must be`)]);
    },
  );

  it('is in the library, and works in a worker thread', async () => {
    const code = `const { parentPort, workerData: { library, checkins } } = require('node:worker_threads');
      import(library).then(({ check }) => check({ checkins })).then((result) => parentPort.postMessage(result));`;
    const worker = new Worker(code, { eval: true, workerData: { library: LIBRARY, checkins: clean } });
    const result = await new Promise((resolve, reject) => worker.once('message', resolve).once('error', reject));
    expect(result).toEqual(check(clean));
  });
});

describe.skipIf(!SHARED)('published files (skipped without CONVENE_SHARED)', () => {
  const layout = (name) => join(SHARED, 'layouts', name);

  it.each([
    ['tsmc-offset-minutes.csv', 4000, 361],
    ['snap-headerless.tsv', 6000, 21],
    ['day-first-split-time.csv', 1871, 191],
    ['naive-local-time.csv', 2000, 1448],
    ['headerless-lon-first.txt', 6000, 313, '--columns=user,time,venue,lon,lat'],
  ])('%s has %i rows of %i users', (name, checkins, users, ...options) => {
    const result = check(layout(name), ...options);
    expect(result).toMatchObject({ checkins, users, withoutPosition: 0 });
    expect(result.times.byWeekday.reduce((sum, count) => sum + count)).toBe(checkins);
  });

  it('give the same groups with either form of the category tree', () => {
    const [byPath, byParent] = ['foursquare-categories.csv', 'foursquare-categories-by-parent.csv'].map((tree) => {
      const args = [layout('tsmc-offset-minutes.csv'), '--categories', layout(tree)];
      expect(check(...args).firstLevelCategories).toBe(9);
      return convene(['group', ...args]).stdout;
    });
    expect(byPath.trim().split('\n')).toHaveLength(362);
    expect(byParent).toBe(byPath);
  });
});
