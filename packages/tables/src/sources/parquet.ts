import { startsWith } from '../files/plain-file.ts';
import type { Location, Sheet } from '../sheet.ts';
import type { Input, Source } from './source.ts';

const SOURCE = 'read_parquet($1, hive_partitioning = false)';

/** Columns go by position, so that their names never enter a query. */
function asText(column: number, type: string): string {
  const value = `#${column + 1}`;
  // A plain cast would write the stamp in this machine's zone.
  if (/^TIMESTAMP.*(TZ|TIME ZONE)/.test(type)) return `make_timestamp(epoch_us(${value}::TIMESTAMPTZ))::VARCHAR || 'Z'`;
  // A data frame stores whole ids as floats as soon as one is missing.
  if (type === 'DOUBLE' || type === 'FLOAT') return `regexp_replace(nullif(${value}, 'NaN')::VARCHAR, '\\.0$', '')`;
  // Older writers store text as plain bytes.
  if (type === 'BLOB') return `decode(${value})`;
  if (type === 'VARCHAR[]') return `array_to_string(${value}, ';')`;
  return `${value}::VARCHAR`;
}

async function openParquet(input: Input): Promise<Sheet> {
  const { name, path } = await input.file();
  const database = await input.workspace.database();
  const schema = await database.rows(`SELECT column_name, column_type FROM (DESCRIBE FROM ${SOURCE})`, path);
  const [[rowCount]] = await database.rows(`SELECT count(*)::VARCHAR FROM ${SOURCE}`, path);
  const select = (columns: readonly number[]): string =>
    `SELECT ${columns.map((column) => asText(column, schema[column][1])).join(', ')} FROM ${SOURCE}`;
  return {
    name,
    hasNames: true,
    head: [schema.map(([column]) => column)],
    rowEstimate: Number(rowCount),
    describe: () => ({ format: 'Parquet' }),
    chunks: (columns) => database.stream(select(columns), path),
    async locate(rows, withText) {
      if (!withText) return rows.map((line) => ({ line }));
      const found: Location[] = [];
      let first = 1;
      for await (const { size, columns } of database.stream(select([...schema.keys()]), path)) {
        for (let line = rows[found.length]; line < first + size; line = rows[found.length]) {
          found.push({ line, text: columns.map((cells) => cells.text(line - first)).join(',') });
        }
        if (found.length === rows.length) break;
        first += size;
      }
      return found;
    },
  };
}

export const parquetSource: Source = {
  isMine: async (input) => startsWith(await input.file(), 'PAR1\x15'),
  open: openParquet,
};
