import { readFile } from 'node:fs/promises';
import { InputError, loadOnUse } from '@convene/core';
import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { splitPart } from '../files/patterns.ts';
import type { PlainFile } from '../files/plain-file.ts';
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import { choosePart } from './choose-part.ts';
import { sheetOfRows } from './rows.ts';
import type { Input, Source } from './source.ts';

const ZIP = 'PK\x03\x04';
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
const LONG_NUMBER = /(<(?:\w+:)?c\b[^<>]*?)(?: t="n")?((?: [^t<>][\w:]*="[^"<>]*")*><(?:\w+:)?v>-?\d{16,}<)/g;

type SheetJs = typeof import('@e965/xlsx');

function tooLarge(name: string): InputError {
  return new InputError(
    `${name} is over the limit of ${MAX_WORKBOOK_BYTES >> 20} MiB unzipped, or of ${MAX_WORKBOOK_CELLS} cells up to ` +
      'the last one with a value. Clear any stray cells, or save it as CSV.',
  );
}

async function readWorkbook({ name, path, size }: PlainFile): Promise<WorkBook> {
  const { unzipSync, zipSync } = await import('fflate');
  let bytes = 0;
  try {
    const filter = ({ originalSize = 0 }): boolean => {
      bytes += originalSize;
      if (bytes > MAX_WORKBOOK_BYTES) throw tooLarge(name);
      return true;
    };
    if (size > MAX_WORKBOOK_BYTES) throw tooLarge(name);
    const parts = unzipSync(await readFile(path), { filter });
    // SheetJS would round an id of 19 digits, and finds styles and strings only where the workbook lists them.
    const listed = ['styles', 'sharedStrings']
      .filter((part) => parts[`xl/${part}.xml`])
      .map(
        (part) =>
          `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${part}+xml"/>`,
      );
    for (const part of Object.keys(parts).filter((one) => /^\[Content|worksheets\/.*xml$/.test(one))) {
      const xml = Buffer.from(parts[part])
        .toString('latin1')
        .replace(/<Types [^>]*>/, `$&${listed.join('')}`);
      parts[part] = Buffer.from(
        xml.replace(LONG_NUMBER, (cell, start, rest) => (/ t=/.test(start) ? cell : `${start} t="str"${rest}`)),
        'latin1',
      );
    }
    const options = { dense: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false };
    return loadOnUse<SheetJs>('@e965/xlsx').read(Buffer.from(zipSync(parts, { level: 0 })), options);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${name} is a zip file, but not an xlsx workbook that can be read. Unzip it, or save it as CSV.`,
    );
  }
}

/** Dates have no zone. A number keeps the zeros that its format puts before it, as an id such as 007 does. */
function textOf({ t: type, v: value = '', z: format = '' }: CellObject, { SSF }: SheetJs, date1904: boolean): string {
  if (type !== 'n') return type === 'e' ? '' : String(value);
  if (/^00+$/.test(`${format}`) && Number.isInteger(value)) return SSF.format(format, value);
  if (!SSF.is_date(`${format}`)) return String(value);
  return SSF.format(Number(value) < 1 ? 'hh:mm:ss' : 'yyyy-mm-dd"T"hh:mm:ss', value, { date1904 }) || String(value);
}

/** Each cell of a merged range has its value. The `head` has it only in the first column, as titles and headers do. */
function sheetOf(name: string, title: string, worksheet: WorkSheet, date1904: boolean): Sheet {
  const cells: CellObject[][] = worksheet['!data'] ?? [];
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  if (cells.length * width > MAX_WORKBOOK_CELLS) throw tooLarge(name);
  const sheetJs = loadOnUse<SheetJs>('@e965/xlsx');
  const rows = Array.from(cells, (row) =>
    Array.from({ length: width }, (_, at) => (row?.[at] ? textOf(row[at], sheetJs, date1904) : '')),
  );
  const merges = worksheet['!merges'] ?? [];
  // Within a table of several columns, a range over the whole width is no row.
  const top = rows.findIndex((row) => row.filter(Boolean).length > 1);
  const captions = new Set(merges.filter(({ s, e }) => top >= 0 && s.r > top && s.c === 0 && e.c >= width - 1));
  const fill = (across: boolean): void => {
    for (const range of merges) {
      const { s: first, e: last } = range;
      const text = captions.has(range) ? '' : rows[first.r]?.[first.c];
      for (const row of rows.slice(first.r, last.r + 1)) row.fill(text, first.c, (across ? last.c : first.c) + 1);
    }
  };
  fill(false);
  const sheet = sheetOfRows(name, rows, { format: 'xlsx', worksheet: title, captions: captions.size || undefined });
  fill(true);
  return sheet;
}

async function openWorkbook(input: Input): Promise<Sheet> {
  const file = await input.file();
  if (file.start.startsWith(COMPOUND_FILE)) {
    throw new InputError(`${file.name} is an old or password-protected workbook. Save it as xlsx or CSV.`);
  }
  const { SheetNames, Sheets, Workbook } = await readWorkbook(file);
  const isNamed = splitPart(input.name).part !== undefined;
  const parts = SheetNames.map((title, at) => ({
    title,
    isHidden: Boolean(Workbook?.Sheets?.[at]?.Hidden),
    sheet: sheetOf(
      isNamed ? `${file.name}#${title}` : file.name,
      title,
      Sheets[title] ?? {},
      Boolean(Workbook?.WBProps?.date1904),
    ),
  }));
  return choosePart(input, parts, 'worksheet')?.sheet ?? sheetOfRows(file.name, []);
}

export const xlsxSource: Source = {
  async isMine(input) {
    const { start } = await input.file();
    return start.startsWith(ZIP) || start.startsWith(COMPOUND_FILE);
  },
  open: openWorkbook,
};
