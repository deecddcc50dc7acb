import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  file,
  friendsOf,
  HEADER,
  objects,
  ROWS,
  read,
  readPairs,
  readRoster,
  refusal,
  visits,
} from './testing/files.ts';

const pretty = (value) => JSON.stringify(value, null, 2);
const json = (value) => file(pretty(value));
const NESTED = objects().map(({ user, venue, time, lat, lon, category }) => ({
  user: { id: user },
  createdAt: time,
  photos: [{ id: 'p', createdAt: 0 }],
  venue: {
    id: venue,
    location: { lat: Number(lat), lng: Number(lon) },
    categories: category ? [{ id: 'c', name: category }] : [],
  },
}));

describe('check-ins in JSON', () => {
  it.each(
    Object.entries({
      'an array on one line': JSON.stringify(objects()),
      'a gzipped array with a byte-order mark': gzipSync(`\ufeff${pretty(objects())}`),
      'an object that holds the array': pretty({ count: 5, tags: ['x'], response: { items: objects() } }),
      'a page on each line': [objects().slice(0, 2), objects().slice(2)]
        .map((data) => JSON.stringify({ data }))
        .join('\n'),
      'lines that end in CR': objects()
        .map((row) => `${JSON.stringify(row)}\r`)
        .join(''),
      'objects one after another': objects().map(pretty).join('\n'),
      'nested fields': pretty(NESTED),
      'nested fields on lines': NESTED.map((row) => JSON.stringify(row)).join('\n'),
      'a list under each user': pretty(objects().map(({ user, ...visit }) => ({ user, visits: [visit] }))),
      'arrays under a header': pretty([HEADER, ...ROWS]),
      'a code fence': `\`\`\`json\n${pretty(objects())}\n\`\`\`\n`,
      "MongoDB's wrappers": pretty(
        objects().map((row) => ({ ...row, user: { $oid: row.user }, time: { $date: row.time } })),
      ),
      GeoJSON: pretty({
        type: 'FeatureCollection',
        features: objects().map(({ lat, lon, ...properties }) => ({
          properties,
          geometry: { coordinates: [+lon, +lat] },
        })),
      }),
    }),
  )('are those of the clean file as %s', async (_, content) => {
    expect(visits(await read(file(content)))).toEqual(visits(await read(objects())));
  });

  it('are the same as nested rows in memory', async () => {
    expect(visits(await read(NESTED))).toEqual(visits(await read(objects())));
  });

  it('may be longer than a line may be', async () => {
    const rows = Array.from({ length: 6000 }, (_, user) => ({ user, text: 'x'.repeat(1000) }));
    expect((await read(file(gzipSync(JSON.stringify({ rows }))))).userIds).toHaveLength(6000);
  });

  it('name a bad item by its number, and broken text by its line', async () => {
    const path = json([{ user: 'a' }, 7, { user: 'b' }]);
    const { causes } = (await read(path, { maxBad: 50 })).report.tables.checkins;
    expect(causes).toEqual([{ cause: 'not a JSON object', rows: 1, where: [`${path}:2`] }]);
    expect(await refusal(read(file('[\n{"user":"a"}\n{"user":"b"}\n]', 'a.json')))).toMatch(
      /^a.json:3: .*not valid JSON/,
    );
    expect(await refusal(read(file('[\n{"user":"a"},\n{"user":"b"}', 'b.json')))).toMatch(/^b.json:3: .*cut off/);
  });

  it.each(['[\n{"user": ann}\n]', "[\n'ann'\n]", '["ann",\n]'])('name the line at which %j breaks', async (text) => {
    expect(await refusal(read(file(text, 'c.json')))).toMatch(/^c.json:2: /);
  });

  it('are refused if they are only brackets', async () => {
    expect(await refusal(read(file('['.repeat(100_000))))).toMatch(/not valid JSON/);
  });

  it('are not one check-in where each column is a list', async () => {
    expect(await refusal(read(json({ user: ['a', 'b'], venue: ['v', 'w'] })))).toMatch(/a list for each column/);
    expect(await refusal(read(json({ user: { 0: 'a', 1: 'b' } })))).toMatch(/a list for each column/);
  });

  it('keep any key and any text', async () => {
    const key = fc.string({ unit: fc.constantFrom(...'a~/."\'$[*é'), minLength: 1 }).map((text) => `k${text}`);
    await fc.assert(
      fc.asyncProperty(key, key, async (name, text) => {
        const { roster } = await readRoster(json({ [name]: [{ user: 'ann', [name]: text }] }));
        expect([...roster.columns]).toEqual([[name, [text]]]);
      }),
      { numRuns: 15 },
    );
  });
});

describe('other tables in JSON', () => {
  it.each([
    [['ann', 'bob']],
    [{ ann: { name: 'A' }, bob: { name: 'B' } }],
    [{ title: 'Dinner', name: 'Spring', guests: ['ann', 'bob'] }],
    [{ id: 7, members: [{ profile: { name: 'ann' } }, { profile: { name: 'bob' } }] }],
    [[{ name: 'ann', friends: [{ name: 'cy', lat: 1.5, lon: 2.5 }] }, { name: 'bob' }]],
    [{ columns: ['name'], index: [0, 1], data: [['ann'], ['bob']] }],
    [{ columns: [{ name: 'name' }], rows: [['ann'], ['bob']] }],
    [{ schema: { fields: [{ name: 'name' }] }, data: [{ name: 'ann' }, { name: 'bob' }] }],
  ])('give the people of %j', async (value) => {
    expect((await readRoster(json(value))).userIds).toEqual(['ann', 'bob']);
  });

  it.each([[{ a: ['b'], b: [] }], [[{ id: 'a', name: 'A', friends: [{ id: 'b', name: 'B' }] }]]])(
    'give the friends of %j',
    async (value) => {
      expect(friendsOf(await read([{ user: 'a' }], { friends: json(value) }))).toEqual({ a: ['b'], b: ['a'] });
    },
  );

  it('have nobody in an empty array', async () => {
    expect((await read(objects(), { friends: json([]) })).outsiderIds).toEqual([]);
  });

  it('ask which list is meant, and read the one that the message names', async () => {
    const path = file(pretty({ hosts: ['ann'], guests: ['bob'] }), 'party.json');
    expect(await refusal(readRoster(path))).toMatch(/"hosts" and "guests" could each be meant.*"party.json#hosts"/);
    expect((await readRoster(`${path}#hosts`)).userIds).toEqual(['ann']);
  });

  it('do not quote a key that may be a home', async () => {
    expect(await refusal(readRoster(json({ '40.71,-74.01': ['a'], '41.71,-74.01': ['b'] })))).not.toMatch(/74\.01/);
  });

  it('give pairs as arrays, and the links of a graph', async () => {
    expect(
      (
        await readPairs(
          json([
            [1, 2],
            [3, 4],
          ]),
        )
      ).second,
    ).toEqual(['2', '4']);
    const friends = json({ nodes: [{ id: 'a', group: 1 }], links: [{ source: 'a', target: 'b' }] });
    expect(friendsOf(await read([{ user: 'a' }], { friends }))).toEqual({ a: ['b'], b: ['a'] });
  });
});
