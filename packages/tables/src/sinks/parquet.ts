import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Cell, Table } from '@convene/core';
import type { Appender } from '@duckdb/node-bindings';
import { bytesAt } from '../files/bytes-at.ts';
import { fileSink } from './sink.ts';

type Bindings = typeof import('@duckdb/node-bindings');

const TAIL_BYTES = 8;
const SQL_TYPES = { text: 'VARCHAR', integer: 'BIGINT', number: 'DOUBLE' } as const;
const ROWS_BETWEEN_PAUSES = 1 << 15;

function append(duckdb: Bindings, appender: Appender, cell: Cell, type: keyof typeof SQL_TYPES): void {
  if (typeof cell !== 'string' && !Number.isFinite(cell)) duckdb.append_null(appender);
  else if (type === 'text') duckdb.append_varchar(appender, String(cell));
  else duckdb.append_double(appender, Number(cell));
}

async function writeParquet({ columns, rows }: Table, path: string, signal?: AbortSignal): Promise<void> {
  // Only now, so that writing another format does not load DuckDB.
  const { default: duckdb } = await import('@duckdb/node-bindings');
  const { openDatabase } = await import('../duckdb/open-database.ts');
  const database = await openDatabase();
  const connection = await duckdb.connect(database);
  try {
    const definitions = columns.map(({ name, type }) => `"${name.replaceAll('"', '""')}" ${SQL_TYPES[type]}`);
    await duckdb.query(connection, `CREATE TABLE result (${definitions.join(', ')})`);
    const appender = duckdb.appender_create(connection, null, 'result');
    let count = 0;
    for (const row of rows) {
      for (let at = 0; at < columns.length; at++) append(duckdb, appender, row[at], columns[at].type);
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

/** The footer opens with the schema, where each name follows its length. That spares starting DuckDB. */
function hasColumns(path: string, columns: readonly string[]): boolean {
  const tail = bytesAt(path, -TAIL_BYTES);
  if (!tail.endsWith('PAR1')) return false;
  const footer = bytesAt(path, -TAIL_BYTES - Buffer.from(tail, 'latin1').readUInt32LE());
  const names = columns.map((name) => String.fromCharCode(name.length) + name);
  return new RegExp(`^.{0,48}${names.join('.{0,24}')}`, 's').test(footer);
}

export const parquetSink = fileSink({ endings: ['.parquet'], fill: writeParquet, hasColumns });
