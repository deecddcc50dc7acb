import { locateByNumber, type Sheet } from '../sheet.ts';
import type { Input, Source } from './source.ts';

const FILE = 'read_parquet($1, hive_partitioning = false)';
/** Each field of a struct is a column, such as `venue.id`. */
const FLATTENED = `(SELECT unnest(row, recursive := true, keep_parent_names := true) FROM ${FILE} AS row)`;
/** Spark and Hive store instants as INT96, or under an old annotation. DuckDB gives neither a zone. */
const INSTANTS = `SELECT name FROM parquet_schema($1)
  WHERE type = 'INT96' OR (starts_with(converted_type, 'TIMESTAMP') AND logical_type IS NULL)`;

/** Columns go by position, so that their names never enter a query. */
function asText(column: number, type: string): string {
  const value = `#${column + 1}`;
  if (/\]$|^MAP/.test(type)) return `to_json(${value})::VARCHAR`;
  // A plain cast would write the stamp in this machine's zone.
  if (/^TIMESTAMP.*(TZ|TIME ZONE)/.test(type)) return `make_timestamp(epoch_us(${value}::TIMESTAMPTZ))::VARCHAR || 'Z'`;
  if (type === 'INSTANT') return `${value}::VARCHAR || 'Z'`;
  // A data frame stores whole ids as floats as soon as one is missing, and a warehouse as decimals.
  if (type === 'DOUBLE' || type === 'FLOAT') return `regexp_replace(nullif(${value}, 'NaN')::VARCHAR, '\\.0$', '')`;
  if (/^DECIMAL.*,[1-9]/.test(type)) return `rtrim(rtrim(${value}::VARCHAR, '0'), '.')`;
  if (type === 'BLOB') return `lower(hex(${value}))`;
  return type === 'TEXT AS BYTES' ? `decode(${value})` : `${value}::VARCHAR`;
}

async function openParquet(input: Input): Promise<Sheet> {
  const { name, path } = await input.file();
  const database = await input.workspace.database();
  const schemaOf = (from: string) =>
    database.rows(`SELECT column_name, column_type FROM (DESCRIBE FROM ${from})`, path);
  const from = (await schemaOf(FILE)).some(([, type]) => /^STRUCT.*\)$/s.test(type)) ? FLATTENED : FILE;
  const schema = await schemaOf(from);
  const instants = (await database.rows(INSTANTS, path)).flat();
  const [[rowCount]] = await database.rows(`SELECT count(*)::VARCHAR FROM ${FILE}`, path);
  async function typeOf(column: number): Promise<string> {
    const [header, type] = schema[column];
    if (/^TIMESTAMP(_\w+)?$/.test(type) && instants.some((leaf) => `.${header}`.endsWith(`.${leaf}`))) return 'INSTANT';
    if (type !== 'BLOB') return type;
    // Older writers store text as plain bytes. One value that is no text makes the whole column binary.
    const isBinary = `coalesce(regexp_matches(try(decode(#${column + 1})), '[\\x00-\\x08\\x0e-\\x1f]'), #${column + 1} IS NOT NULL)`;
    return (await database.rows(`SELECT '' FROM ${from} WHERE ${isBinary} LIMIT 1`, path)).length > 0
      ? type
      : 'TEXT AS BYTES';
  }
  async function* chunks(columns: readonly number[]): ReturnType<Sheet['chunks']> {
    const texts: string[] = [];
    for (const column of columns) texts.push(asText(column, await typeOf(column)));
    yield* database.stream(`SELECT ${texts.join(', ')} FROM ${from}`, path);
  }
  return {
    name,
    hasNames: true,
    head: [schema.map(([column]) => column)],
    rowEstimate: Number(rowCount),
    describe: () => ({ format: 'Parquet' }),
    chunks,
    locate: (rows, withText) => locateByNumber(rows, withText ? chunks([...schema.keys()]) : undefined),
  };
}

export const parquetSource: Source = {
  isMine: async (input) => (await input.file()).start.startsWith('PAR1\x15'),
  open: openParquet,
};
