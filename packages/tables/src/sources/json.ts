import { readFileSync } from 'node:fs';
import { InputError, loadOnUse } from '@convene/core';
import type { JSONVisitor } from 'jsonc-parser';
import { splitPart } from '../files/patterns.ts';
import type { TextFile } from '../files/text-file.ts';
import { MAX_DOCUMENT_BYTES, MAX_LINE_BYTES } from '../limits.ts';
import { HEAD_ROWS, QueryError, type Sheet } from '../sheet.ts';
import { choosePart, fitOfPart, type Part } from './choose-part.ts';
import { fieldsOf, valueAt } from './fields.ts';
import { type JsonRows, jsonSheet } from './json-sheet.ts';
import { locateRecords, scanRecords, type TextRecord } from './records.ts';
import type { Input, Source } from './source.ts';

/** The words under these keys are a header, and no people. */
const HEADER = /^(columns|fields|headers?)$/i;
const PLAIN = "compression = 'uncompressed', hive_partitioning = false";

const OPENING = /^(\{\s*["'}]|\[\s*([{["'\]]|-?\d+\s*(,|\]\s*$)))/;
/** A whole value on the first line, and more below. */
const LINES = /^(\{.*\}|\[.*\])[ \t]*[\r\n]\s*\S/;
const ENDING = /\.(jsonl|ndjson)(\.gz)?$/i;

function openingOf({ start }: TextFile): string {
  return start.replace('\xef\xbb\xbf', '').trimStart();
}

/** DuckDB and `JSON.parse` name the place of only some faults, and quote the file. */
function syntaxError({ name, path, size }: TextFile): InputError {
  const text = size <= MAX_DOCUMENT_BYTES ? readFileSync(path, 'utf8').trimEnd().replace('\ufeff', '') : 'null';
  const onError: JSONVisitor['onError'] = (_code, _offset, _length, line) => {
    throw new InputError(`${name}:${line + 1}: this is not valid JSON, or it is cut off. Check its quotes and commas.`);
  };
  try {
    loadOnUse<typeof import('jsonc-parser')>('jsonc-parser').visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    // Otherwise the text is nested too deeply for this parser.
    if (error instanceof InputError) return error;
  }
  return new InputError(
    `${name} is not valid JSON, or has an object over the limit of ${MAX_DOCUMENT_BYTES >> 20} MiB. Write the rows as a plain array, or as JSON Lines.`,
  );
}

interface Survey {
  readonly rows: JsonRows;
  /** The distinct ones. */
  readonly structures: unknown[];
  /** Whether every row is JSON, and no longer than a line may be. */
  readonly isSound: boolean;
}

/** Every row is asked, since a key may first appear in the last. */
async function survey(rows: Omit<JsonRows, 'count'>): Promise<Survey> {
  // The keys of a flat object say as much as its structure, at a third of the cost.
  const sql = `SELECT count(*)::VARCHAR, to_json(keys)::VARCHAR, structure, max(bytes)::VARCHAR FROM (
    SELECT strlen(json) AS bytes,
      starts_with(json, '{') AND NOT contains(ltrim(json, '{'), '{') AND NOT contains(json, '[') AS flat,
      if(flat, json_keys(json), NULL) AS keys, if(flat, NULL, json_structure(json)::VARCHAR) AS structure
    FROM ${rows.from}) GROUP BY keys, structure`;
  const found = await rows.database.rows(sql, rows.path);
  const structures = found.flatMap(([, keys, structure]) => {
    if (structure) return [JSON.parse(structure)];
    return keys ? [Object.fromEntries(JSON.parse(keys).map((key: string) => [key, '']))] : [];
  });
  const isSound = found.every(([, , , bytes]) => bytes !== '' && Number(bytes) <= MAX_LINE_BYTES);
  return { rows: { ...rows, count: found.reduce((sum, [times]) => sum + Number(times), 0) }, structures, isSound };
}

/** As a data frame writes a column. */
const isNumbered = (value: unknown): boolean => value instanceof Object && !Array.isArray(value) && '0' in value;

/** As in `{"ann": {"age": 31}}`, or `{"ann": ["bob"]}` for friends. */
function isKeyedById(structure: unknown, table: string): boolean {
  const isRow = (value: unknown): boolean =>
    Array.isArray(value) ? table === 'friends' : value instanceof Object && !isNumbered(value);
  const values = Object.values(structure as object);
  return values.length > 1 && values.every(isRow);
}

/** Each list within the file's values, as a table. A list of words is one only in a wrapper, and is otherwise a cell. */
async function listsIn(whole: JsonRows, structures: unknown[], isWrapper: boolean, table: string): Promise<Part[]> {
  const fields = fieldsOf(structures);
  const isUser = ([key]: readonly string[]): boolean => /^user/i.test(key);
  const header = isWrapper ? fields.find((field) => HEADER.test(field.join())) : undefined;
  const parts: Part[] = [];
  for (const list of fields.filter((field) => structures.some((one) => Array.isArray(valueAt(one, field))))) {
    const items = structures
      .map((one) => valueAt(one, list))
      .filter(Array.isArray)
      .flat()
      .filter((item) => item !== 'NULL');
    const own = fieldsOf(items);
    if (
      HEADER.test(list.join()) ||
      /^(index|schema)$/.test(list[0]) ||
      (!isWrapper && own.length === 0) ||
      parts.length === HEAD_ROWS
    )
      continue;
    // Check-ins that are listed under their user belong to that user.
    const inherited =
      table === 'checkins' && !own.some(isUser) ? fields.filter((one) => one !== list && isUser(one)) : [];
    parts.push({ title: list.join('.'), sheet: await jsonSheet({ ...whole, list, inherited, header }, items) });
  }
  return parts;
}

async function openJson(input: Input): Promise<Sheet> {
  const { workspace } = input;
  const { table } = input.wanted;
  const file = await input.text();
  const opening = openingOf(file);
  const isLines = LINES.test(opening) || (ENDING.test(input.name) && !/^(\[|\{ *[\r\n])/.test(opening));
  async function* lines(): AsyncGenerator<TextRecord[]> {
    for await (const records of scanRecords(file)) yield records.filter(({ text }) => /[^ \t]/.test(text));
  }
  // For lines that are not all sound. The copy has plain line ends and none past the limit, so its rows are these lines.
  async function* tidyText(): AsyncGenerator<Buffer> {
    for await (const records of lines()) yield Buffer.from(records.map(({ text }) => `${text}\n`).join(''), 'latin1');
  }
  const layout = isLines ? 'newline_delimited' : opening.startsWith('[') ? 'array' : 'unstructured';
  // A line that is not JSON comes as NULL, and so keeps its place.
  const leeway = isLines ? 'ignore_errors = true' : `maximum_object_size = ${Math.min(file.size, MAX_DOCUMENT_BYTES)}`;
  const from = `read_json_objects($1, format = '${layout}', ${leeway}, ${PLAIN})`;
  const database = await workspace.database();
  const format = { format: isLines ? 'JSON Lines' : 'JSON', encoding: file.encoding };
  const surveyOf = (path: string) => survey({ name: file.name, format, database, path, from });
  const found = await surveyOf(file.path).catch((error) => {
    if (!(error instanceof QueryError)) throw error;
    if (!isLines) throw syntaxError(file);
  });
  const { rows: whole, structures } =
    found && (!isLines || found.isSound) ? found : await surveyOf(await workspace.store(tidyText()));
  if (isLines && structures.length === 0)
    throw new InputError(`${file.name}:1: expected JSON Lines, with one whole object on each line.`);
  const sheet = await jsonSheet(whole, structures);

  const isWrapper = whole.count === 1 && layout === 'unstructured';
  const lists = await listsIn(whole, structures, isWrapper, table);
  const fit = fitOfPart(input, { title: '', sheet });
  const bestList = Math.max(-1, ...lists.map((list) => fitOfPart(input, list)));
  if (isWrapper && bestList < 1 && fit < (table === 'friends' ? 2 : 1) && isKeyedById(structures[0], table)) {
    const entry = `json_merge_patch(json_object('id', key), if(type = 'OBJECT', value, json_object('friends', value)))`;
    const from = `(SELECT ${entry} AS json FROM ${whole.from} AS whole, json_each(whole.json))`;
    const entries = await survey({ ...whole, from });
    return jsonSheet(entries.rows, entries.structures);
  }
  // A wrapper's own `id` or `name` is that of the list, and nobody's.
  const isWrapped = isWrapper && fit <= Math.max(1, bestList);
  // Rows that suit the table keep their lists as cells, however rich. Only check-ins may be listed under their user.
  const isNested = bestList > fit && (fit < 1 || table === 'checkins');
  const isInList = splitPart(input.name).part !== undefined || isWrapped || isNested;
  const list = isInList ? choosePart(input, lists, 'list') : undefined;
  const isByColumn =
    lists.length > 1 ? lists.length === sheet.head[0].length : Object.values(structures[0] ?? {}).every(isNumbered);
  if (!list && isWrapper && isByColumn && sheet.head[0].length > 1) {
    throw new InputError(
      `${file.name} has a list for each column. Write it as an array, with one object for each row.`,
    );
  }
  if (list || !isLines) return list?.sheet ?? sheet;
  const belowNames = (row: number): number => row - Number(sheet.hasNames);
  return { ...sheet, locate: (rows, withText) => locateRecords(lines(), rows.map(belowNames), withText) };
}

/** JSON Lines, an array, or an object that holds one. */
export const jsonSource: Source = {
  async isMine(input) {
    const opening = openingOf(await input.text());
    return OPENING.test(opening) || (ENDING.test(input.name) && opening.includes('{'));
  },
  open: openJson,
};
