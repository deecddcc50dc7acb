// The only way for a cell of the input into a message. Any cell may hold a home, in any notation, so a cell is shown
// only if it has the shape of what it should be. Otherwise the message says what kind of cell it is.

const LONGEST_SHOWN = 60;
const EXAMPLES_SHOWN = 3;

/** Words, perhaps numbered as in `user1` or `choice_2`. */
const NAME = /^\P{N}*((?<=[\p{L}_])\d\d?)?$/u;
/** Digits are joined only as in `u17`, a UUID or a hash, or end in a data frame's `.0`. Degrees need more than that. */
const ID = /^[^\p{N}°º]*(\p{N}[\p{L}\p{N}_-]*(\.0$)?[^\p{N}°º]*)?$/u;

/** Numbers that answers have and positions do not: a time of day, or nothing but a small number or band, as `25-34`. */
const HARMLESS_NUMBER = /\b\d\d?(:\d\d|\s?[ap]m\b)|^\d\d?(\s?[-–]\s?\d\d?|\+)?$/gi;

function kindOf(cell: string): string {
  if (cell === '') return 'blank';
  if (/^[-+]?\d+$/.test(cell)) return 'a whole number';
  if (/^[-+]?\d*[.,]\d+(e[-+]?\d+)?$/i.test(cell)) return 'a decimal number';
  if (/^\d+([-/.])\d+\1\d+([T ]|$)|^\d\d?:\d\d/.test(cell)) return 'a date or time';
  return /\p{N}/u.test(cell) ? 'text with digits' : 'text';
}

function described(cell: string): string {
  return `<${kindOf(cell)}>`;
}

function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
}

/** For a cell that should be an id or a category: `"u17"`, or else its kind, as in `<a decimal number>`. */
export function shownId(cell: string): string {
  return ID.test(cell) ? quoted(cell) : described(cell);
}

/** For a cell that should be words, such as a header or a list of days. */
export function shownWords(cell: string): string {
  return NAME.test(cell) ? quoted(cell) : described(cell);
}

/** As `shownWords`, without the quotes. */
export function bareWords(cell: string): string {
  return NAME.test(cell) ? cell : described(cell);
}

function isTag(cell: string): boolean {
  return NAME.test(cell.replace(HARMLESS_NUMBER, ''));
}

/** For one tag of an answer, such as `hiking` or `Wed 19:00`. */
export function shownTag(cell: string): string {
  return isTag(cell) ? quoted(cell) : described(cell);
}

/** As `shownTag`, without the quotes. */
export function bareTag(cell: string): string {
  return isTag(cell) ? cell : described(cell);
}

/** For a row that may be a header. If it looks like data, even its words are kept back, since they may be an address. */
export function shownRow(row: readonly string[]): string {
  return row.map(row.every((cell) => NAME.test(cell)) ? quoted : described).join(', ');
}

/** The first few cells in sorted order, such as `"a", "b", "c" and 2 more`. */
export function examples(cells: readonly string[], show = shownId, most = EXAMPLES_SHOWN): string {
  const first = cells.toSorted().slice(0, most).map(show);
  return first.join(', ') + (cells.length > first.length ? ` and ${cells.length - first.length} more` : '');
}
