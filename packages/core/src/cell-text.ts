// What the text of a roster's cell stands for.

import { listItems } from './list-items.ts';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** Three digits after a comma may be thousands, so they are not read. */
const DECIMAL_COMMA = /^[-+]?\d+,(\d\d?|\d{4,})$/;

/** East Asian keyboards type letters and digits at twice the width. */
export function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

/** Case, width and spacing make no new tag, and no new column name. */
export function plainText(text: string): string {
  return narrowed(text).normalize('NFC').toLowerCase().replace(/\s/g, '');
}

/** The tags of a cell as they are written, without the blank ones. */
export function splitTags(cell: string): string[] {
  return (listItems(cell) ?? cell.split(/[;,|]/)).map((tag) => tag.trim().replace(/\s+/g, ' ')).filter(Boolean);
}

/** NaN if the cell is not one number. A comma is a decimal mark only where nothing but a number can be meant. */
export function numberIn(cell: string, mayHaveComma = false): number {
  const text = narrowed(cell).replace('−', '-');
  const value = Number(
    mayHaveComma && DECIMAL_COMMA.test(text) ? text.replace(',', '.') : NUMBER.test(text) ? text : 'no',
  );
  return Number.isFinite(value) ? value : Number.NaN;
}

/** How databases, spreadsheets and data frames write "no value". Never applied to a user's id. */
export function meansNothing(text: string): boolean {
  return /^(|-|\?|–|—|null|nil|none|nan|nat|<?na>?|#?n\/a|\\n|undefined)$/i.test(text);
}

/** A sign for "no value", such as `-` or `#N/A`. A word such as `NA` or `None` is not one: it may be a name or an answer. */
export function isBlankSign(text: string): boolean {
  return meansNothing(text) && !/^[a-z]+$/i.test(text);
}
