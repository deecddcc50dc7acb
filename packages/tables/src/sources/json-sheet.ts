// DuckDB parses the JSON, because JSON.parse would round an id of 19 digits. Keys are values of its queries, never SQL.
import type { Database } from '../duckdb/database.ts';
import { HEAD_ROWS, locateByNumber, type Sheet, type SheetFormat } from '../sheet.ts';
import { type Field, fieldsOf } from './fields.ts';

/** The values of a file, or else the items of the `list` in each, which take the `inherited` fields from it. */
export interface JsonRows {
  readonly name: string;
  readonly format: SheetFormat;
  readonly database: Database;
  readonly path: string;
  /** SQL that reads `$1` into the column `json`. */
  readonly from: string;
  readonly count: number;
  readonly list?: Field;
  readonly inherited?: readonly Field[];
  /** The list that names the columns, if the rows are arrays. */
  readonly header?: Field;
}

/** What each row must start with, and what is wrong with one that does not. */
const KINDS = {
  objects: ['[{]', 'not a JSON object'],
  arrays: ['[[]', 'not a JSON array'],
  words: ['[^[{]', 'not a word like the others'],
};

/** Each column of the list at `$2` is a name, or an object that has one. */
const HEADER_NAMES = `coalesce(nullif((json -> $2) ->> '$[*].name', []), (json -> $2) ->> '$[*]')`;

function pointerTo(field: Field): string {
  return field.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** GeoJSON has a position as one list. */
function columnsOf(field: Field): { name: string; field: Field }[] {
  if (field.join('.') !== 'geometry.coordinates') return [{ name: field.join('.'), field }];
  return ['lon', 'lat'].map((name, at) => ({ name: `geometry.${name}`, field: [...field, `${at}`] }));
}

/** Each of the `structures` is a row with its types in place of its contents. */
export async function jsonSheet(source: JsonRows, structures: readonly unknown[]): Promise<Sheet> {
  const { database, path, from, list, inherited = [], header } = source;
  const own = fieldsOf(structures).flatMap(columnsOf);
  const kind = own.length > 0 ? 'objects' : structures.some(Array.isArray) ? 'arrays' : 'words';
  const hasNames = kind !== 'arrays' || header !== undefined;
  const values = list ? [list, ...inherited].map(pointerTo) : [];
  const above = inherited.map((_, at) => `, json ->> $${at + 3} AS above${at}`).join('');
  const rows = list ? `(SELECT unnest(json_extract(json, $2)::JSON[]) AS json${above} FROM ${from})` : from;
  const firstArrays = (): Promise<string[][]> =>
    header
      ? database.rows(`SELECT to_json(${HEADER_NAMES})::VARCHAR FROM ${from}`, path, [pointerTo(header)])
      : database.rows(`SELECT to_json(json ->> '$[*]')::VARCHAR FROM ${rows} LIMIT ${HEAD_ROWS}`, path, values);
  const names = kind === 'words' ? ['name'] : [...own, ...inherited.flatMap(columnsOf)].map(({ name }) => name);
  const cellsOf = ([row]: string[]): string[] => JSON.parse(row || '[]').map((cell?: string) => cell?.trim() ?? '');
  const head = kind === 'arrays' ? (await firstArrays()).map(cellsOf) : [names];
  return {
    name: source.name,
    hasNames,
    head: structures.length > 0 ? head : [],
    rowEstimate: source.count,
    describe: () => ({ ...source.format, list: list?.join('.') }),
    async *chunks(columns, { firstRow }) {
      const pointers = columns.map((column) =>
        pointerTo(kind === 'words' ? [] : (own[column]?.field ?? [`${column}`])),
      );
      const isInherited = (column: number): boolean => kind === 'objects' && column >= own.length;
      const cells = columns.map((column, at) =>
        isInherited(column) ? `above${column - own.length}` : `cells[${at + 1}]`,
      );
      const parameters = pointers.map((_, at) => `$${values.length + at + 2}`);
      const sql = `SELECT if(regexp_matches(json, '^\\s*${KINDS[kind][0]}'), '', '${KINDS[kind][1]}'), ${cells}
        FROM (SELECT *, json ->> [${parameters}] AS cells FROM ${rows}) OFFSET ${firstRow - Number(hasNames)}`;
      for await (const chunk of database.stream(sql, path, [...values, ...pointers])) {
        yield { size: chunk.size, faults: chunk.columns[0], columns: chunk.columns.slice(1) };
      }
    },
    locate(wanted, withText) {
      const texts = withText ? database.stream(`SELECT json(json)::VARCHAR FROM ${rows}`, path, values) : undefined;
      return locateByNumber(hasNames ? wanted : wanted.map((row) => row + 1), texts);
    },
  };
}
