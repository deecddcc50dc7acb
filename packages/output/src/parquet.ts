import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Cell, Table } from '@convene/core';
import { openDatabase } from '@convene/duckdb';
import duckdb, { type Appender } from '@duckdb/node-bindings';

const SQL_TYPES = { text: 'VARCHAR', integer: 'BIGINT', number: 'DOUBLE' } as const;
const ROWS_BETWEEN_PAUSES = 1 << 15;

function append(appender: Appender, cell: Cell, type: keyof typeof SQL_TYPES): void {
  if (typeof cell !== 'string' && !Number.isFinite(cell)) duckdb.append_null(appender);
  else if (type === 'text') duckdb.append_varchar(appender, String(cell));
  else duckdb.append_double(appender, Number(cell));
}

export async function writeParquet({ columns, rows }: Table, path: string, signal?: AbortSignal): Promise<void> {
  const database = await openDatabase();
  const connection = await duckdb.connect(database);
  try {
    const definitions = columns.map(({ name, type }) => `"${name.replaceAll('"', '""')}" ${SQL_TYPES[type]}`);
    await duckdb.query(connection, `CREATE TABLE result (${definitions.join(', ')})`);
    const appender = duckdb.appender_create(connection, null, 'result');
    let count = 0;
    for (const row of rows) {
      for (let at = 0; at < columns.length; at++) append(appender, row[at], columns[at].type);
      duckdb.appender_end_row(appender);
      if (++count % ROWS_BETWEEN_PAUSES === 0) await setImmediate(undefined, { signal });
    }
    duckdb.appender_close_sync(appender);
    const copy = await duckdb.prepare(connection, 'COPY result TO $1 (FORMAT parquet, USE_TMP_FILE false)');
    duckdb.bind_varchar(copy, 1, resolve(path));
    await duckdb.execute_prepared(copy).finally(() => duckdb.destroy_prepare_sync(copy));
  } finally {
    duckdb.disconnect_sync(connection);
    duckdb.close_sync(database);
  }
}
