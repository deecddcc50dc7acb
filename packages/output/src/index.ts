export { tableToCsv } from './csv.ts';
export { checkWritable, writeFileWhole } from './whole-file.ts';
export { writeTable } from './write-table.ts';
