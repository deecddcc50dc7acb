import { readFile } from 'node:fs/promises';
import { InputError, listed } from '@convene/core';
import { splitWorksheet } from '../files/patterns.ts';
import { type PlainFile, startsWith } from '../files/plain-file.ts';
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import { sheetOfRows } from './rows.ts';
import type { Input, Source } from './source.ts';

const ZIP = 'PK\x03\x04';
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
const FILLED_CELL = /[<:]c r="([A-Z]{1,3})(\d+)"[^<>]*(?<!\/)>/g;

/** Excel's dates have no zone. A time of day alone falls on a day in 1899, or on the first of 1900 or 1904. */
function wallClock(date: Date): string {
  const text = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString();
  return text.slice(date.getUTCFullYear() <= 1904 ? 11 : 0, 19);
}

/** Whole numbers keep every digit. Others lose the noise of binary fractions, as they do on Excel's screen. */
function shownNumber(written: string): string {
  return /^-?\d+$/.test(written) ? written : String(Number(written));
}

/** The library fills the whole rectangle up to the last value, so one stray cell in a small file could exhaust memory. */
function gridSize(worksheet: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of Buffer.from(worksheet).toString('latin1').matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

function isWithinLimits(zip: Buffer, { unzipSync }: typeof import('fflate')): boolean {
  let bytes = 0;
  const worksheets = unzipSync(zip, {
    filter({ name, originalSize }) {
      bytes += originalSize;
      return bytes <= MAX_WORKBOOK_BYTES && name.includes('worksheets/');
    },
  });
  if (bytes > MAX_WORKBOOK_BYTES) return false;
  return Object.values(worksheets).reduce((sum, xml) => sum + gridSize(xml), 0) <= MAX_WORKBOOK_CELLS;
}

async function worksheetsOf({ name, path, size }: PlainFile): Promise<{ sheet: string; data: unknown[][] }[]> {
  // Only now, so that reading another format does not load them.
  const [fflate, { default: readWorkbook }] = await Promise.all([import('fflate'), import('read-excel-file/node')]);
  try {
    const zip = size <= MAX_WORKBOOK_BYTES ? await readFile(path) : undefined;
    if (zip && isWithinLimits(zip, fflate)) return await readWorkbook(zip, { parseNumber: shownNumber });
  } catch {
    throw new InputError(
      `${name} is a zip file, but not an xlsx workbook that can be read. Unzip it, or save it as CSV.`,
    );
  }
  throw new InputError(
    `${name} is over the limit of ${MAX_WORKBOOK_BYTES >> 20} MiB unzipped, or of ${MAX_WORKBOOK_CELLS} cells up to ` +
      'the last one with a value. Clear any stray cells, or save it as CSV.',
  );
}

/** The worksheet that is named, or else the one that best suits the table. */
async function openWorkbook(input: Input): Promise<Sheet> {
  const file = await input.file();
  if (startsWith(file, COMPOUND_FILE)) {
    throw new InputError(`${file.name} is an old or password-protected workbook. Save it as xlsx or CSV.`);
  }
  const { judge, table } = input.wanted;
  const named = splitWorksheet(input.name).worksheet;
  // A better fit says nothing about which pairs are meant, as with couples beside people to keep apart.
  const anyFitIsRival = table === 'pairs';
  const worksheets = (await worksheetsOf(file)).map(({ sheet: title, data }) => {
    const rows = data.map((row) => row.map((cell) => (cell instanceof Date ? wallClock(cell) : cell)));
    const name = named === undefined ? file.name : `${file.name}#${title}`;
    const sheet = sheetOfRows(name, rows, { format: 'xlsx', worksheet: title });
    return { title, sheet, fit: rows.length > 0 ? judge(sheet.head) : -1 };
  });
  const titles = (some: typeof worksheets): string => listed(some.map(({ title }) => JSON.stringify(title)));
  if (named !== undefined) {
    const found = worksheets.find(({ title }) => title.toLowerCase() === named.toLowerCase());
    if (found) return found.sheet;
    throw new InputError(`${file.name} has no worksheet ${JSON.stringify(named)}. It has ${titles(worksheets)}.`);
  }
  const [best] = worksheets.toSorted((a, b) => b.fit - a.fit);
  const rivals = worksheets.filter(({ fit }) => fit > 0 && (fit === best.fit || (anyFitIsRival && fit >= 1)));
  if (rivals.length > 1) {
    throw new InputError(
      `${file.name}: the worksheets ${titles(rivals)} could each be meant. Name one, as in "${file.name}#${best.title}".`,
    );
  }
  return best?.sheet ?? sheetOfRows(file.name, []);
}

export const xlsxSource: Source = {
  async isMine(input) {
    const file = await input.file();
    return startsWith(file, ZIP) || startsWith(file, COMPOUND_FILE);
  },
  open: openWorkbook,
};
