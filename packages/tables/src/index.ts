export { BLANK_CELLS, Cells } from './cells.ts';
export { guardFiles } from './files/guard.ts';
export { identityOf } from './files/identity.ts';
export type { Spill } from './files/spill.ts';
export { writeFileWhole, writeJson } from './files/whole-file.ts';
export { Workspace } from './files/workspace.ts';
export { MAX_COLUMNS } from './limits.ts';
export {
  type Block,
  type Extent,
  HEAD_ROWS,
  type Head,
  type Location,
  type RowChunk,
  type Sheet,
  type SheetFormat,
  usualWidth,
} from './sheet.ts';
export { tableToCsv } from './sinks/csv.ts';
export { checkWritable, writeTable } from './sinks/write-table.ts';
export { openBlock, withBytes } from './sources/blocks.ts';
export { explain, openSheets } from './sources/open-sheets.ts';
export { SPAN_BYTES } from './sources/records.ts';
export { LongLine } from './sources/span-chunks.ts';
