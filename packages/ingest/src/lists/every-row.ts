import { InputError } from '@convene/core';
import type { Sheet } from '@convene/tables';
import type { InputTable } from '../tables/input-table.ts';
import { describeCauses } from '../tables/reading.ts';
import type { Rows } from '../tables/rows.ts';

/** Gives the file and line of a row, such as `apart.csv:17`. */
export type Where = (index: number) => string;

/** For a table in which every row matters, so that one which cannot be read stops the run. */
export async function readEveryRow<Role extends string>(
  table: InputTable<Role>,
  visit: (cells: Rows<Role>['cells'], row: number) => void,
): Promise<Where> {
  const visited = new Map<Sheet, number[]>(table.files.map(({ sheet }) => [sheet, []]));
  await table.eachRow(({ cells, file, firstRow }, row) => {
    visit(cells, row);
    visited.get(file.sheet)?.push(firstRow + row);
  });
  const { counts } = await table.ledger.close();
  if (counts.setAside > 0) throw new InputError(`${table.name} has bad rows: ${describeCauses(counts).join('; ')}.`);
  // Lines are looked up now, because a temporary copy of the file does not outlast the reading.
  const files: { name: string; lines: Int32Array }[] = [];
  for (const [sheet, rows] of visited) {
    files.push({ name: sheet.name, lines: Int32Array.from((await sheet.locate(rows)).map(({ line }) => line)) });
  }
  return placeAmong(files);
}

function placeAmong(files: readonly { name: string; lines: Int32Array }[]): Where {
  return (index) => {
    let left = index;
    for (const { name, lines } of files) {
      if (left < lines.length) return `${name}:${lines[left]}`;
      left -= lines.length;
    }
    throw new RangeError(`There is no row ${index}.`);
  };
}
