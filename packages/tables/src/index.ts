export { BLANK_CELLS, Cells } from './cells.ts';
export { guardFiles } from './files/guard.ts';
export { identityOf } from './files/identity.ts';
export { writeFileWhole, writeJson } from './files/whole-file.ts';
export { Workspace } from './files/workspace.ts';
export { MAX_COLUMNS } from './limits.ts';
export {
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
export { explain, openSheets } from './sources/open-sheets.ts';
