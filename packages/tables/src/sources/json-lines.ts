import { InputError } from '@convene/core';
import type { PlainFile } from '../files/plain-file.ts';
import { MAX_COLUMNS } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import type { Input, Source } from './source.ts';
import { locateRecords, RecordScanner, scanFile, type TextRecord } from './text/records.ts';

// A line that is not JSON comes as NULL, and so keeps its place.
const SOURCE = `read_ndjson_objects($1, ignore_errors = true, compression = 'uncompressed', hive_partitioning = false)`;

// Every line is asked, since a key may first appear on the last. Keys keep the order that they have in their lines.
const KEYS = `SELECT key FROM (
    SELECT unnest(keys) AS key, generate_subscripts(keys, 1) AS place
    FROM (SELECT DISTINCT json_keys(json) AS keys FROM ${SOURCE})
  ) GROUP BY key ORDER BY max(place), key LIMIT ${MAX_COLUMNS + 1}`;

const ARRAY = /^\s*\[\s*\{/;
const OBJECT = /^\s*\{\s*["}]/;
const ENDING = /\.(jsonl|ndjson)(\.gz)?$/i;

function openingOf({ start }: PlainFile): string {
  return start.toString('utf8', 0, 1024);
}

function pointerTo(key: string): string {
  return `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** DuckDB parses the JSON, because JSON.parse would round an id of 19 digits. */
async function openJsonLines(input: Input): Promise<Sheet> {
  const { workspace } = input;
  const file = await input.text();
  const { name } = file;
  if (ARRAY.test(openingOf(file))) {
    throw new InputError(`${name} is one JSON array. Write it as JSON Lines, with one object on each line.`);
  }
  async function* lines(): AsyncGenerator<TextRecord[]> {
    for await (const records of scanFile(file.path, new RecordScanner(name), workspace.signal)) {
      yield records.filter(({ text }) => /[^ \t]/.test(text));
    }
  }
  let rowEstimate = 0;
  // The copy has no byte-order mark, no empty line and none past the limit, so DuckDB's rows are exactly its lines.
  async function* tidyText(): AsyncGenerator<Buffer> {
    for await (const records of lines()) {
      rowEstimate += records.length;
      yield Buffer.from(records.map(({ text }) => `${text}\n`).join(''), 'latin1');
    }
  }
  const path = await workspace.store(tidyText());
  const database = await workspace.database();
  const keys = (await database.rows(KEYS, path)).flat();
  if (keys.length === 0) throw new InputError(`${name}:1: expected JSON Lines, with one whole object on each line.`);
  return {
    name,
    hasNames: true,
    head: [keys],
    rowEstimate,
    describe: () => ({ format: 'JSON Lines', encoding: file.encoding ?? 'UTF-8' }),
    async *chunks(columns) {
      const sql = `SELECT if(starts_with(ltrim(json), '{'), '', 'not a JSON object'),
          ${columns.map((_, at) => `cells[${at + 1}]`).join(', ')}
        FROM (SELECT json, json_extract_string(json, [${columns.map((_, at) => `$${at + 2}`).join(', ')}]) AS cells
          FROM ${SOURCE})`;
      const pointers = columns.map((column) => pointerTo(keys[column]));
      for await (const chunk of database.stream(sql, path, pointers)) {
        yield { size: chunk.size, faults: chunk.columns[0], columns: chunk.columns.slice(1) };
      }
    },
    locate(rows, withText) {
      const decode = (text: string): string => Buffer.from(text, 'latin1').toString();
      const belowNames = rows.map((row) => row - 1);
      return locateRecords(lines(), belowNames, withText ? decode : undefined);
    },
  };
}

export const jsonLinesSource: Source = {
  async isMine(input) {
    const opening = openingOf(await input.text());
    return OBJECT.test(opening) || ARRAY.test(opening) || (ENDING.test(input.name) && opening.includes('{'));
  },
  open: openJsonLines,
};
