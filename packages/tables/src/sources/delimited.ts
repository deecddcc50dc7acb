import { InputError } from '@convene/core';
import { type Head, type Sheet, usualWidth } from '../sheet.ts';
import { delimitedSheet } from './delimited-sheet.ts';
import type { Input, Source } from './source.ts';

/** On a tie the earlier wins: a file with tabs or semicolons may well have commas in its cells, but not the reverse. */
const DELIMITERS = ['\t', ';', '|', ','];

const MOST_ROWS = 0.5;
/** Before any quote, a line that ends by opening a list; or else a list that is the whole file. */
const BRACKET = /^(?:[^"\n]*\n){0,5}?(?:[^"\n,;\t]*=)? *[[{](?= *\r?\n)|^\[[^[\]]*,[^[\]]*\](?=\s*$)/;

/** The share of rows that split into the usual number of cells, or 0 if that number is 1. */
function regularity(head: Head): number {
  const width = usualWidth(head);
  return width > 1 ? head.filter((row) => row.length === width).length / head.length : 0;
}

/** Takes the delimiter with which the first rows best suit the table. */
async function openDelimited(input: Input): Promise<Sheet> {
  const { judge } = input.wanted;
  const file = await input.text();

  // Otherwise its brackets would be taken for people.
  const bracket = BRACKET.exec(file.start);
  if (bracket) {
    const line = file.start.slice(0, bracket.index + bracket[0].length).split('\n').length;
    throw new InputError(
      `${file.name}:${line}: this looks like JSON, but is not. Remove the brackets, or else all that is not JSON.`,
    );
  }
  const tryOut = (delimiter: string): { sheet: Sheet; delimiter: string; fit: number; regularity: number } => {
    const sheet = delimitedSheet(file, delimiter);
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
