// The bindings, because they load in a fifth of the time of @duckdb/node-api, and give the memory of a vector.
import duckdb, { type Database } from '@duckdb/node-bindings';

const SETTINGS = {
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  // By default DuckDB spills into the working folder.
  temp_directory: '',
  // Rows then come in the file's order, and a file that is written has the same bytes each time.
  threads: '1',
};

/** A database in memory. The caller closes it. */
export function openDatabase(settings: Readonly<Record<string, string>> = {}): Promise<Database> {
  const config = duckdb.create_config();
  for (const [name, value] of Object.entries({ ...SETTINGS, ...settings })) duckdb.set_config(config, name, value);
  return duckdb.open(':memory:', config);
}
