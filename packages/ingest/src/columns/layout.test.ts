import { describe, expect, it } from 'vitest';
import { CLEAN, file, friendsOf, read, readGroups, readPairs, refusal, settings, visits } from '../testing/files.ts';

const VISIT = ['7', 'v1', 4, Date.UTC(2024, 5, 8, 3), 340500000, -1182400000];
const pairsOf = async (text, options) => {
  const { first, second } = await readPairs(file(text), settings({ checkins: [], ...options }));
  return first.map((user, at) => `${user}+${second[at]}`);
};

describe('check-ins', () => {
  it('need no option in the headerless layouts of SNAP and TSMC2014', async () => {
    expect(visits(await read(file('7\t2024-06-08T03:00:00Z\t34.05\t-118.24\tv1\n')))).toEqual([[...VISIT, '']]);
    const tsmc = '7\tv1\tc9\tArts, Crafts\t34.05\t-118.24\t-420\tSat Jun 08 03:00:00 +0000 2024\n';
    expect(visits(await read(file(tsmc)))).toEqual([[...VISIT, 'Arts, Crafts']]);
  });

  const lonFirst = file('7 2024-06-08T03:00:00Z v1 -118.24 34.05\n'.replaceAll(' ', '\t'));

  it('in another headerless layout ask for --columns, and describe the first row', async () => {
    expect(await refusal(read(lonFirst))).toMatch(
      /first row is <a whole number>, <a date or time>, <text with digits>, <a decimal number>.*--columns/,
    );
  });

  it.each([
    'user,time,venue,lon,lat',
    'user=1,time=2,venue=3,lng=4,latitude=5',
    { user: 1, time: 2, venue: 3, lon: 4, lat: 5 },
  ])('follow --columns %j', async (columns) =>
    expect(visits(await read(lonFirst, { columns }))).toEqual([[...VISIT, '']]),
  );

  it('under unknown names follow --columns by name or position, and keep the names that are known', async () => {
    const path = file('Liste\nWer;Ort;Wann;lat;lon\n7;v1;2024-06-08T03:00:00Z;34,05;-118,24\n');
    expect(await refusal(read(path))).toMatch(/no column is recognised as the user.*"Wer".*--columns/);
    for (const columns of ['user=wer,venue=Ort,time=Wann', 'user,venue,time']) {
      expect(visits(await read(path, { columns }))).toEqual([[...VISIT, '']]);
    }
  });

  it('skip an unknown header when --columns gives positions', async () => {
    const network = await read(file('Wer,Nr,Wann\nann,1,2024-06-08\n'), { columns: 'user,-,time' });
    expect([network.userIds, network.report.tables.checkins.read]).toEqual([['ann'], 1]);
  });

  it('do not take a row number named ID for the user', async () => {
    expect((await read(file('ID,User_ID,loc_ID\n1,ann,v1\n'))).userIds).toEqual(['ann']);
  });

  it.each([
    ['user_id,userId\na,b\n', undefined, /both "user_id" and "userId" could be the user/],
    ['user,lat,east\na,1,2\n', undefined, /no column is recognised as the lon/],
    [CLEAN, 'user=member', /--columns names "member", but there is no such column/],
    [CLEAN, 'category=9', /puts category in column 9, but there are 6/],
    [CLEAN, 'colour=2', /"colour" is not a role/],
  ])('are refused rather than guessed at: %j', async (text, columns, message) => {
    expect(await refusal(read(file(text), { columns }))).toMatch(message);
  });

  it('point to unused columns when a signal is missing', async () => {
    const { report } = await read(file('user,venue,seen_on,lat,lon,category\nann,v1,2024-06-08,1,2,Food\n'));
    expect(report.notes).toEqual([expect.stringMatching(/no column known as a time.*--columns: "seen_on"/)]);
  });
});

describe('pairs', () => {
  it.each([
    ['1,2\n3,4\n', ['1+2', '3+4']],
    ['a,b\nc,d\n', ['a+b', 'c+d']],
    ['user1,user2\nuser3,user4\n', ['user1+user2', 'user3+user4']],
    ['guest,ann\nbob,member\n', ['guest+ann', 'bob+member']],
    ['# Undirected graph\n# From To\n1\t2\n', ['1+2']],
    ['Ann;Bob;;\r\nCy;Di;;\r\n;;;\r\n', ['Ann+Bob', 'Cy+Di']],
    ['1 2\n3 4\n', ['1+2', '3+4']],
    ['Lee, Ann;Ray, Bob\n', ['Lee, Ann+Ray, Bob']],
  ])('with no header keep their first: %j', async (text, pairs) => expect(await pairsOf(text)).toEqual(pairs));

  it.each(['user,other', 'user1,user2', 'Person A,Person B', 'from,to', 'user_id,friend_id', 'user,avoids', 'wer,wen'])(
    'know the header %s',
    async (header) => expect(await pairsOf(`${header}\n17,18\n`)).toEqual(['17+18']),
  );

  it.each(['Name,Partner', 'Guest,Avoid', 'Email 1,Email 2', 'Name,Keep apart from', 'Partner A,Partner B'])(
    'know the header %s above names',
    async (header) => expect(await pairsOf(`${header}\nAnn,Bob\n`)).toEqual(['Ann+Bob']),
  );

  it('among more columns need names, or --columns with the table in front', async () => {
    expect(await pairsOf('since,friend,user\n2020,b,a\n')).toEqual(['a+b']);
    expect(await refusal(pairsOf('1,17,18\n'))).toMatch(/as in --columns pairs.user=1,pairs.friend=2/);
    expect(await pairsOf('1,17,18\n', { columns: 'pairs.user=2,pairs.other=3' })).toEqual(['17+18']);
  });

  it('are not bound by positions that are meant for the check-ins', async () => {
    const network = await read(file('v1,ann\n'), { columns: 'venue,user', friends: file('ann,bob\n') });
    expect(friendsOf(network)).toEqual({ ann: ['bob'], bob: ['ann'] });
  });

  it('of a rule are never dropped, whatever --max-bad allows', async () => {
    expect(await refusal(pairsOf('user,other\na,b\n\nc,\n', { maxBad: 100 }))).toMatch(/:4: a pair needs two people/);
    expect(await refusal(pairsOf('user,other\na,b,c\n', { maxBad: 100 }))).toMatch(/more cells .*:2\)/);
  });

  it('know their file and line across several files, and their row in memory', async () => {
    const paths = [file('user,other\na,b\n'), file('\nc,d\n')];
    const { where } = await readPairs(paths);
    expect([where(0), where(1)]).toEqual([`${paths[0]}:2`, `${paths[1]}:2`]);
    const inMemory = await readPairs([{ a: 1, b: 2 }]);
    expect([inMemory.first, inMemory.second, inMemory.where(0)]).toEqual([['1'], ['2'], 'pairs:1']);
  });
});

describe('other tables', () => {
  it("read another tool's groups", async () => {
    const groups = await readGroups(file('Name;Team\nann;Red\nbob;\ncy;NA\n'));
    expect(groups.map(([group, user]) => [user, group])).toEqual([
      ['ann', 'Red'],
      ['bob', null],
      ['cy', 'NA'],
    ]);
  });

  it('do not take a value that is a known word for the header', async () => {
    const list = await read([], { users: file('ann\nguest\nbob\n') });
    expect(list.userIds).toEqual(['ann', 'bob', 'guest']);
    expect(await refusal(read([], { users: file('Wer,Rolle\nann,guest\nbob,host\n') }))).toMatch(/--columns/);
  });

  it.each([
    'Guests\nann\nbob\n',
    'Names\nann\nbob\n',
    'Spring dinners\nName\nann\nbob\n',
    'Guests;\nName;Diet\nann;\nbob;fish\n',
  ])('do not seat the heading of a list: %j', async (text) =>
    expect((await read([], { users: file(text) })).userIds).toEqual(['ann', 'bob']),
  );

  it('do not take whole rows under an unknown header for ids', async () => {
    const users = file('Etunimi;Sukunimi\nAnn;Lee\nBob;Ray\n');
    expect(await refusal(read([], { users }))).toMatch(/first row is "Etunimi", "Sukunimi".*users.user=1/);
  });

  it('say so when two rows of a list become one person', async () => {
    const { report } = await read([], { users: file('Name\nAnn\nBob\nAnn\n') });
    expect(report.notes).toEqual([expect.stringMatching(/taken as one person: "Ann"/)]);
  });

  it('are pointed to --users when they stand in place of the check-ins', async () => {
    expect(await refusal(read(file('Name,Diet\nann,fish\n')))).toMatch(/give it as --users/);
  });

  it("follow the check-ins' name for a column if they have it", async () => {
    const network = await read(file('Wer,venue\nann,v1\n'), { columns: 'user=Wer', users: file('id,Wer\n1,ann\n') });
    expect(network.userIds).toEqual(['ann']);
  });
});
