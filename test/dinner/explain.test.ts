import { describe, expect, it } from 'vitest';
import { explain } from '../../dist/index.js';
import { scratchFolder } from '../support/convene.ts';
import { asFlags, writeTables } from '../support/dinner.ts';
import { startExplorer } from '../support/explorer.js';
import { GUESTS, planOf, rowsOf } from './guests.ts';

const folder = scratchFolder();
const groups = planOf({ 1: 'ann bob cai hal', 2: 'dov eli fay ivy' });
const affinity = rowsOf('user,other,score\nann,bob,0.8\ncai,ann,-0.5\nann,dov,1');
const explained = (user, options) => explain({ users: GUESTS, groups, user, ...options });

describe('explain, for a guest list with no check-ins', () => {
  it.each([
    [
      'ann',
      { alike: 'age' },
      'In age, the group spans 4, and they differ from 2 of the 3 mates by at most 4; 1 mate left it blank.',
    ],
    ['dov', { alike: 'age' }, 'In age, the group spans 7, and they differ from all 3 mates by at most 4.'],
    ['dov', { alike: 'age' }, 'The largest part of that lead comes from --alike age.'],
    ['dov', { unlike: 'age' }, 'In age, the group spans 7, and they differ from all 3 mates by 3 on average.'],
    ['cai', { alike: 'age', unlike: 'age' }, 'Nothing is known of their age, so there they score 0 with everyone.'],
    [
      'ann',
      { alike: 'interests' },
      'In interests, they share chess (with 2 of the 3 mates) and jazz (with 1 of the 3 mates); 1 mate left it blank.',
    ],
    ['fay', { alike: 'interests' }, 'In interests, they have nothing in common with any mate.'],
    ['dov', { unlike: 'interests' }, 'In interests, they have nothing in common with 2 of the 3 mates.'],
    ['ann', { affinity }, '--affinity scores them 0.8 with bob and -0.5 with cai.'],
    ['hal', { affinity }, '--affinity is neither for nor against any of their mates.'],
    ['fay', { share: 'languages' }, 'For this group, --share settles on de in languages.'],
    ['ann', { pin: planOf({ 1: 'ann bob' }) }, '--pin ties them to bob.'],
    [
      'ann',
      { pin: planOf({ 9: 'bob' }), within: 'age=3', count: 'host=yes:2', soft: 'count' },
      'This group breaks --within age=3, --count host=yes:2 (soft) and --pin.',
    ],
    ['ann', { alike: 'age', groups: planOf({ 1: 'ann cai' }) }, 'No mate gave an answer in age.'],
  ])('tells of %s (%#)', async (user, options, sentence) => {
    expect((await explained(user, options)).sentences).toContain(sentence);
  });

  it('takes a column called days for answers, and shows no tag that may be a position', async () => {
    const users = GUESTS.map(({ user }) => ({ user, days: 'Wed 19:00;52.5201' }));
    expect((await explained('ann', { users, alike: 'days' })).sentences).toContain(
      'In days, they share <a decimal number> (with all 3 mates) and Wed 19:00 (with all 3 mates).',
    );
  });

  it('offers no swap to someone who is pinned', async () => {
    const crossed = { alike: 'age', groups: planOf({ 1: 'ann eli fay', 2: 'bob hal dov' }) };
    const obstacle = async (options) => (await explained('ann', options)).alternatives[0].obstacle;
    expect(await obstacle(crossed)).toEqual({ kind: 'none', swapWith: 'dov' });
    expect(await obstacle({ ...crossed, pin: planOf({ 1: 'ann' }) })).toEqual({
      kind: 'swap-barred',
      rules: ['--pin'],
    });
  });
});

it('the explorer has the signals from answers, and the rules that a group breaks', async ({ onTestFinished }) => {
  const files = writeTables(folder, { users: GUESTS, groups, affinity, pin: planOf({ 9: 'bob' }) });
  const { url, stop } = await startExplorer(asFlags({ ...files, alike: 'age', unlike: 'interests', within: 'age=3' }));
  onTestFinished(stop);
  const ask = async (path) => (await fetch(new URL(`api/${path}`, url))).json();
  expect(await ask('group?id=1')).toMatchObject({
    signals: ['alike age', 'unlike interests', 'affinity'],
    breaks: ['--within age=3', '--pin'],
  });
  expect((await ask('person?id=ann')).why).toContain('--affinity scores them 0.8 with bob and -0.5 with cai.');
  expect((await ask('overview')).notes).toEqual([]);
});

it("the explorer's download has each group's tag of --share", async ({ onTestFinished }) => {
  const files = writeTables(folder, { users: GUESTS, groups: planOf({ 1: 'ann bob cai hal', 2: 'dov eli fay' }) });
  const { url, stop } = await startExplorer(asFlags({ ...files, share: 'languages' }));
  onTestFinished(stop);
  const download = async (query) => (await fetch(new URL(`api/groups.csv${query}`, url))).text();
  expect(await download('')).toMatch(/^group,user,reason,languages\n1,ann,,en\n.*\n,ivy,not in the groups file,\n$/s);
  expect(await download('?id=2')).toBe('group,user,reason,languages\n2,dov,,de\n2,eli,,de\n2,fay,,de\n');
});
