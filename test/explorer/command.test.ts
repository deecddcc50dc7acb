import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { BIN, convene, scratchFolder } from '../support/convene.ts';
import { startCommand, startExplorer } from '../support/explorer.js';
import { ask, type Explorer, ODD, PEOPLE, writeTown } from './town.ts';

const folder = scratchFolder();
const town = writeTown(folder);

async function startForTest(starting) {
  const explorer = await starting;
  onTestFinished(explorer.stop);
  return explorer;
}

function jsonLines(args) {
  const out = join(folder, 'out.jsonl');
  expect(convene([...args, '--out', out]).status).toBe(0);
  return readFileSync(out, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

describe('convene explore without --groups', () => {
  const options = ['--size', 4, '--remainder', 'waitlist', '--seed', 5];
  let explorer: Explorer;
  beforeAll(async () => {
    explorer = await startExplorer([...town.input, ...options]);
  });
  afterAll(async () => expect(await explorer.stop()).toBe(0));

  it('makes the groups that convene group makes with the same options', async () => {
    const { stdout } = convene(['group', ...town.input, ...options]);
    expect(await ask(explorer, 'groups.csv')).toBe(stdout.replace(/,(note)?$/gm, ''));
    expect(await ask(explorer, 'overview')).toMatchObject({ sizes: [{ size: 4, groups: 6 }], unplaced: 2 });
  });

  it('suggests the places that convene places does', async () => {
    const rows = jsonLines(['places', ...town.input, '--method', 'dcc', '--seed', 5]).filter(
      ({ user }) => user === 'p9',
    );
    const { places } = await ask(explorer, 'suggestions', { id: 'p9', method: 'dcc' });
    expect(rows).toHaveLength(10);
    expect(places.map(({ place }) => place.id)).toEqual(rows.map(({ venue }) => venue));
  });

  it("counts a person's visits, weekdays and tastes as the rows have them", async () => {
    const rows = town.checkins.filter(({ user }) => user === ODD.path);
    const count = (test) => rows.filter(test).length;
    const { visits, week, shares } = await ask(explorer, 'person', { id: ODD.path });
    const visited = town.shops.filter((shop) => count(({ venue }) => venue === shop) > 0);
    expect(Object.fromEntries(visits.map(({ place, checkins }) => [place.id, checkins]))).toEqual(
      Object.fromEntries(visited.map((shop) => [shop.id, count(({ venue }) => venue === shop)])),
    );
    expect(week.checkins).toEqual(
      [1, 2, 3, 4, 5, 6, 0].map((day) => count(({ time }) => new Date(time).getDay() === day)),
    );
    expect(shares[0]).toMatchObject({ name: 'Residence', share: expect.closeTo(24 / rows.length, 3) });
  });

  it('orders the groups, and gives the last page for one past the end', async () => {
    const distances = async (order) =>
      (await ask(explorer, 'groups', { order, page: 99 })).rows.map((row) => row.distance);
    const rising = (await distances('name')).sort();
    expect(await distances('closest')).toEqual(rising);
    expect(await distances('worst')).toEqual(rising.toReversed());
  });

  it('finds names in any case and without accents, whole names first', async () => {
    const found = async (text) => (await ask(explorer, 'search', { text })).map(({ kind, id }) => `${kind} ${id}`);
    expect(await found('CAFE')).toEqual(['venue shop0']);
    expect(await found('Group 2')).toEqual(['group 2']);
    expect((await found('2'))[0]).toBe('group 2');
    expect(await found('.*')).toEqual([]);
  });

  it('refuses a wrong question with its cause', async () => {
    await expect(ask(explorer, 'person', { id: 'constructor' })).rejects.toThrow('404: There is no person');
    await expect(ask(explorer, 'toString')).rejects.toThrow('404: There is no such view');
    await expect(ask(explorer, 'venue', { dot: -1 })).rejects.toThrow('404: There is no public venue');
    await expect(ask(explorer, 'groups', { page: 0 })).rejects.toThrow('400: The link has a wrong page');
  });

  it('listens on loopback, answers only under a loopback name, and lets nothing cache an answer', async () => {
    const answerAs = (host, path) =>
      new Promise((resolve) => get(explorer.url + path, { headers: { host } }, (answer) => resolve(answer.resume())));
    expect(explorer.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    for (const path of ['/', '/api/overview', '/api/groups.csv']) {
      expect((await answerAs('other.example', path)).statusCode).toBe(403);
      expect((await answerAs('localhost', path)).statusCode).toBe(200);
    }
    expect((await answerAs('localhost', '/api/overview')).headers['cache-control']).toBe('no-store');
  });

  it('says that its port is taken before it reads anything', () => {
    const { status, stderr } = convene(['explore', 'missing.csv', '--port', new URL(explorer.url).port]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Choose another --port')]);
  });
});

describe('convene explore', () => {
  it.each([
    [['--host', '0.0.0.0'], 'needs a token'],
    [['--area-km', '0.01'], '--area-km must be a number from 0.5'],
    [['--tiles', 'https://{s}.tiles.example/{z}/{x}/{y}.png'], '--tiles must be'],
    [['--groups', join(folder, 'missing.csv')], 'missing.csv'],
  ])('ends with status 2 when given %j', (args, message) => {
    const { status, stderr } = convene(['explore', ...town.input, '--port', 0, ...args]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it("shows another tool's single group of everyone", async () => {
    const groups = join(folder, 'one-group.jsonl');
    writeFileSync(groups, PEOPLE.map((user) => JSON.stringify({ user, group: 'all' })).join('\n'));
    const explorer = await startForTest(startExplorer([...town.input, '--groups', groups]));
    const { members, pairs, friendPairs } = await ask(explorer, 'group', { id: 'all' });
    expect([members.length, pairs.length, friendPairs]).toEqual([26, 16, 25]);
  });
});

describe('the last line of convene demo', () => {
  const userEnv = { PATH: process.env.PATH };
  const lastLine = ({ stdout }) => stdout.trim().split('\n').at(-1);

  it('opens the explorer on its groups, from the folder where the user ran a package script', async () => {
    const [cwd, userFolder] = [join(folder, "the package's root"), join(folder, 'elsewhere')];
    for (const made of [cwd, userFolder]) mkdirSync(made);
    const demo = convene(['demo', '--population', 150], { cwd, env: { ...userEnv, INIT_CWD: userFolder } });
    const pasted = `exec ${lastLine(demo)} --port 0`;
    const explorer = await startForTest(startCommand('sh', ['-c', pasted], { cwd: userFolder, env: userEnv }));
    const { groups, distance } = await ask(explorer, 'overview');
    expect(groups).toBe(25);
    expect(demo.stdout).toContain(`Mean distance  ${distance.mean.toFixed(4)}`);
  });

  it.each([
    ['convene', 'once installed', {}],
    ['node bin/convene', 'under npx, whose PATH will not last', { npm_config_user_agent: 'npm' }],
  ])('starts with "%s" %s', (words, when, env) => {
    const cwd = join(folder, when);
    mkdirSync(join(cwd, 'bin'), { recursive: true });
    symlinkSync(BIN, join(cwd, 'bin/convene'));
    const PATH = join(cwd, 'bin') + delimiter + userEnv.PATH;
    const demo = spawnSync('convene', ['demo', '--population', '30'], { cwd, env: { ...env, PATH }, encoding: 'utf8' });
    expect(lastLine(demo)).toMatch(`  ${words} explore convene-demo/checkins.csv`);
  });
});
