import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { unzipSync, zipSync } from 'fflate';
import { encode } from 'iconv-lite';
import { beforeAll, describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import {
  CLEAN,
  csv,
  file,
  folder,
  HEADER,
  objects,
  parquet,
  ROWS,
  read,
  readPairs,
  refusal,
  visits,
} from './testing/files.ts';

const TABLE = [HEADER, ...ROWS];
const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

let clean = [];
beforeAll(async () => {
  clean = visits(await read(file(CLEAN)));
});

it('reads the clean layout as worked by hand', () => {
  expect(clean).toEqual([
    ['007', 'v1', 4, Date.UTC(2024, 5, 14, 21, 30), 407128000, -740060000, 'Food>Café'],
    ['1234567890123456789', 'v1', 1, Date.UTC(2024, 3, 2, 23, 59), 407128000, -740060000, 'Food>Café'],
    ['7', 'v2', 0, Date.UTC(2024, 5, 3, 9, 5), 407306000, -739866000, 'Food>Bakery'],
    ['7', 'v4', 6, Date.UTC(2024, 1, 11, 18, 45), 406782000, -739442000, ''],
    ['zoë', 'v3', 5, Date.UTC(2024, 4, 25, 13, 0, 10), 407484000, -739857000, 'Arts>Film, “Theatre”'],
  ]);
});

describe('text as people save it', () => {
  const withCommas = TABLE.map((row) => row.map((cell) => cell.replace(/(\d)\.(\d)/, '$1,$2')));
  const quoteAll = (between) => TABLE.map((row) => `${row.map((cell) => `"${cell}"`).join(between)}\n`).join('');
  it.each(
    Object.entries({
      gzip: gzipSync(CLEAN),
      'two gzip members': Buffer.concat([gzipSync(CLEAN.slice(0, 50)), gzipSync(CLEAN.slice(50))]),
      tabs: csv(TABLE, '\t'),
      bars: csv(TABLE, '|'),
      'semicolons and decimal commas': csv(withCommas, ';'),
      'quoted decimal commas': csv(withCommas),
      'a byte-order mark': `\ufeff${CLEAN}`,
      'a byte-order mark before a quote': `\ufeff${quoteAll(',')}`,
      CRLF: csv(TABLE, ',', '\r\n'),
      CR: csv(TABLE, ',', '\r'),
      'mixed line ends': CLEAN.replace('\n', '\r\n').replace('Bakery\n', 'Bakery\r'),
      'no last line end': CLEAN.trimEnd(),
      'Windows-1252': encode(CLEAN, 'windows-1252'),
      'UTF-16LE with tabs': encode(csv(TABLE, '\t', '\r\n'), 'utf-16le', { addBOM: true }),
      'gzipped UTF-16BE': gzipSync(encode(CLEAN, 'utf-16be', { addBOM: true })),
      'a title': `Check-ins, by user\n\nPeriod,2024-01-01,2024-06-30\nUser:,admin\n${CLEAN}`,
      'a separator line': `sep=;\n${csv(TABLE, ';')}`,
      'empty rows': `\n${CLEAN.replaceAll('\n', '\n\n,,,,,\n  \n')}`,
      'stray spaces': csv(TABLE.map((row) => row.map((cell) => ` ${cell}\u00a0`))),
      'spaces around quotes': quoteAll(' ,  '),
      'extra columns with line breaks': csv(TABLE.map((row, at) => [at ? 'a,b\n"c"\r\nd' : 'note', ...row])),
      'rows without their empty last cell': CLEAN.replace(/,\n/g, '\n'),
      'a delimiter after each row': CLEAN.replaceAll('\n', ',\n').replace(',\n', '\n'),
      'a repeated header': csv([HEADER, ...ROWS.slice(0, 2), HEADER, ...ROWS.slice(2)]),
      'reversed columns': csv(TABLE.map((row) => row.toReversed())),
      'other names': csv([['User_ID', 'POI id', 'localTime', 'Latitude (°)', 'LNG', 'venueCategory'], ...ROWS]),
    }),
  )('gives the same check-ins with %s', async (_, content) => {
    const network = await read(file(content));
    expect(visits(network)).toEqual(clean);
    expect(network.report.tables.checkins).toEqual({ read: 5, used: 5, setAside: 0, causes: [] });
  });

  it('decodes a stated encoding, and spares the files of the run that are UTF-8', async () => {
    const checkins = file(encode('user,venue\nИра,v1\n', 'windows-1251'));
    const network = await read(checkins, { encoding: 'windows-1251', users: file('user\nИра\n') });
    expect(network.userIds).toEqual(['Ира']);
  });

  it('says when it falls back on Windows-1252, however late in the file', async () => {
    const network = await read(file(encode(`user,venue\n${'ann,v1\n'.repeat(9000)}zoë,v2\n`, 'latin1')));
    expect(network.userIds).toEqual(['ann', 'zoë']);
    expect(network.report.tables.checkins.used).toBe(9001);
    expect(network.report.notes.join()).toMatch(/read as Windows-1252.*--encoding/);
  });

  it('refuses bytes that are not in the stated encoding, and an unknown encoding', async () => {
    const latin = file(encode(CLEAN, 'windows-1252'));
    expect(await refusal(read(latin, { encoding: 'utf-8' }))).toMatch(/is not utf-8; give the right --encoding/);
    expect(await refusal(read(latin, { encoding: 'klingon' }))).toMatch(/--encoding must be/);
  });

  it('asks for --encoding when UTF-16 has no byte-order mark', async () => {
    const path = file(encode(CLEAN, 'utf-16le'));
    expect(await refusal(read(path))).toMatch(/--encoding/);
    expect(visits(await read(path, { encoding: 'utf-16le' }))).toEqual(clean);
  });

  it('refuses a gzip file that is cut off or damaged', async () => {
    const zipped = gzipSync(CLEAN, { level: 0 });
    expect(await refusal(read(file(zipped.subarray(0, -20), 'cut.csv.gz')))).toBe(
      'cut.csv.gz: the gzip file is cut off.',
    );
    zipped[zipped.indexOf('007')] = '1'.charCodeAt(0);
    expect(await refusal(read(file(zipped)))).toMatch(/the gzip file is damaged/);
  });
});

describe('other formats', () => {
  it('reads Parquet with typed columns', async () => {
    const select = `FROM read_csv('${file(CLEAN)}', types = {user: 'VARCHAR', time: 'TIMESTAMP', lat: 'DOUBLE'})`;
    expect(visits(await read(await parquet(select, 'typed.parquet')))).toEqual(clean);
  });

  it.each(['TIMESTAMPTZ', 'TIMESTAMPTZ_NS'])(
    'takes a %s as UTC, a float id as whole, and names a bad row',
    async (type) => {
      const rows = `VALUES (7::DOUBLE, '2024-06-08 03:00:00Z'::${type}, 34.05, -118.24), (NULL, NULL, 1, 2)`;
      const path = await parquet(`FROM (${rows}) AS t("user", "time", lat, lon)`, 'zoned.parquet');
      const network = await read(path, { maxBad: 50 });
      expect([network.userIds, ...network.checkins.weekday]).toEqual([['7'], 4]);
      expect(network.report.tables.checkins.causes).toEqual([{ cause: 'no user', rows: 1, where: [`${path}:2`] }]);
      expect(await refusal(read(file(readFileSync(path).subarray(0, -30))))).toMatch(/damaged or cut off/);
    },
  );

  it('reads JSON Lines, with a number of 19 digits and a key that comes late', async () => {
    const rows = objects(ROWS.toReversed()).map(({ category, ...row }) => ({
      ...row,
      lat: Number(row.lat),
      ...(category && { category }),
    }));
    const text = `\ufeff${jsonLines(rows)}`.replace('"1234567890123456789"', '1234567890123456789');
    expect(visits(await read(file(text, 'rows.jsonl')))).toEqual(clean);
    expect(visits(await read(file(gzipSync(text))))).toEqual(clean);
  });

  it('sets aside lines that are not JSON objects, by their line numbers', async () => {
    const path = file('{"user":"a"}\n\n{"user":\n[1]\n{"user":"b"}\n{"user":"c"} {"user":"d"}\n{"user":"e"');
    const network = await read(path, { maxBad: 100 });
    expect(network.userIds).toEqual(['a', 'b']);
    expect(network.report.tables.checkins.causes).toEqual([
      { cause: 'not a JSON object', rows: 4, where: [3, 4, 6, 7].map((line) => `${path}:${line}`) },
    ]);
  });

  const dateCell = (text, format) => ({ value: new Date(`${text}Z`), type: Date, format });

  it('finds the worksheet that has the table, with its numbers and dates', async () => {
    const rows = ROWS.map(([user, venue, time, lat, lon, category]) => {
      return [user === '7' ? 7 : user, venue, dateCell(time, 'dd/mm/yyyy hh:mm'), Number(lat), Number(lon), category];
    });
    const sheets = [
      { sheet: 'Read me', data: [['Exported for the dinners']] },
      { sheet: 'Visits', data: [['Visits'], [], HEADER, ...rows] },
    ];
    expect(visits(await read(file(await writeWorkbook(sheets).toBuffer(), 'book.xlsx')))).toEqual(clean);
  });

  it('asks which worksheet is meant where several could be, and reads the one that is named', async () => {
    const table = (text) => text.split(' ').map((row) => row.split(','));
    const sheets = [
      { sheet: 'Week 1', data: table('Name ann bob') },
      { sheet: 'Week 2', data: table('Name ann cy') },
      { sheet: 'Couples', data: table('user,partner ann,bob') },
      { sheet: 'Avoid', data: table('ann,cy') },
    ];
    const path = file(await writeWorkbook(sheets).toBuffer(), 'party.xlsx');
    expect(await refusal(readPairs(path))).toMatch(/"Couples" and "Avoid" could each be meant.*"party.xlsx#Couples"/);
    expect(await refusal(read([], { users: path }))).toMatch(/"Week 1", "Week 2" and "Couples" could each/);
    expect((await readPairs(`${path}#avoid`)).second).toEqual(['cy']);
    expect((await read([], { users: `${path}#Week 2` })).userIds).toEqual(['ann', 'cy']);
    expect(await refusal(readPairs(`${path}#Foes`))).toMatch(/has no worksheet "Foes". It has "Week 1", /);
  });

  it("joins a workbook's date and time of day, and names a bad row as the spreadsheet does", async () => {
    const row = ['ann', dateCell('2024-06-14T00:00:00', 'dd/mm/yyyy'), dateCell('1899-12-30T21:30:00', 'hh:mm')];
    const path = file(await writeWorkbook([[], ['user', 'date', 'time'], row, [], ['bob', 'soon']]).toBuffer());
    const network = await read(path, { maxBad: 50 });
    expect([...network.checkins.time]).toEqual([Date.UTC(2024, 5, 14, 21, 30)]);
    expect(network.report.tables.checkins.causes[0].where).toEqual([`${path}:5`]);
  });

  it('refuses a workbook that would not fit in memory, and a zip that is no workbook', async () => {
    const parts = unzipSync(await writeWorkbook([['user'], ['ann']]).toBuffer());
    const name = 'xl/worksheets/sheet1.xml';
    const stray = Buffer.from(
      Buffer.from(parts[name])
        .toString()
        .replaceAll(/r="A?2"/g, (place) => place.replace('A', 'XFD').replace('2', '1048576')),
    );
    for (const worksheet of [stray, Buffer.alloc(201 << 20)]) {
      const zip = zipSync({ ...parts, [name]: worksheet }, { level: 1 });
      expect(await refusal(read(file(zip)))).toMatch(/over the limit of 200 MiB unzipped, or of 20000000 cells/);
    }
    expect(await refusal(read(file(zipSync({ 'a.csv': Buffer.from(CLEAN) }))))).toMatch(/not an xlsx workbook/);
  });

  it('reads rows in memory, as objects or as arrays', async () => {
    expect(visits(await read(objects().map((row) => ({ ...row, lat: Number(row.lat) }))))).toEqual(clean);
    expect(visits(await read(TABLE))).toEqual(clean);
  });

  it('takes a Date as an instant, and names a bad row in memory by its number', async () => {
    const rows = [{ user: 7, time: new Date('2024-06-08T03:00:00Z'), lat: 34.05, lon: -118.24 }, null, { lat: 1 }];
    const network = await read(rows, { maxBad: 100 });
    expect([network.userIds, ...network.checkins.weekday]).toEqual([['7'], 4]);
    expect(network.report.tables.checkins.causes.map(({ where }) => where)).toEqual([['checkins:3'], ['checkins:2']]);
  });
});

describe('file names', () => {
  it('reads a glob whose files differ in format and column order, each once', async () => {
    const first = file(csv([HEADER, ...ROWS.slice(0, 2)]), 'months/1.csv');
    file(
      gzipSync(
        csv(
          [HEADER, ROWS[2]].map((row) => row.toReversed()),
          ';',
        ),
      ),
      'months/2.csv.gz',
    );
    file(jsonLines(objects(ROWS.slice(3))), 'months/3.jsonl');
    expect(visits(await read([join(folder, 'months/*'), first]))).toEqual(clean);
  });

  it('never takes a name as SQL, or the name of a file that exists as a glob', async () => {
    file('user\nwrong\n', 'odd/a1.csv');
    const header = ['user', ...HEADER.slice(1, 5), `c"'); COPY (SELECT 1) TO 'made.csv'; --`];
    for (const name of ["odd/it's; --.csv", 'odd/a[1].csv', 'odd/*.csv', 'odd/user=x/b\\[c].csv']) {
      const network = await read(file(csv([header, ...ROWS]), name), { columns: { category: header[5] } });
      expect(visits(network)).toEqual(clean);
    }
    expect(existsSync('made.csv')).toBe(false);
  });

  it('names a file that is missing, a folder, and a glob with no match', async () => {
    expect(await refusal(read(join(folder, 'no.csv')))).toBe('no.csv: there is no such file.');
    expect(await refusal(read(folder))).toMatch(/this is a folder/);
    expect(await refusal(read(join(folder, 'no*.csv')))).toBe('no*.csv: no file matches.');
  });
});
