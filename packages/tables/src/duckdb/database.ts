import { resolve } from 'node:path';
import duckdb, { type DataChunk, type Database as Handle } from '@duckdb/node-bindings';
import type { Cells } from '../cells.ts';
import { MAX_DATABASE_BYTES } from '../limits.ts';
import { QueryError, type RowChunk } from '../sheet.ts';
import { openDatabase } from './open-database.ts';
import { VectorReader } from './vectors.ts';

/** Less than a chunk, so that DuckDB splits one chunk while this thread interprets one, and neither waits for long. */
const STREAM_BUFFER = '16KB';

function failed(error: Error): never {
  throw new QueryError(/^[A-Za-z ]+ Error(?=:)/.exec(error.message)?.[0] ?? 'Error');
}

function takeRows(chunk: DataChunk, size: number, readers: VectorReader[]): RowChunk {
  const columns: Cells[] = [];
  for (let column = 0; column < duckdb.data_chunk_get_column_count(chunk); column++) {
    readers[column] ??= new VectorReader();
    columns.push(readers[column].read(duckdb.data_chunk_get_vector(chunk, column), size));
  }
  // Otherwise its strings stay until the garbage collector, which cannot see their size, finds the chunk.
  duckdb.data_chunk_reset(chunk);
  return { size, columns };
}

export class Database {
  private constructor(
    private readonly handle: Handle,
    private readonly readAhead: boolean,
    private readonly signal?: AbortSignal,
  ) {}

  static async open(readAhead: boolean, signal?: AbortSignal): Promise<Database> {
    const handle = await openDatabase({ enable_external_file_cache: 'false' });
    return new Database(handle, readAhead, signal);
  }

  /** Streams a query whose columns are all VARCHAR. The file is `$1`, and `values` follow: none of them is ever SQL. */
  async *stream(sql: string, file: string, values: readonly string[] = []): AsyncGenerator<RowChunk> {
    const connection = await duckdb.connect(this.handle);
    const interrupt = (): void => duckdb.interrupt(connection);
    this.signal?.addEventListener('abort', interrupt);
    let statement: duckdb.PreparedStatement | undefined;
    let next: Promise<DataChunk | null> | undefined;
    try {
      await duckdb.query(
        connection,
        `SET memory_limit = '${MAX_DATABASE_BYTES}B'; SET streaming_buffer_size = '${STREAM_BUFFER}'`,
      );
      statement = await duckdb.prepare(connection, sql).catch(failed);
      // DuckDB takes every file name as a glob.
      const literalName = resolve(file).replace(/[*?[]/g, '[$&]');
      for (const [at, value] of [literalName, ...values].entries()) duckdb.bind_varchar(statement, at + 1, value);
      const result = await duckdb.execute_prepared_streaming(statement).catch(failed);
      const readers: VectorReader[] = [];
      for (;;) {
        const chunk = await (next ?? duckdb.fetch_chunk(result)).catch(failed);
        const size = chunk ? duckdb.data_chunk_get_size(chunk) : 0;
        this.signal?.throwIfAborted();
        if (!chunk || size === 0) return;
        next = this.readAhead ? duckdb.fetch_chunk(result) : undefined;
        // It is awaited only after the caller has had its turn, and must not count as unhandled meanwhile.
        next?.catch(() => undefined);
        yield takeRows(chunk, size, readers);
      }
    } finally {
      await next?.catch(() => undefined);
      this.signal?.removeEventListener('abort', interrupt);
      if (statement) duckdb.destroy_prepare_sync(statement);
      duckdb.disconnect_sync(connection);
    }
  }

  /** All rows of a small result. */
  async rows(sql: string, file: string, values: readonly string[] = []): Promise<string[][]> {
    const rows: string[][] = [];
    for await (const { size, columns } of this.stream(sql, file, values)) {
      for (let row = 0; row < size; row++) rows.push(columns.map((cells) => cells.text(row)));
    }
    return rows;
  }

  close(): void {
    duckdb.close_sync(this.handle);
  }
}
