// DuckDB parses the JSON, because JSON.parse would round an id of 19 digits.
import { readFile } from 'node:fs/promises';
import { InputError } from '@convene/core';
import { splitPart } from '../files/patterns.ts';
import type { TextFile } from '../files/text-file.ts';
import { MAX_COLUMNS, MAX_DOCUMENT_BYTES } from '../limits.ts';
import { HEAD_ROWS, QueryError, type Sheet } from '../sheet.ts';
import { choosePart, fitOfPart, type Part } from './choose-part.ts';
import { type JsonRows, jsonSheet, shapeOf } from './json-sheet.ts';
import { locateRecords, scanRecords, type TextRecord } from './records.ts';
import type { Input, Source } from './source.ts';

const PLAIN = "compression = 'uncompressed', hive_partitioning = false";
const FENCE = /^\s*(```|~~~)\w*/;
const OPENING = /^(\{\s*["'}]|\[\s*([{["'\]]|-?\d+\s*[,\]]))/;
/** A whole value on the first line, and more below. */
const LINES = /^(\{.*\}|\[.*\])[ \t]*[\r\n]\s*[^\s`~]/;
const ENDING = /\.(jsonl|ndjson)(\.gz)?$/i;

const openingOf = ({ start }: TextFile): string =>
  start
    .replace(/^\xef\xbb\xbf/, '')
    .replace(FENCE, '')
    .trimStart();

async function syntaxError({ name, path, size }: TextFile): Promise<InputError> {
  const text = size <= MAX_DOCUMENT_BYTES ? (await readFile(path, 'utf8')).replace('\ufeff', '') : '';
  try {
    if (text) JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    // Only the place is taken from the message, which may quote the file.
    const place = /end of JSON/.test(message) ? text.trimEnd().length : /position (\d+)/.exec(message)?.[1];
    const line = place === undefined ? '' : `:${text.slice(0, Number(place)).split('\n').length}`;
    return new InputError(`${name}${line}: this is not valid JSON, or it is cut off.`);
  }
  return new InputError(
    `${name} is not valid JSON, or has an object over the limit of ${MAX_DOCUMENT_BYTES >> 20} MiB.`,
  );
}

async function openJson(input: Input): Promise<Sheet> {
  const { workspace } = input;
  const file = await input.text();
  const opening = openingOf(file);
  const isLines = LINES.test(opening) || (ENDING.test(input.name) && !/^(\[|\{\s*$)/m.test(opening.split('\n', 1)[0]));
  async function* lines(): AsyncGenerator<TextRecord[]> {
    for await (const records of scanRecords(file)) yield records.filter(({ text }) => /[^ \t]/.test(text));
  }
  // The copy has no fence, no empty line and none past the limit, so DuckDB's rows are exactly its lines.
  async function* tidyText(): AsyncGenerator<Buffer> {
    for await (const records of lines()) yield Buffer.from(records.map(({ text }) => `${text}\n`).join(''), 'latin1');
  }
  const format = opening.startsWith('[') ? 'array' : 'unstructured';
  const whole: JsonRows = {
    file,
    database: await workspace.database(),
    path: isLines || FENCE.test(file.start) ? await workspace.store(tidyText()) : file.path,
    // A line that is not JSON comes as NULL, and so keeps its place.
    from: isLines
      ? `read_ndjson_objects($1, ignore_errors = true, ${PLAIN})`
      : `read_json_objects($1, format = '${format}', maximum_object_size = ${Math.min(file.size, MAX_DOCUMENT_BYTES)}, ${PLAIN})`,
    format: isLines ? 'JSON Lines' : 'JSON',
  };
  const shape = await shapeOf(whole).catch(async (error) => {
    throw error instanceof QueryError && !isLines && !/Memory/.test(error.message) ? await syntaxError(file) : error;
  });
  if (isLines && shape.fields.length === 0)
    throw new InputError(`${file.name}:1: expected JSON Lines, with one whole object on each line.`);
  const sheet = await jsonSheet(whole, shape);
  const locate: Sheet['locate'] = (rows, withText) =>
    locateRecords(
      lines(),
      rows.map((row) => row - Number(sheet.hasNames)),
      withText,
    );
  const outer = { title: '', sheet: isLines ? { ...sheet, locate } : sheet };
  const isWrapper = shape.count === 1 && format !== 'array';
  // Check-ins that are listed under their user belong to that user.
  const inherited = input.wanted.table === 'checkins' ? shape.fields.filter(([key]) => /^user/i.test(key)) : [];
  const lists: Part[] = [];
  for (const { field, items } of shape.lists.slice(0, HEAD_ROWS)) {
    // Among many rows, a list of words is a cell. The words of `columns` are a header, and no people.
    if (items.isWords && (!isWrapper || /^(columns|fields|headers?|index)$/i.test(field.join()))) continue;
    lists.push({ title: field.join('.'), sheet: await jsonSheet({ ...whole, list: field, inherited }, items) });
  }
  const [outerFit, innerFit] = [fitOfPart(input, outer), Math.max(-1, ...lists.map((list) => fitOfPart(input, list)))];
  const isOuter = shape.fields.length > MAX_COLUMNS || outerFit > innerFit || (outerFit === innerFit && !isWrapper);
  return ((isOuter && splitPart(input.name).part === undefined ? outer : choosePart(input, lists, 'list')) ?? outer)
    .sheet;
}

/** JSON Lines, an array, or an object that holds one. */
export const jsonSource: Source = {
  async isMine(input) {
    const opening = openingOf(await input.text());
    return OPENING.test(opening) || (ENDING.test(input.name) && opening.includes('{'));
  },
  open: openJson,
};
