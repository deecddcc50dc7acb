import { delimitedSource } from './delimited.ts';
import { jsonSource } from './json.ts';
import { parquetSource } from './parquet.ts';
import type { Source } from './source.ts';
import { xlsxSource } from './xlsx.ts';

/** The first to claim an input reads it. So one that needs no file goes first, then binary formats, and then text. */
export const SOURCES: readonly Source[] = [parquetSource, xlsxSource, jsonSource, delimitedSource];
