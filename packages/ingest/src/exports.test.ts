import { join } from 'node:path';
import { categoryText, listAt, splitTags } from '@convene/core';
import { fromSettingsFile, inputOptions } from '@convene/settings';
import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { checkInput } from './index.ts';
import {
  CLEAN,
  csv,
  file,
  folder,
  friendsOf,
  HEADER,
  objects,
  offeredColumns,
  ROWS,
  read,
  readPairs,
  refusal,
  settings,
  visits,
} from './testing/files.ts';

const [FRIDAY, SATURDAY] = [4, 5];

describe('headers', () => {
  it.each(
    Object.entries({
      'a type after each name': csv([
        ['user_id:token', 'item_id:token', 'timestamp:float', 'latitude:float', 'lon [deg]', 'category:token_seq'],
        ...ROWS,
      ]),
      'types of SQL': csv([
        ['user VARCHAR', 'venue::text', 'time (timestamp)', 'lat DOUBLE', 'lon DOUBLE', 'category'],
        ...ROWS,
      ]),
      'a row of types': csv([HEADER, ['string', 'string', 'datetime', 'float', 'float', 'string'], ...ROWS]),
      'a row of units': csv([HEADER, ['', '', '-', '[deg]', '°', ''], ...ROWS]),
      "R's row names": csv([HEADER, ...ROWS.map((row, at) => [`${at + 1}`, ...row])]),
      'last cells that have no name': csv([HEADER, ...ROWS.map((row) => [...row, 'web', '1'])]),
      'a line of totals with words': `${CLEAN}Total,all venues,,,,\n`,
      'a line of totals': `${CLEAN}Total,5,,,,\n`,
    }),
  )('give the clean check-ins with %s', async (_, text) => {
    expect(visits(await read(file(text)))).toEqual(visits(await read(objects())));
  });

  it('that are one name short ask which, and take either answer', async () => {
    const path = file('user,venue\n1,ann,v1\n2,bob,v1\n');
    expect(await refusal(read(path))).toMatch(/--columns user=1\. .*--columns user=2\./);
    expect(visits(await read(path, { columns: 'user=1' }))[0].slice(0, 2)).toEqual(['1', 'ann']);
    expect(visits(await read(path, { columns: 'user=2' }))[0].slice(0, 2)).toEqual(['ann', 'v1']);
  });

  it('are not short where decimal commas lack their quotes', async () => {
    expect(await refusal(read(file('user,lat,lon\nann,52,5,13,4\nann,52,6,13,4\n')))).toMatch(
      /more cells than there are columns/,
    );
  });

  it('that are missing get a hint that reads the file rightly', async () => {
    const path = file('2024-06-08T03:00:00Z,7,v1,-118.24,34.05\n');
    expect(visits(await read(path, { columns: offeredColumns(await refusal(read(path))) }))).toEqual([
      ['7', 'v1', FRIDAY, Date.UTC(2024, 5, 8, 3), 340500000, -1182400000, ''],
    ]);
  });
});

it('keeps the visits to a venue that is called Total', async () => {
  expect((await read(file('venue,user\nTotal,17\n'))).venues.ids).toEqual(['Total']);
});

it('keeps the position of a venue that is called Total', async () => {
  const network = await read([{ user: 'ann', venue: 'Total' }], { venues: file('venue,lat,lon\nTotal,40.5,-74.5\n') });
  expect([...network.checkins.lat]).toEqual([405000000]);
});

it('keeps a pair whose ids look like a total or a list', async () => {
  const { first, second } = await readPairs(file('user,other\nTotal,ann\nbob,{1-2}\n'));
  expect([first, second]).toEqual([
    ['Total', 'bob'],
    ['ann', '{1-2}'],
  ]);
});

it('shows local dates in a check', async () => {
  const checkins = ['2024-06-02T20:00:00-07:00', '2024-06-10T01:00:00+09:00'].map((time) => ({ user: 'ann', time }));
  const { check } = await checkInput(settings({ checkins }));
  expect(check.times).toMatchObject({ first: '2024-06-02', last: '2024-06-10' });
});

describe('a local time that is written as UTC', () => {
  const row = { user: 'ann', lat: 40.7, lon: -74, local_time: '2023-03-18T01:00:00Z' };
  const timeOf = async (rows, options) => visits(await read(rows, options))[0].slice(2, 4);

  it.each([{ utc_time: '2023-03-18 05:00', offset: -240 }, { timestamp: 1679115600 }])(
    'is not moved again beside %j',
    async (more) => {
      expect(await timeOf([{ ...row, ...more }])).toEqual([SATURDAY, Date.UTC(2023, 2, 18, 5)]);
    },
  );

  it('is moved if the UTC time beside it is the same', async () => {
    expect(await timeOf([{ ...row, utc_time: row.local_time }])).toEqual([FRIDAY, Date.UTC(2023, 2, 18, 1)]);
  });

  it('is asked about on its own, and either answer works', async () => {
    const message = await refusal(read([row]));
    expect(message).toMatch(/^checkins:1: .*--timezone UTC/);
    expect((await timeOf([row], { timezone: 'UTC' }))[0]).toBe(SATURDAY);
    expect((await timeOf([row], { columns: offeredColumns(message) }))[0]).toBe(FRIDAY);
  });

  it('is told by a remark in the header', async () => {
    const { local_time: _, ...visit } = row;
    expect((await timeOf([{ ...visit, 'Time (UTC)': '2023-03-18 05:00', 'Time (local)': row.local_time }]))[0]).toBe(
      SATURDAY,
    );
    expect((await timeOf([{ ...visit, 'Time (UTC-4)': '2023-03-18 01:00' }]))[0]).toBe(SATURDAY);
  });
});

describe('a list in one cell', () => {
  const LISTS = [
    '["ann", "bob"]',
    "['ann' 'bob']",
    "[u'ann', u'bob', None]",
    '{ann,"bob"}',
    'c("ann", "bob")',
    "('ann', 'bob')",
    '[ann, bob]',
    "[{'url': '/1'; 'name': 'ann'}; {'name': 'bob', 'icon': {'name': 'x'}}]",
    'ann, bob',
    'ann;bob',
    'ann|bob',
  ];
  const pathsOf = async (cells, options) =>
    visits(
      await read(
        cells.map((category, user) => ({ user, category })),
        options,
      ),
    ).map((row) => row.at(-1));

  it.each(LISTS)('such as %s holds tags, categories or friends', async (cell) => {
    expect(splitTags(cell)).toEqual(['ann', 'bob']);
    expect(await pathsOf([cell, 'bob'])).toEqual(['bob>ann', 'bob']);
    expect(friendsOf(await read([{ user: 'cy' }], { friends: [{ user: 'cy', friends: cell }] })).cy).toEqual([
      'ann',
      'bob',
    ]);
  });

  it('gives back any words that JSON wrote', () => {
    const word = fc.string({ unit: fc.constantFrom(...'a"\',;:[]{}\\é'), minLength: 1 });
    fc.assert(
      fc.property(fc.array(word), (words) => {
        expect(splitTags(JSON.stringify(words))).toEqual(words);
      }),
    );
  });

  it('is one taste in any order, and keeps every tag for the venue', async () => {
    const tags = ['Sushi, Eateries', 'Eateries, Sushi', 'Pubs, Eateries'];
    const venues = tags.map((categories, venue) => ({ venue, categories }));
    const network = await read(
      venues.map(({ venue }) => ({ user: 'ann', venue })),
      { venues },
    );
    const paths = ['Eateries > Sushi', 'Eateries > Sushi', 'Eateries > Pubs'];
    expect([...network.venues.category].map((node) => categoryText(network.categories, node))).toEqual(paths);
    const { labels, labelTree } = network.venues;
    expect(paths.map((_, venue) => categoryText(labelTree, listAt(labels, venue)[0]))).toEqual(paths);
  });

  it('is told from a name with commas', async () => {
    const names = ['Gym, Pool', 'Tea, Cake, and Pie', 'Tea', 'Fish &amp; Chips', 'Chips', '[Closed] Bar [old]'];
    expect(await pathsOf(names)).toEqual(names);
    const paths = ['Shops>Books, Music>Used', 'Shops>Books, Music>New'];
    expect(await pathsOf(paths)).toEqual(paths);
    const friends = [
      { user: 'cy', friend: 'Lee, Ann' },
      { user: 'cy', friend: 'Bob Ray' },
    ];
    expect(friendsOf(await read([{ user: 'Bob' }], { friends })).cy).toEqual(['Bob Ray', 'Lee, Ann']);
  });

  it('is looked up in the tree tag by tag', async () => {
    const categories = file('path\nFood > Ramen\nFood > Pho\n');
    const paths = await pathsOf(['Ramen, Pho', 'Food > Ramen; Food > Pho'], { categories });
    expect(paths).toEqual(['Food>Pho>Ramen', 'Food>Pho>Ramen']);
  });

  it('of friends may be long, empty, or known only by its people', async () => {
    const many = Array.from({ length: 2000 }, (_, at) => `friend${at}`).join(', ');
    const { outsiderIds, report } = await read([{ user: 'a' }], {
      friends: file(`user,friends\na,"${many}"\nb,None\nc,\n`),
    });
    expect([outsiderIds.length, report.tables.friends.setAside]).toEqual([2000, 0]);
    expect(friendsOf(await read([{ user: 1 }, { user: 2 }, { user: 3 }], { friends: file('1\t2 3\n') }))[1]).toEqual([
      '2',
      '3',
    ]);
  });

  it('of people to keep apart names its line', async () => {
    const path = file('name,avoids\nann,"bob, cy"\nbob,\ncy,di\n');
    const { first, second, where } = await readPairs(path);
    expect([first, second, where(2)]).toEqual([['ann', 'ann', 'cy'], ['bob', 'cy', 'di'], `${path}:4`]);
  });
});

describe('one file for each person', () => {
  const visit = 'venue,time\nv1,2024-06-08\n';
  const idsOf = async (pattern, userFrom) => (await read(join(folder, pattern), { userFrom })).userIds;

  it('takes the user from the name, the folder or a part, as the messages advise', async () => {
    for (const name of ['each/x-ann.lee.csv', 'each/x-bob.csv', 'homes/ann/visits.csv', 'homes/bob/visits.csv'])
      file(visit, name);
    expect(await refusal(idsOf('each/*'))).toMatch(/give --user-from file/);
    expect(await idsOf('each/*', 'file')).toEqual(['x-ann.lee', 'x-bob']);
    expect(await idsOf('each/*', 'x-*.csv')).toEqual(['ann.lee', 'bob']);
    expect(await refusal(idsOf('each/*', 'y-*.csv'))).toMatch(/finds no id/);
    expect(await refusal(idsOf('homes/*/*', 'file'))).toMatch(/give --user-from folder/);
    expect(await idsOf('homes/*/*', 'folder')).toEqual(['ann', 'bob']);
  });
});

describe('a pattern in a settings file', () => {
  it.each(['Data (1)', 'Data [old]', '{a,b}', '!new'])('works in the folder %s, with either slash', async (name) => {
    file('user\nann\n', `${name}/in (2)/part (3).csv`);
    for (const checkins of [
      'in (2)/*.csv',
      String.raw`in (2)\*.csv`,
      '*/* (3).csv',
      String.raw`.\in (2)\part (3).csv`,
    ]) {
      const source = fromSettingsFile({ checkins }, inputOptions, { path: join(folder, name, 'convene.yaml') });
      expect((await read(source.get('checkins'))).userIds).toEqual(['ann']);
    }
  });
});

describe('encodings', () => {
  it('include UTF-32, once it is named', async () => {
    const users = file(encode('Zoë', 'utf-32le', { addBOM: true }));
    expect(await refusal(read([], { users }))).toMatch(/--encoding/);
    expect((await read([], { users, encoding: 'utf-32' })).userIds).toEqual(['Zoë']);
  });

  it.each(['utf-8', 'windows-1252', 'utf-16le', 'utf-16be'])('read a short file in %s', async (encoding) => {
    expect(
      (await read([], { users: file(encode('Zoë’s', encoding, { addBOM: encoding.includes('16') })) })).userIds,
    ).toEqual(['Zoë’s']);
  });

  it('do not break a character at the edge of a block', async () => {
    const { userIds, report } = await read(file(`user\n${`${'€'.repeat(333)}\n`.repeat(1200)}`));
    expect([userIds.length, report.notes]).toEqual([1, []]);
  });

  it('are not mixed', async () => {
    const mixed = Buffer.concat([Buffer.from('user\nzoë\nann\n'), encode('zoë\n', 'latin1')]);
    expect(await refusal(read(file(mixed, 'mixed.csv')))).toMatch(
      /^mixed.csv:4: this line is not UTF-8, though line 2 is/,
    );
  });
});
