import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { check, group } from '../../dist/index.js';
import { BIN, convene, scratchFolder } from '../support/convene.ts';
import { writeTables } from '../support/dinner.ts';
import { GUESTS } from './guests.ts';

const folder = scratchFolder();
const paste = (line) =>
  spawnSync('sh', ['-c', line], { cwd: folder, encoding: 'utf8', env: { PATH: process.env.PATH } });
const withColumn = (name, cells) => GUESTS.map(({ user }, at) => ({ user, [name]: cells[at % cells.length] }));
const hintIn = ({ notes }) => notes.find((note) => note.startsWith('Nothing uses'));

describe('the note on columns that nothing uses', () => {
  it.each([
    ['age', ['31', '47', '', '52'], '--alike age'],
    ["Guest's age", ['31', '47'], String.raw`--alike 'Guest'\''s age'`],
    ['languages', ['en;de', 'en', 'de'], '--share languages'],
    ['note', ['en;de', 'en', 'de'], '--alike note'],
    ['host', ['Yes', 'no', 'no', ''], '--count host=Yes:1'],
    ['paid', ['1', '1', '1', '0'], '--where paid=1'],
    ['RSVP', ['declined', 'declined', 'Going'], '--where RSVP=Going'],
    ['status', ['approved', 'approved', 'paid', 'declined'], '--where status=approved,paid'],
    ['ticket', ['Refunded', 'Refunded', 'Sold'], `--where 'ticket!=Refunded'`],
    ['cancelled', ['yes', 'no', 'no'], `--where 'cancelled!=yes'`],
    ['diet', ['vegan', 'any'], '--same diet'],
  ])('shows an option for %s, which works when it is pasted', async (name, cells, hint) => {
    const users = withColumn(name, cells);
    expect(hintIn(await check({ users }))).toBe(`Nothing uses the column ${name} of --users. Try ${hint}.`);
    writeTables(folder, { users });
    const { status, stderr } = paste(`"${process.execPath}" "${BIN}" group --users users.csv --size 4 ${hint}`);
    expect(status).toBe(0);
    expect(stderr).not.toMatch(/Nothing uses|did nothing|nobody has/);
  });

  it.each([
    ['email', GUESTS.map(({ user }) => `${user}@example.org`)],
    ['phone', GUESTS.map((_, at) => `4930123456${at}`)],
    ['event', ['Spring dinner']],
    ['remarks', ['']],
  ])('passes over %s', async (name, cells) => {
    expect(hintIn(await check({ users: withColumn(name, cells) }))).toBeUndefined();
  });

  it('is in the summary, with one example of each option', async () => {
    expect(hintIn((await group({ users: GUESTS, within: 'AGE=30' })).summary)).toBe(
      'Nothing uses the columns host, languages and interests of --users. Try --count host=yes:1 or --share languages.',
    );
  });
});

it('--same on a column of several tags points to --share, which seats more', async () => {
  const { summary } = await group({ users: GUESTS, size: 4, same: 'languages' });
  const [, share] = /give --share (\w+)/.exec(summary.notes.join());
  expect(summary.unplaced).toBeGreaterThan(0);
  expect((await group({ users: GUESTS, size: 4, share })).summary.unplaced).toBe(0);
});

it("the demo's closing hint seats everyone at a table of six", () => {
  const { stdout } = convene(['demo'], { cwd: folder, env: {} });
  expect(paste(/^ {2}node .* group .*--count.*$/m.exec(stdout)[0]).stderr).toMatch(
    /^Put 1,200 users .*\n {2}Sizes +200 of 6\n/,
  );
});
