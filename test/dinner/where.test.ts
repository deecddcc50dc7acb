import { describe, expect, it } from 'vitest';
import { check, explain, group, people } from '../../dist/index.js';
import { rowsOf } from './guests.ts';

const users = rowsOf(`
  user,Status,languages,level
  ann,approved,en;de,1
  bob,APPROVED,de | en,2.0
  cai,wait list,es,02
  dov,declined,en,3
  eli,,en,
  fay,ａｐｐｒｏｖｅｄ,es;en,1`);

const idsIn = ({ rows }) =>
  rows
    .map(({ user }) => user)
    .sort()
    .join(' ');

describe('--where', () => {
  it.each([
    ['status=approved', 'ann bob fay'],
    ['status = Waitlist, declined', 'cai dov'],
    ['status!=declined,waitlist', 'ann bob eli fay'],
    ['languages=es', 'cai fay'],
    ['languages=de;en', 'ann bob'],
    ['level=2', 'bob cai'],
    ['user!=ann,bob,cai', 'dov eli fay'],
    [['status=approved', 'languages!=es'], 'ann bob'],
    [{ level: 1 }, 'ann fay'],
  ])('%j leaves %s', async (where, ids) => {
    expect(idsIn(await group({ users, where }))).toBe(ids);
  });

  it('says what it left out, and notes a value that no row has, though another condition hides that row', async () => {
    const { notes } = await check({ users, where: ['languages=en,es', 'status=approved,waitlist,payed', 'level!=3'] });
    expect(notes.filter((note) => note.startsWith('--where'))).toEqual([
      '--where leaves out 2 of 6 rows of --users, with "declined", a blank in status; "3" in level.',
      expect.stringMatching(/^--where status=\S+: nobody has "payed"\. The column status has "declined", "wait list"/),
    ]);
  });

  it('is not stopped by a bad cell or a repeated id in a row that it leaves out', async () => {
    const untidy = rowsOf(`
      user,status,lat,lon,free_days
      ann,no,north,13,Fri
      ann,yes,52,13,Fri
      bob,yes,52,13,Fri
      cai,no,52,13,whenever it rains
      ,no,52,13,Fri`);
    expect(idsIn(await group({ users: untidy, where: 'status=yes' }))).toBe('ann bob');
    await expect(group({ users: untidy })).rejects.toThrow('is not a pair of numbers');
  });

  it('keeps people with check-ins out of every job', async () => {
    const checkins = users.flatMap(({ user }) =>
      ['a', 'b'].map((venue) => ({ user, venue, lat: 52, lon: 13, time: '2025-03-03' })),
    );
    const input = { checkins, users, where: 'status=approved' };
    expect(idsIn(await group(input))).toBe('ann bob fay');
    const { rows } = await people(input);
    expect(new Set(rows.flatMap(({ user, person }) => [user, person]))).toEqual(new Set(['ann', 'bob', 'fay']));
    await expect(explain({ ...input, user: 'dov' })).rejects.toThrow('"dov" does not take part: --where leaves');
  });

  it('quotes no cell that may be a position', async () => {
    const homes = [
      { user: 'ann', spot: '52.5201' },
      { user: 'bob', spot: '12 Elm Road' },
    ];
    await expect(group({ users: homes, where: 'spot=here' })).rejects.toThrow(
      'The column spot has <a decimal number>, <text with digits>.',
    );
  });

  it.each([
    [{ users, where: 'languages=fr' }, 'passes --where languages=fr. The column languages has "de", "en", "es".'],
    [{ users, where: ['level=1', 'level=2'] }, 'No row of --users passes --where level=1 and --where level=2.'],
    [{ users, where: 'state=approved' }, '--where state: --users has no such column.'],
    [{ checkins: [], where: 'status=approved' }, 'names a column of --users, which was not given.'],
    ...['status', 'status=', '=a', 'status==a', 'status=a,'].map((where) => [{ users, where }, 'where must be like']),
  ])('refuses bad use (%#)', async (options, message) => {
    await expect(group(options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
  });
});
