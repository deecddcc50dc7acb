/** A line, or a row with quoted line breaks. */
export const MAX_LINE_BYTES = 1 << 20;
export const MAX_COLUMNS = 2000;
/** Queries only stream, so DuckDB needs this much only for thousands of very long rows. */
export const MAX_DATABASE_BYTES = 1 << 30;
/** A workbook is held in memory whole, unlike every other format. */
export const MAX_WORKBOOK_BYTES = 200 << 20;
/** Its rows times its columns, empty ones included, over all worksheets. */
export const MAX_WORKBOOK_CELLS = 20_000_000;
