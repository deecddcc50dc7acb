import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { lookAt } from '../files/plain-file.ts';
import { recordsIn, spansOf, splitRecords } from './records.ts';
import { RegularRows } from './regular-rows.ts';

const folder = mkdtempSync(join(tmpdir(), 'convene-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const noise = (maxLength) =>
  fc.string({ unit: fc.constantFrom(...'aab,,,"" \n\n\r', '""', '\r\n', '\xef\xbb\xbf'), maxLength, size: 'max' });

/** The texts of the rows, or nothing if the fast path declines them. */
function fastRows(text, width) {
  const chunk = new RegularRows(Buffer.from(text, 'latin1'), 0x2c, [...Array(width).keys()], width).split(0);
  return chunk && Array.from({ length: chunk.size }, (_, row) => chunk.columns.map((cells) => cells.text(row)));
}

const trimmed = (rows) => rows.map((cells) => cells.map((cell) => cell.trim()));

it('takes every table that keeps to RFC 4180 on the fast path, and finds the cells that csv-parse finds', () => {
  const cell = fc.tuple(fc.string({ unit: fc.constantFrom(...'ab, "\n\r'), maxLength: 5 }), fc.boolean());
  const written = ([text, isQuoted]) => (isQuoted || /[,"\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell, cell), { minLength: 1 }),
      fc.constantFrom('\n', '\r\n'),
      (rows, lineEnd) => {
        const text = rows.map((row) => row.map(written).join(',')).join(lineEnd);
        expect(fastRows(text, 3)).toEqual(trimmed(parse(text)));
      },
    ),
    { numRuns: 300 },
  );
});

it('declines any other text, or else agrees with the slow path', () => {
  let taken = 0;
  fc.assert(
    fc.property(noise(7), fc.integer({ min: 1, max: 2 }), (text, width) => {
      const rows = fastRows(text, width);
      if (rows) expect(trimmed(rows)).toEqual(trimmed(splitRecords([...recordsIn(text, ',')], ',')));
      taken += rows?.length ?? 0;
    }),
    { numRuns: 3000 },
  );
  expect(taken).toBeGreaterThan(100);
});

it('cuts any text only between its records', () => {
  const path = join(folder, 'noise.csv');
  const records = (text) =>
    Array.from(recordsIn(text, ','), ({ text: written, hasOpenQuote }) => [written, hasOpenQuote]);
  let cuts = 0;
  fc.assert(
    fc.property(noise(60), fc.integer({ min: 1, max: 20 }), (text, spanBytes) => {
      writeFileSync(path, text, 'latin1');
      const spans = Array.from(spansOf(lookAt('noise', path), ',', spanBytes), ({ from, length }) =>
        text.slice(from, from + length),
      );
      expect(spans.join('')).toBe(text);
      expect(spans.flatMap(records)).toEqual(records(text));
      cuts += spans.length - 1;
    }),
    { numRuns: 600 },
  );
  expect(cuts).toBeGreaterThan(600);
});
