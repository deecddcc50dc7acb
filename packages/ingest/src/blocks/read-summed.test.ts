import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Random } from '@convene/core';
import { groupOptions, resolveGiven } from '@convene/settings';
import { habitsIn } from '@convene/similarity';
import { decode } from '@convene/tasks';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inlineRunner } from '../../../pipeline/src/testing/inline.ts';
import { readInput, readSummedInput } from '../index.ts';
import { csv, file, folder, HEADER, objects } from '../testing/files.ts';

const GRAIN = { blockBytes: 700, bucketRows: 20 };
const backwards = (indexes) => indexes.reverse();

/** What reading all on one thread gives, which the other tests hold to account. */
async function whole(settings) {
  const { network } = await readInput(settings);
  return { ...network, checkins: { start: network.checkins.start }, habits: habitsIn(network, settings) };
}

async function inBlocks(settings, runner = inlineRunner(backwards)) {
  const { network, takeHabits } = await readSummedInput(settings, { runner }, GRAIN);
  return { ...network, habits: takeHabits() };
}

/** Both ways give the same network and rejects, or the same error. Returns that. */
async function expectAlike(given, runner) {
  const rejects = join(folder, 'rejects.csv');
  const settings = resolveGiven(groupOptions, { maxBad: 100, rejects, ...given });
  const outcome = (reading) =>
    reading.then(
      (network) => ({ ...network, rejects: readFileSync(rejects, 'utf8') }),
      (error) => ({ error: `${error.name}: ${error.message}` }),
    );
  const expected = await outcome(whole(settings));
  expect(await outcome(inBlocks(settings, runner))).toEqual(expected);
  return expected;
}

function visits(count, random, time = () => `2024-06-${10 + random.below(19)}T2${random.below(4)}:30:00Z`) {
  const pick = (...choices) => choices[random.below(choices.length)];
  return Array.from({ length: count }, (_, row) => {
    const place = pick(['40.7', '-74'], ['40.71', '-74.05'], ['35.6', '139.7'], ['', '']);
    const category = pick('Food > Café', 'food > CAFÉ', 'Arts > Film, "Old"', 'Pizza; Food', 'Two\nlines', 'c7', '');
    return [`${pick('', 'zoë', '😀', 'ｚ')}${random.below(12)}`, `v${random.below(15)}`, time(row), ...place, category];
  });
}

const FAULTS = [
  ',v1,2024-06-14T21:30:00,1,1,Food',
  'lost,v1,never,1,1,Food',
  'a,v1,2024-06-14T21:30:00,north,1,Food',
  'a,v1,2024-06-14T21:30:00,1,1,"open',
  'a,v1,2024-06-14T21:30:00,1,1,12" pizza,more',
  'a,v1',
  'Total,,,,,',
  HEADER.join(),
  '',
];

describe('reading in blocks', () => {
  it('gives the habits, notes, counts and lines of reading the whole, for any files and tables', async () => {
    let setAside = 0;
    const property = async (seed, fileCount, lineEnd, [hasFriends, hasVenues, hasTree, hasRoster, keepsAll]) => {
      const random = new Random(seed);
      const checkins = Array.from({ length: fileCount }, (_, at) => {
        const lines = visits(at === 0 ? 150 : random.below(30), random).map((row) => csv([row], ',', lineEnd));
        for (let faults = random.below(20); faults > 0; faults--)
          lines.splice(1 + random.below(lines.length + 1), 0, FAULTS[random.below(FAULTS.length)] + lineEnd);
        const text = csv([HEADER], ',', lineEnd) + lines.join('');
        return at === 1 ? file(gzipSync(text), `${seed}.csv.gz`) : file(text);
      });
      const given = {
        checkins,
        categoryLevel: 1 + random.below(2),
        ...(hasFriends && { friends: file('user,friend\n1,2\n2,zoë3\n1,outsider\n') }),
        ...(hasVenues && {
          venues: file('venue,lat,lon,category\nv1,52.5,13.4,Bar\nv2,48.1,11.5,Food > Deli\nv99,1,1,Zoo\n'),
        }),
        ...(hasTree && { categories: file('id,path\nc7,Food > Pizza\nc8,Shop > Pizza\n') }),
        ...(hasRoster && { users: file('user,lat,lon\n1,50,8\nabsent,,\nlost,,\n') }),
      };
      if (keepsAll) {
        const { report, error } = await expectAlike(given);
        expect(error).toBeUndefined();
        setAside += report.tables.checkins.setAside;
      } else {
        const settings = resolveGiven(groupOptions, { maxBad: 100, ...given });
        expect(await inBlocks(settings)).toEqual(await whole(settings));
      }
    };
    const switches = fc.array(fc.boolean(), { minLength: 5, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 4 }), fc.constantFrom('\n', '\r\n'), switches, property),
      { numRuns: 30 },
    );
    expect(setAside).toBeGreaterThan(20);
  });

  it('names the line of a bad row in a late block', async () => {
    const rows = visits(100, new Random(1)).map((row) => row.with(5, 'Food'));
    const checkins = file(csv([HEADER, ...rows.with(88, rows[88].with(2, 'never'))]));
    const { report } = await inBlocks(resolveGiven(groupOptions, { checkins }));
    expect(report.tables.checkins.causes).toEqual([
      { cause: 'a time that cannot be read', rows: 1, where: [`${checkins}:90`] },
    ]);
  });

  it.each([
    ['an order of dates that only a late row shows', (row) => (row === 90 ? '25/03/2024' : '03/04/2024'), undefined],
    ['dates that start late', (row) => (row < 60 ? '2024-04-03' : '13/04/2024'), undefined],
    ['dates in no order', (row) => (row < 60 ? '2024-04-03' : '03/04/2024'), /:\d+: no date shows/],
    ['dates in two orders', (row) => (row === 70 || row === 95 ? '03/25/2024' : '25/03/2024'), /:\d+: this date has/],
    ['a line that is too long', (row) => (row === 80 ? 'x'.repeat(2 ** 20) : '2024-04-03'), /:\d+: a line is longer/],
  ])('agrees on %s', async (_, time, refusal) => {
    const { error } = await expectAlike({ checkins: file(csv([HEADER, ...visits(100, new Random(2), time)])) });
    expect(error).toEqual(refusal && expect.stringMatching(refusal));
  });

  it('agrees on formats that are not text', async () => {
    const rows = objects(visits(100, new Random(3)));
    const lines = file(rows.map((row) => JSON.stringify(row)).join('\n'), 'rows.jsonl');
    for (const checkins of [rows, lines]) expect((await expectAlike({ checkins })).userIds.length).toBeGreaterThan(20);
  });

  it('sends no bytes to threads that may open the file, and opens none outside their folders', async () => {
    const text = csv([HEADER, ...visits(100, new Random(4))]);
    const [inside, outside] = [file(text, 'open/checkins.csv'), file(text, 'open-not/checkins.csv')];
    const link = join(folder, 'open/link.csv');
    symlinkSync(outside, link);
    const sendsBytes = async (checkins) => {
      const inline = inlineRunner(backwards, [join(folder, 'open')]);
      let hasBytes = false;
      const run = async (batch) => {
        hasBytes ||= decode(await batch.build(0)).input.blocks?.[0].block.origin.compressed !== undefined;
        await inline.run(batch);
      };
      await expectAlike({ checkins }, { run });
      return hasBytes;
    };
    expect([await sendsBytes(inside), await sendsBytes(outside), await sendsBytes(link)]).toEqual([false, true, true]);
  });

  it('refuses a file that changes between its blocks', async () => {
    const checkins = file(csv([HEADER, ...visits(100, new Random(5))]), 'changing.csv');
    const run = (batch) => {
      if (batch.name.startsWith('blocks')) file(csv([HEADER, ...visits(90, new Random(6))]), 'changing.csv');
      return inlineRunner(backwards, [folder]).run(batch);
    };
    await expect(inBlocks(resolveGiven(groupOptions, { checkins }), { run })).rejects.toThrow(
      'changed while it was being read',
    );
  });
});
