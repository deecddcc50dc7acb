import {
  closeSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { check } from '@convene/jobs';
import { groupOptions, groupOutputOptions, resolveGiven } from '@convene/settings';
import { guardFiles, writeTable } from '@convene/tables';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { convene, scratchFolder } from './support/convene.ts';

const OPTIONS = { ...groupOptions, ...groupOutputOptions };
const CHECKINS = `user,category\n${[...'abcdefghijkl'].map((user, at) => `${user},kind${at % 3}\n`).join('')}`;
const GROUPS = 'group,user,reason,note\n1,a,,\n1,b,,\n';

const scratch = scratchFolder();
let folder;
const at = (name) => join(folder, name);
const text = (name) => readFileSync(at(name), 'utf8');

beforeEach(() => {
  folder = mkdtempSync(join(scratch, 'case-'));
  for (const name of ['e', 'far', 'years']) mkdirSync(at(name));
  for (const name of ['in.csv', 'e/jan.csv', 'far/may.csv', 'book.xlsx', 'week-notes.txt'])
    writeFileSync(at(name), CHECKINS);
  for (const name of ['week-1.csv', 'week-2.csv']) writeFileSync(at(name), GROUPS);
  linkSync(at('in.csv'), at('hard.csv'));
  symlinkSync('in.csv', at('soft.csv'));
  symlinkSync('e', at('door'));
  symlinkSync('../far', at('years/2024'));
  symlinkSync('new.csv', at('dangling.json'));
  symlinkSync('week-2.csv', at('latest.csv'));
});

function guard({ continuity, ...files }) {
  const paths = Object.entries({ checkins: 'in.csv', ...files }).map(([key, names]) => [
    key,
    Array.isArray(names) ? names.map(at) : at(names),
  ]);
  return guardFiles(OPTIONS, resolveGiven(OPTIONS, { continuity, ...Object.fromEntries(paths) }));
}

describe('an output', () => {
  it.each([
    [{ out: 'hard.csv' }, /also an input/],
    [{ rejects: 'soft.csv' }, /also an input/],
    [{ apart: 'e/jan.csv', rejects: 'door/jan.csv' }, /also an input/],
    [{ users: 'book.xlsx#Guests', summary: 'book.xlsx' }, /also an input/],
    [{ checkins: 'i*.csv', out: 'hard.csv' }, /also an input/],
    [{ out: 'e/new.csv', rejects: 'door/NEW.csv' }, /also given to --out/],
    [{ out: 'new.csv', summary: 'dangling.json' }, /also given to --summary/],
    [{ checkins: 'e/*.csv', out: 'e/jan.csv' }, /matches the input/],
    [{ checkins: 'e/*.csv', out: 'e/new.csv' }, /matches the input/],
    [{ checkins: 'door/*.csv', out: 'e/new.csv' }, /matches the input/],
    [{ checkins: 'e/*.csv', out: 'door/new.csv' }, /matches the input/],
    [{ checkins: 'years/*/*.csv', out: 'far/new.csv' }, /matches the input/],
    [{ friends: '{e,far}/**', summary: 'far/new.json' }, /matches the input/],
    [{ previous: 'week-2.csv', out: 'week-2.csv' }, /only with --continuity keep/],
    [{ previous: 'week-2.csv', continuity: 'keep', summary: 'week-2.csv' }, /given to --previous/],
    [{ previous: ['week-1.csv', 'week-2.csv'], continuity: 'keep', out: 'week-1.csv' }, /the latest/],
    [{ previous: 'week-*.csv', rejects: 'week-2.csv' }, /not a file that --rejects wrote/],
    [{ previous: 'week-*', summary: 'week-notes.txt' }, /not a file that --summary wrote/],
    [{ previous: 'e/*.csv', out: 'e/jan.csv' }, /not a file that --out wrote/],
    [{ previous: 'week-*.csv', out: 'latest.csv' }, /week-2.csv, matched by --previous/],
    [{ previous: 'week-2*.csv', out: 'week-2.csv' }, /no file besides this run's own --out/],
    [{ previous: 'day-*.csv', out: 'day-1.csv' }, /no file besides this run's own --out/],
  ])('is refused in %j', (given, message) => {
    expect(() => guard(given)).toThrow(message);
  });

  it('may lie beside a pattern, which is then resolved', () => {
    expect(guard({ checkins: 'e/*.csv', out: 'e/new.jsonl', rejects: 'bad.csv' }).checkins).toBe(at('e/jan.csv'));
  });

  it('may be a device that another output goes to', () => {
    const settings = resolveGiven(OPTIONS, { checkins: at('in.csv'), out: '/dev/null', summary: '/dev/null' });
    expect(guardFiles(OPTIONS, settings)).toEqual(settings);
  });

  it('may replace the latest groups that it keeps', () => {
    const previous = ['week-1.csv', 'week-2.csv'];
    expect(guard({ previous, continuity: 'keep', out: 'week-2.csv' }).previous).toEqual(previous.map(at));
  });

  it.each(['csv', 'jsonl', 'parquet'])(
    'as %s is left out of a --previous pattern only if it holds groups',
    async (ending) => {
      const given = { previous: 'week-[0-9].*', out: `week-3.${ending}` };
      const write = (names) =>
        writeTable({ columns: names.map((name) => ({ name, type: 'text' })), rows: [names] }, at(given.out));
      await write(['group', 'user', 'reason', 'note']);
      expect(guard(given).previous).toEqual([at('week-1.csv'), at('week-2.csv')]);
      await write(['user', 'group', 'reason']);
      expect(() => guard(given)).toThrow(/not a file that --out wrote/);
    },
  );

  it.skipIf(!existsSync('/dev/shm'))('is guarded in /dev/shm too', () => {
    folder = mkdtempSync('/dev/shm/convene-test-');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(at('in.csv'), CHECKINS);
    expect(() => guard({ out: 'in.csv' })).toThrow(/also an input/);
  });
});

describe('the command', () => {
  const run = (line, options) => convene(line.split(' '), { cwd: folder, ...options });
  const opened = (name, flags) => {
    const descriptor = openSync(at(name), flags);
    onTestFinished(() => closeSync(descriptor));
    return descriptor;
  };
  const refused = (message) => ({ status: 2, stderr: expect.stringMatching(message) });

  it('spares the settings file, and files behind standard input and output', () => {
    writeFileSync(at('my.yaml'), 'size: 4\n');
    const env = { ...process.env, CONVENE_CONFIG: 'my.yaml' };
    expect(run('group in.csv --summary my.yaml', { env })).toMatchObject(refused(/the settings file/));
    const reading = { stdio: [opened('in.csv', 'r'), 'pipe', 'pipe'] };
    expect(run('group - --out in.csv', reading)).toMatchObject(refused(/also an input/));
    const appending = { stdio: ['pipe', opened('in.csv', 'a'), 'pipe'] };
    expect(run('group in.csv', appending)).toMatchObject(refused(/Standard output is also an input/));
    expect(run('places ./e/*.csv --out e/places.csv')).toMatchObject(refused(/matches the input/));
    expect([text('my.yaml'), text('in.csv')]).toEqual(['size: 4\n', CHECKINS]);
  });

  it('gives the same groups when a week is run again', () => {
    const line = 'group in.csv --size 4 --previous w-* --out w-2.csv --summary w-2.json --rejects w-bad.csv';
    writeFileSync(at('w-1.csv'), GROUPS);
    expect(run(line).status).toBe(0);
    const first = text('w-2.csv');
    expect(run(line).status).toBe(0);
    expect(text('w-2.csv')).toBe(first);
  });
});

it("guards the library's rejects", async () => {
  await expect(check({ checkins: at('in.csv'), rejects: at('hard.csv') })).rejects.toThrow(/also an input/);
  expect(text('in.csv')).toBe(CHECKINS);
});
