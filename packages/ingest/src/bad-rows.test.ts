import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { NO_POSITION } from '@convene/core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { CLEAN, csv, file, folder, HEADER, read, readPairs, refusal, visits } from './testing/files.ts';

const GOOD = 'ann,v1,2024-06-14T21:30:00,40.7,-74,Food\n';
const TOP = `${HEADER}\n`;
const linesByCause = ({ report }) =>
  Object.fromEntries(
    report.tables.checkins.causes.map(({ cause, where }) => [cause, where.map((at) => +at.split(':').at(-1))]),
  );

describe('bad rows', () => {
  const untidy = [
    'A title',
    TOP.trim(),
    'ann,v1,2024-06-14T21:30:00,40.7,-74,"Food\nand drink"',
    '',
    ',v1,2024-06-14T21:30:00,40.7,-74,Food',
    'bob,v1,2024-06-31T21:30:00,40.7,-74,Food',
    'ann,v1,2024-06-14T21:30:00,north,-74,Food',
    'cy,v1,2024-06-14T21:30:00,40.7,-74,Food, drink',
    'ann,v1,2024-06-14T21:30:00,40.7,-74,"Food',
    'ann,v2,2024-06-14T21:30:00,40.7,-74,"Joe\'s" Bar',
    `${'x'.repeat(4097)},v1,2024-06-14T21:30:00,40.7,-74,Food`,
    `ann,v1,2024-06-14T21:30:00,40.7,-74,${'a>'.repeat(65)}`,
    'ann,,,81.4,-148,',
    'ann,v1,2024-06-14T21:30:00,40',
  ].join('\n');

  it('are counted by cause with their lines, and cost no other row', async () => {
    const network = await read(file(untidy), { maxBad: 100 });
    expect(linesByCause(network)).toEqual({
      'no user': [6],
      'a time that cannot be read': [7],
      'a position that is not a number': [8],
      'more cells than there are columns': [9],
      'a quote that is never closed': [10],
      'a cell longer than 4096 bytes': [12],
      'a category deeper than 64 levels': [13],
      'neither a venue nor a time': [14],
      'too few cells': [15],
    });
    expect(network.report.tables.checkins).toMatchObject({ read: 11, used: 2, setAside: 9 });
    expect(visits(network).map((row) => row.at(-1))).toEqual(['Food and drink', '"Joe\'s" Bar']);
  });

  it('leave their users in the network, marked as unusable unless the roster has them', async () => {
    const network = await read(file(untidy), { maxBad: 100, users: [{ user: 'cy' }] });
    expect(network.userIds).toEqual(['ann', 'bob', 'cy']);
    expect(network.unusable).toEqual([1]);
  });

  it('stop the run above 1%, and not at it', async () => {
    const bad = 'bob,v1,never,40.7,-74,Food\n';
    expect((await read(file(TOP + GOOD.repeat(99) + bad))).report.tables.checkins.setAside).toBe(1);
    expect(await refusal(read(file(TOP + GOOD.repeat(98) + bad, 'over.csv')))).toMatch(
      /^over.csv: 1 of 99 rows are bad, more than the 1% that --max-bad allows: 1 with a time .* \(over.csv:100\)/,
    );
  });

  it('all go to --rejects as written, even when the run stops', async () => {
    const rejects = join(folder, 'rejects.jsonl');
    const path = file(gzipSync(TOP + `${GOOD}bob,v1,"no, never",,\n`.repeat(8)));
    await refusal(read(path, { rejects }));
    expect(readFileSync(rejects, 'utf8').trim().split('\n').map(JSON.parse)).toEqual(
      [3, 5, 7, 9, 11, 13, 15, 17].map((line) => {
        return { file: path, line, cause: 'a time that cannot be read', row: 'bob,v1,"no, never",,' };
      }),
    );
  });

  // Past DuckDB's first buffer and the scanner's first block, so that the slow path takes over in mid-file.
  it.each([
    ['a quote that is never closed', 'bob,v1,2024-06-14T21:30:00,40.7,-74,"Food\n'],
    ['more cells than there are columns', 'bob,v1,2024-06-14T21:30:00,40.7,-74,Food,drink\n'],
  ])('lose and repeat nothing around %s, deep in a large file', async (cause, bad) => {
    const rows = Array.from({ length: 150_000 }, (_, user) => GOOD.replace('ann', user));
    const network = await read(file(TOP + rows.toSpliced(120_000, 0, bad).join('')));
    expect(linesByCause(network)).toEqual({ [cause]: [120_002] });
    expect(network.checkins.start.findIndex((start, user) => start !== user)).toBe(150_001);
    expect(network.checkins.weekday).toHaveLength(150_000);
  });
});

describe('any text', () => {
  const id = fc.string({ unit: fc.constantFrom(...'ab7,;"é😀\n \\'), maxLength: 18 }).map((text) => `x${text}y`);
  const lineEnd = fc.constantFrom('\n', '\r\n', '\n\n');

  it('that is well formed gives back its cells and their lines', async () => {
    const rows = fc.array(fc.tuple(id, id, lineEnd), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), fc.boolean(), async (pairs, delimiter, isMixed) => {
        let text = csv([['user', 'other']], delimiter);
        const lines = [];
        for (const [first, second, end] of pairs) {
          lines.push(text.split('\n').length);
          text += csv([[first, second]], delimiter, isMixed ? end : '\n');
        }
        const path = file(text);
        const { first, second, where } = await readPairs(path);
        expect(first.map((user, at) => [user, second[at], where(at)])).toEqual(
          pairs.map(([user, other], at) => [user, other, `${path}:${lines[at]}`]),
        );
      }),
      { numRuns: 40 },
    );
  });

  it('is read the same by DuckDB alone as by the slow path', async () => {
    const noise = fc.string({
      unit: fc.constantFrom('a', 'b', ',', '"', '"', '\n', '\r', ' ', 'a,b\n'),
      maxLength: 12,
    });
    const outcome = async (text) => {
      const network = await read(file(text), { maxBad: 100 });
      return [visits(network), network.report.tables.checkins.read, linesByCause(network)];
    };
    await fc.assert(
      fc.asyncProperty(noise, async (text) => {
        // A title of one cell makes DuckDB give up at once.
        expect(await outcome(`\nuser,venue\n${text}`)).toEqual(await outcome(`title\nuser,venue\n${text}`));
      }),
      { numRuns: 40 },
    );
  });
});

describe('positions', () => {
  const at = (lat, lon) => ({ user: 'ann', time: '2024-06-14', category: 'Food', lat, lon });

  it('that are 0,0, noise around it or out of range cost the row only its position', async () => {
    const unusable = [at(0, 0), at('3.6e-8', '3.6e-8'), at(57983, 13), at('', ''), at('NULL', 'n/a'), at(52, '')];
    const { checkins, report } = await read([at(0, 13), at(51.5, 0), ...unusable]);
    expect([...checkins.lat]).toEqual([0, 515000000, ...unusable.map(() => NO_POSITION)]);
    expect([...checkins.lon]).toEqual([130000000, 0, ...unusable.map(() => NO_POSITION)]);
    expect([new Set(checkins.weekday), new Set(checkins.category)]).toEqual([new Set([4]), new Set([0])]);
    expect([report.withoutPosition, report.tables.checkins.setAside]).toEqual([6, 0]);
  });

  it('that are mostly out of range stop the run', async () => {
    expect(await refusal(read([at(139.7, 35.7), at(139.8, 35.6), at(13, 52)]))).toMatch(/2 of 3 .* may be swapped/);
  });

  it('are read in the notations of maps and spreadsheets', async () => {
    const written = ['-40.5', '−40,5', '-4.05E+01', '40.5° S', 'S 40.5', '40°30\'0"S', '-40.50000000000000000001'];
    const { checkins } = await read(written.map((lat) => at(lat, '+.5')));
    expect([new Set(checkins.lat), new Set(checkins.lon)]).toEqual([new Set([-405000000]), new Set([5000000])]);
  });

  it("round as JavaScript's own numbers do", async () => {
    const lons = fc.sample(fc.integer({ min: -1.8e14, max: 1.8e14 }), 3000).map((units) => units / 1e12);
    const { checkins } = await read(lons.map((lon) => at(1, lon)));
    expect([...checkins.lon]).toEqual(lons.map((lon) => Math.round(lon * 1e7) | 0));
  });
});

describe('limits', () => {
  const long = 'x'.repeat(2 ** 20 + 1);

  it('refuse a line of more than 1 MiB, wherever it stands', async () => {
    expect(await refusal(read(file(long, 'a.csv')))).toMatch(/^a.csv:1: a line is longer than the limit/);
    expect(await refusal(read(file(TOP + GOOD.repeat(99) + GOOD.replace('Food', long) + GOOD, 'b.csv')))).toMatch(
      /^b.csv:101: a line/,
    );
    expect(await refusal(read(file(`{"user":"a"}\n{"user":"${long}"}\n`, 'c.jsonl')))).toMatch(/^c.jsonl:2: a line/);
  });

  it('refuse an endless line before it is all unzipped', async () => {
    const endless = Buffer.concat(new Array(5000).fill(gzipSync(long)));
    expect(await refusal(read(file(endless)))).toMatch(/a line is longer than the limit/);
  });

  it('allow thousands of long rows', async () => {
    const { report } = await read(file(`user,notes\n${`ann,${'x'.repeat(30_000)}\n`.repeat(2100)}`));
    expect(report.tables.checkins.used).toBe(2100);
  });

  it('refuse more than 2,000 columns', async () => {
    expect(await refusal(read(file(`user${',x'.repeat(2000)}\n`)))).toMatch(/more than 2000 columns/);
  });
});

describe('a reading', () => {
  it('stops when aborted, with the reason given', async () => {
    const controller = new AbortController();
    const reason = new Error('enough');
    let furthest = 0;
    const onProgress = ({ done }) => {
      furthest = done;
      if (done > 0) controller.abort(reason);
    };
    await expect(read(file(TOP + GOOD.repeat(50_000)), {}, { signal: controller.signal, onProgress })).rejects.toBe(
      reason,
    );
    expect(furthest).toBeLessThan(10_000);
  });

  it('leaves no copy of the input behind, whether it succeeds or fails', async () => {
    const temporary = join(file('', 'temporary/keep'), '..');
    const [good, bad] = [file(gzipSync(`title\n${CLEAN}`)), file(gzipSync(`${TOP}ann,v1,never\n`))];
    vi.stubEnv('TMPDIR', temporary);
    await read(good);
    await refusal(read(bad));
    vi.unstubAllEnvs();
    expect(readdirSync(temporary)).toEqual(['keep']);
  });
});
