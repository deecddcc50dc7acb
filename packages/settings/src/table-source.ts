import { z } from 'zod';
import { option } from './option.ts';

/** A row in memory, with the columns that a file would have. */
export type Row = object;

/** A file, a glob, `-` for standard input, several of those, or rows in memory. */
export type TableSource = string | readonly string[] | readonly Row[];

/** A file's content, taken for its name, would be quoted whole as a missing file. */
const isContent = (value: unknown): boolean => typeof value === 'string' && value.includes('\n');

// Rows are checked by the reader, which can name the row. Here millions of them would only be copied.
export const tableSource: z.ZodType<TableSource, TableSource> = z.custom<TableSource>((value) =>
  Array.isArray(value) ? !isContent(value[0]) : typeof value === 'string' && value !== '' && !isContent(value),
);

export const TABLE_RULE = 'a file name, a list of file names or a list of rows';

export function table(help: string): z.ZodOptional<typeof tableSource> {
  return option(tableSource.optional(), { help, rule: TABLE_RULE, value: 'FILE', path: true });
}
