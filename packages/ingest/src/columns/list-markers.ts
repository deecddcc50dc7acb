// The bullets or numbers of a list that somebody typed.
import { Cells, type Head } from '@convene/tables';

/** An id may start with a hyphen or be like `1.x`, so those need a space or a capital after them. */
const BULLET = String.raw`[-*+–—](\s+|$)|[•·◦▪●‣]\s*`;
const NUMBER = String.raw`(\d{1,4}[.)]|\(\d{1,4}\))(\s+|$|(?=\p{Lu}\p{Ll}))`;
const GROUP = String.raw`([Tt]able|[Gg]roup|[Tt]eam|[Pp]air) #?(\d+|[A-Z]):\s+`;
const MARKER = new RegExp(String.raw`^(${BULLET}|${NUMBER}|${GROUP})+(\[[ xX]\] +)?`, 'u');

export const hasMarker = (cell = ''): boolean => MARKER.test(cell);
/** A word processor puts a tab after the marker, which then is a column of its own. */
export const isBareMarker = (cell = ''): boolean => cell !== '' && cell.replace(MARKER, '') === '';

/** The first row that is an item of a list, if over a third of the rows are, and otherwise -1. */
export function firstItemOf(head: Head): number {
  const isItem = ([cell]: readonly string[]): boolean => hasMarker(cell) && !isBareMarker(cell);
  const count = head.filter(isItem).length;
  return count > 1 && 3 * count > head.filter(([cell]) => cell).length ? head.findIndex(isItem) : -1;
}

export function withoutMarkers(cells: Cells): Cells {
  return Cells.of(Array.from(cells.start, (_, row) => cells.text(row).replace(MARKER, '')));
}
