import { type Head, type Sheet, usualWidth } from '../sheet.ts';
import { delimitedSheet } from './delimited-sheet.ts';
import type { Input, Source } from './source.ts';

/** On a tie the earlier wins: a file with tabs or semicolons may well have commas in its cells, but not the reverse. */
const DELIMITERS = ['\t', ';', '|', ','];

const MOST_ROWS = 0.5;

/** The share of rows that split into the usual number of cells, or 0 if that number is 1. */
function regularity(head: Head): number {
  const width = usualWidth(head);
  return width > 1 ? head.filter((row) => row.length === width).length / head.length : 0;
}

/** Takes the delimiter with which the first rows best suit the table. */
async function openDelimited(input: Input): Promise<Sheet> {
  const { workspace } = input;
  const { judge } = input.wanted;
  const file = await input.text();

  const tryOut = (delimiter: string): { sheet: Sheet; delimiter: string; fit: number; regularity: number } => {
    const sheet = delimitedSheet(file, delimiter, workspace);
    // Where nothing else tells, as with a single column, the file is CSV.
    return {
      sheet,
      delimiter,
      fit: judge(sheet),
      regularity: regularity(sheet.head) || (delimiter === ',' ? 0 : -1),
    };
  };
  const candidates = DELIMITERS.filter((delimiter) => delimiter === ',' || file.start.includes(delimiter)).map(tryOut);
  const [best] = candidates.sort((a, b) => b.fit - a.fit || b.regularity - a.regularity);
  if (best.fit >= 1 || best.regularity > 0) return best.sheet;
  // Rows that split alike are a table under an unknown header, not ids with a tab or a semicolon in each.
  const table = candidates.find(({ delimiter, regularity }) => '\t;'.includes(delimiter) && regularity > MOST_ROWS);
  if (table) return table.sheet;
  // Published lists of friendships often have only a space between the two ids.
  const spaced = tryOut(' ');
  return spaced.fit > best.fit ? spaced.sheet : best.sheet;
}

/** CSV and its kin: any text that no other source has claimed. */
export const delimitedSource: Source = { isMine: async () => true, open: openDelimited };
