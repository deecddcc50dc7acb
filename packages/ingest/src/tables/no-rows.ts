// Lines among the rows that are no row: rules, and totals.
import { meansNothing } from '@convene/core';
import { BLANK_CELLS, type Cells } from '@convene/tables';
import { isPosition } from '../columns/evidence.ts';
import type { Ledger } from './ledger.ts';
import { EMPTY, type Rows, SOUND } from './rows.ts';

/** The rule under the header of a table in Markdown, or in a database's shell. */
const RULE = /^[:+|]?[-=~]{3,}[-=:+| ]*$/;
/** In lower case, and with no colon after it, the word may be somebody's id. */
const LABEL = '(Grand |GRAND |Sub-?|SUB-?)?(Total|TOTAL|total(?=:)|(?<=.)total)[sS]?|Count(?=.)|Summe|Gesamt';
const COUNTED = '([Gg]uests|[Pp]eople|[Cc]ount|[Aa]ttendees|[Pp]articipants|[Mm]embers|[Ss]tudents|[Rr]ows?|records)';
/** `Total: anything`, `Total so far 8`, `Total guests`, or `(8 rows)`. */
const TOTAL = new RegExp(
  String.raw`^(${LABEL})(:.*|( [a-zA-Z]+){0,2}:? \(?\d+\)?( [a-zA-Z]+)?| ${COUNTED}:?)?$|` +
    String.raw`^\(?\d+ ${COUNTED}( affected| selected| in total| total)?\)?\.?$`,
);
/** Some of these are names too. They are totals only at the end of a roster, and beside nothing but numbers. */
const FIGURE = /^((grand |sub-?)?totals?|count|sum|average|mean|median)$/i;
const FIRST_BYTES = new Uint8Array(256);
for (const byte of Buffer.from(':+|-=~*(GSTtC')) FIRST_BYTES[byte] = 1;

/** A venue or a group may be called Total, and so may a person. The row then has what no sum has. */
function hasOwnFacts({ cells }: Rows<string>, row: number, words: Cells, ids: Cells): boolean {
  const roles = Object.values(cells);
  if (words !== ids && (roles.includes(words) ? !ids.isBlank(row) : /\D/.test(ids.text(row)))) return true;
  const times = [cells.time, cells.date].filter((one) => one && one !== BLANK_CELLS);
  if (times.length > 0) return times.some((one) => /\d\D+\d|\d{9}/.test(one.text(row)));
  if (words === cells.venue && isPosition(cells.lat.text(row), cells.lon.text(row))) return true;
  const isWord = (text: string): boolean => /^\p{L}/u.test(text) && !meansNothing(text);
  return /^\p{L}+$/u.test(words.text(row)) && roles.some((one) => one !== words && isWord(one.text(row)));
}

/** `words` is the column of ids, or else the leftmost. */
function markRow(rows: Rows<string>, row: number, words: Cells, ids: Cells, isAtEnd: boolean, ledger: Ledger): void {
  const { others, state } = rows;
  const text = words.text(row).replaceAll('**', '');
  if (RULE.test(text) && RULE.test(ids.text(row) || text)) state[row] = EMPTY;
  const answers = isAtEnd && FIGURE.test(text) ? [...others.values()].filter((one) => one !== words) : [];
  const isFigure = /^[\d.,%]+$/.test(answers.map((one) => one.text(row)).join(''));
  if (state[row] !== SOUND || !(isFigure || TOTAL.test(text)) || hasOwnFacts(rows, row, words, ids)) return;
  state[row] = EMPTY;
  ledger.totals++;
}

/** Marks the rules and totals that show in the column `words`. */
export function markNoRows(rows: Rows<string>, words: Cells, ids: Cells, ledger: Ledger): void {
  const { bytes, start } = words;
  let last = rows.size - 1;
  for (; last >= 0; last--) {
    if (words.isBlank(last)) continue;
    markRow(rows, last, words, ids, true, ledger);
    if (rows.state[last] !== EMPTY) break;
  }
  // Nearly every row of a large table is passed over by its first byte.
  for (let row = 0; row < last; row++) {
    if (FIRST_BYTES[bytes[start[row]]] === 1) markRow(rows, row, words, ids, false, ledger);
  }
}
