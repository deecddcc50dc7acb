export { tableToCsv } from './csv.ts';
export { checkWritable, writeFileWhole, writeJson } from './whole-file.ts';
export { writeTable } from './write-table.ts';
export { wasWrittenWith } from './written-with.ts';
