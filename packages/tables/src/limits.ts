import { InputError } from '@convene/core';

/** A line, or a row with quoted line breaks. */
export const MAX_LINE_BYTES = 1 << 20;
export const MAX_COLUMNS = 2000;
/** Queries only stream, so DuckDB needs this much only for thousands of very long rows. */
export const MAX_DATABASE_BYTES = 1 << 30;
/** A JSON object that holds the rows is parsed whole, which takes DuckDB about 25 times its size. An array is streamed. */
export const MAX_DOCUMENT_BYTES = 24 << 20;
/** JSON that is unzipped or piped may be all one line. */
export const MAX_JSON_LINE_BYTES = 1 << 30;
/** A workbook is held in memory whole. */
export const MAX_WORKBOOK_BYTES = 200 << 20;
/** Its rows times its columns, empty ones included, over all worksheets. */
export const MAX_WORKBOOK_CELLS = 20_000_000;

export function lineTooLong(where: string, limit = MAX_LINE_BYTES): InputError {
  return new InputError(`${where}: a line is longer than the limit of ${limit} bytes.`);
}
