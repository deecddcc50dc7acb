import type { Database } from '../duckdb/database.ts';
import type { TextFile } from '../files/text-file.ts';
import { MAX_COLUMNS } from '../limits.ts';
import { HEAD_ROWS, locateByNumber, type Sheet } from '../sheet.ts';
import { addFields, type Field, innermost, valueAt } from './fields.ts';

/** The values of a file, or else the items of the `list` in each, which `inherit` some fields from it. */
export interface JsonRows {
  readonly file: TextFile;
  readonly format: string;
  readonly database: Database;
  readonly path: string;
  /** SQL that reads `$1` into the column `json`. */
  readonly from: string;
  readonly list?: Field;
  readonly inherited?: readonly Field[];
}

/** What some rows hold. They are objects if they have fields, and otherwise words or arrays. */
interface Shape {
  readonly count: number;
  readonly fields: readonly Field[];
  readonly isWords: boolean;
  readonly lists: readonly { readonly field: Field; readonly items: Shape }[];
}

/** `structures` are DuckDB's: each is a value with its types in place of its contents, and one item in each list. */
function merged(structures: readonly unknown[], count: number): Shape {
  const found = new Map<string, Field>();
  for (const one of structures)
    if (one instanceof Object && !Array.isArray(one) && found.size <= 2 * MAX_COLUMNS) addFields(one, found);
  const fields = innermost(found);
  const lists = fields.flatMap((field) => {
    const items = structures
      .flatMap((one) => [valueAt(one, field)].filter(Array.isArray).flat())
      .filter((item) => item !== 'NULL');
    return items.length > 0 ? [{ field, items: merged(items, count) }] : [];
  });
  return { count, fields, lists, isWords: fields.length === 0 && !structures.some(Array.isArray) };
}

/** Every row is asked, since a key may first appear in the last. */
export async function shapeOf({ database, from, path }: JsonRows): Promise<Shape> {
  const rows = await database.rows(
    `SELECT json_structure(json)::VARCHAR, count(*)::VARCHAR FROM ${from} GROUP BY 1`,
    path,
  );
  return merged(
    rows.map(([structure]) => JSON.parse(structure || 'null')),
    rows.reduce((sum, [, count]) => sum + Number(count), 0),
  );
}

const pointerTo = (field: Field): string =>
  field.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

export async function jsonSheet(source: JsonRows, { fields, isWords, count }: Shape): Promise<Sheet> {
  const { file, format, database, path, from, list } = source;
  const hasNames = fields.length > 0 || isWords;
  const own = fields.flatMap((field) => {
    if (field.join('.') !== 'geometry.coordinates') return [{ name: field.join('.'), field }];
    return ['lon', 'lat'].map((name, at) => ({ name: `geometry.${name}`, field: [...field, `${at}`] })); // GeoJSON
  });
  const inherited = own.length === 0 || own.some(({ name }) => /^user/i.test(name)) ? [] : (source.inherited ?? []);
  // Keys are values of the query, and never SQL.
  const rows = list
    ? `(SELECT unnest(json_extract(json, $2)::JSON[]) AS json${inherited.map((_, at) => `, json_extract_string(json, $${at + 3}) AS above${at}`).join('')} FROM ${from})`
    : from;
  const values = list ? [list, ...inherited].map(pointerTo) : [];
  const names = isWords ? ['name'] : [...own.map(({ name }) => name), ...inherited.map((field) => field.join('.'))];
  const firstArrays = hasNames
    ? []
    : await database.rows(
        `SELECT to_json(json_extract_string(json, '$[*]'))::VARCHAR FROM ${rows} WHERE json IS NOT NULL LIMIT ${HEAD_ROWS}`,
        path,
        values,
      );
  const head = hasNames
    ? [names]
    : firstArrays.map(([cells]) => JSON.parse(cells).map((cell: string | null) => cell?.trim() ?? ''));
  const [opening, fault] = isWords
    ? ['[^[{]', 'not a word like the others']
    : hasNames
      ? ['[{]', 'not a JSON object']
      : ['[[]', 'not a JSON array'];
  return {
    name: file.name,
    hasNames,
    head,
    rowEstimate: count,
    describe: () => ({ format, encoding: file.encoding, list: list?.join('.') }),
    async *chunks(columns, { firstRow }) {
      const pointers = columns.map((column) => pointerTo(isWords ? [] : (own[column]?.field ?? [`${column}`])));
      const cells = columns.map((column, at) =>
        own.length > 0 && column >= own.length ? `above${column - own.length}` : `cells[${at + 1}]`,
      );
      const sql = `SELECT if(regexp_matches(ltrim(json)[1], '${opening}'), '', '${fault}'), ${cells.join(', ')}
        FROM (SELECT *, json_extract_string(json, [${pointers.map((_, at) => `$${at + values.length + 2}`).join(', ')}]) AS cells FROM ${rows})
        OFFSET ${firstRow - Number(hasNames)}`;
      for await (const {
        size,
        columns: [faults, ...found],
      } of database.stream(sql, path, [...values, ...pointers]))
        yield { size, faults, columns: found };
    },
    locate: (wanted, withText) =>
      locateByNumber(
        wanted.map((row) => row + Number(!hasNames)),
        withText ? database.stream(`SELECT json(json)::VARCHAR FROM ${rows}`, path, values) : undefined,
      ),
  };
}
