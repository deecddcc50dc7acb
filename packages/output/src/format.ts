import { extname } from 'node:path';
import { InputError } from '@convene/core';

const FORMATS = { '.csv': 'csv', '.jsonl': 'jsonl', '.ndjson': 'jsonl', '.parquet': 'parquet' } as const;

export function formatOf(path: string): (typeof FORMATS)[keyof typeof FORMATS] {
  const format = FORMATS[extname(path).toLowerCase() as keyof typeof FORMATS];
  if (!format) throw new InputError(`${path}: the name must end in .csv, .jsonl or .parquet, which sets the format.`);
  return format;
}
