import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { file, friendsOf, parquet, read, readRoster, visits } from './testing/files.ts';

const STYLES =
  '<styleSheet><numFmts><numFmt numFmtId="170" formatCode="0000"/></numFmts>' +
  '<cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="170"/></cellXfs></styleSheet>';

/** A workbook as bare as some programs write it. A cell is text, or else XML. Null stands for a chart. */
function workbook(sheets, properties = '') {
  const cell = (text) => (text.startsWith('<') ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`);
  const parts = {
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
  };
  const [names, links] = [[], []];
  for (const [at, { rows, merges = [], state = 'visible' }] of sheets.entries()) {
    const kind = rows ? 'worksheet' : 'chartsheet';
    const data = rows?.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
    parts[`xl/${kind}s/sheet${at + 1}.xml`] =
      `<${kind}>${rows ? `<sheetData>${data}</sheetData><mergeCells>${merged}</mergeCells>` : ''}</${kind}>`;
    names.push(`<sheet name="Tab ${at + 1}" sheetId="${at + 1}" state="${state}" r:id="r${at}"/>`);
    links.push(
      `<Relationship Id="r${at}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${kind}s/sheet${at + 1}.xml"/>`,
    );
  }
  parts['xl/styles.xml'] = STYLES;
  parts['xl/workbook.xml'] =
    `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><workbookPr ${properties}/><sheets>${names.join('')}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${links.join('')}</Relationships>`;
  return file(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
    'book.xlsx',
  );
}

describe('a workbook', () => {
  it('gives each cell of a merged range its value, but not titles, headers and captions', async () => {
    const rows = [
      ['Spring dinner'],
      ['Name', 'Days', '<c/>'],
      ['<c/>', 'Fri', 'Sat'],
      ['Table one'],
      ['ann', 'yes'],
      ['bob'],
      ['cy', 'no', 'maybe'],
    ];
    const { userIds, roster, report } = await readRoster(
      workbook([{ rows, merges: ['A1:C1', 'A2:A3', 'B2:C2', 'A4:C4', 'B5:C6'] }]),
    );
    expect(userIds).toEqual(['ann', 'bob', 'cy']);
    expect(report.notes.join()).toMatch(/skipped as captions: 1/);
    expect(Object.fromEntries(roster.columns)).toEqual({ Fri: ['yes', 'yes', 'no'], Sat: ['yes', 'yes', 'maybe'] });
  });

  it('keeps a list whose every row is merged', async () => {
    const path = workbook([{ rows: [['Name'], ['ann'], ['bob']], merges: ['A1:B1', 'A2:B2', 'A3:B3'] }]);
    expect((await readRoster(path)).userIds).toEqual(['ann', 'bob']);
  });

  it('passes over charts, and over hidden worksheets unless they are named', async () => {
    const path = workbook([
      {},
      {
        rows: [
          ['user', 'venue'],
          ['old', 'v'],
        ],
        state: 'hidden',
      },
      { rows: [['user'], ['new']] },
    ]);
    expect((await read(path)).userIds).toEqual(['new']);
    expect((await read(`${path}#Tab 2`)).userIds).toEqual(['old']);
  });

  it.each([
    ['', '<c s="1"><v>45002.875</v></c>'],
    ['date1904="1"', '<c s="1"><v>43540.875</v></c>'],
    ['', '<c s="1" t="d"><v>2023-03-17T21:00:00</v></c>'],
    ['date1904="1"', '<c s="1" t="d"><v>2023-03-17T21:00:00</v></c>'],
  ])('has the same date with %j and %s', async (properties, cell) => {
    const { checkins } = await read(
      workbook(
        [
          {
            rows: [
              ['user', 'time'],
              ['ann', cell],
            ],
          },
        ],
        properties,
      ),
    );
    expect([...checkins.time]).toEqual([Date.UTC(2023, 2, 17, 21)]);
  });

  it('keeps every digit of an id, and the zeros that its format shows', async () => {
    const ids = [
      '<c><v>1234567890123456789</v></c>',
      '<c t="n" s="0"><v>1234567890123456788</v></c>',
      '<c s="2"><v>7</v></c>',
    ];
    const { userIds } = await read(workbook([{ rows: [['user'], ...ids.map((id) => [id])] }]));
    expect(userIds).toEqual(['0007', '1234567890123456788', '1234567890123456789']);
  });
});

describe('Parquet', () => {
  it.each([
    ['10::DECIMAL(38,9)', '10'],
    ['100::DECIMAL(20,0)', '100'],
    [String.raw`'\x00\x00\x00\x41'::BLOB`, '00000041'],
    [String.raw`'\xFFa'::BLOB`, 'ff61'],
    [`encode('zoë')`, 'zoë'],
  ])('gives the id %s as %s', async (value, id) => {
    expect((await read(await parquet(`SELECT ${value} AS user`))).userIds).toEqual([id]);
  });

  it('has nested fields and lists', async () => {
    const row = `'ann' AS user, {id: 'v1', place: {lat: 1.5, lon: 2.5}, categories: ['Tea, Cake']} AS venue, ['b,c', 'd'] AS friends`;
    const path = await parquet(`SELECT ${row}`);
    const network = await read(path, { friends: path });
    expect(visits(network)).toEqual([['ann', 'v1', -1, Number.NaN, 15000000, 25000000, 'Tea, Cake']]);
    expect(friendsOf(network).ann).toEqual(['b,c', 'd']);
  });

  it('takes a timestamp with no zone as local', async () => {
    const path = await parquet(`SELECT 1 AS user, '2024-06-08 03:00'::TIMESTAMP AS time, 34.05 AS lat, -118.24 AS lon`);
    expect([...(await read(file(readFileSync(path)))).checkins.weekday]).toEqual([5]);
  });
});
