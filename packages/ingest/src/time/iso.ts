import type { Cells } from '@convene/tables';
import { clockMs, dayNumber, MS_PER_DAY } from './calendar.ts';
import type { Stamp } from './stamp.ts';

const [ZERO, MINUS, PLUS, COLON, POINT, SPACE, LETTER_T, LETTER_Z] = Buffer.from('0-+:. TZ');
/** Large enough to put any field that holds it out of range. */
const NOT_DIGITS = 10_000;

function twoDigits(bytes: Uint8Array, at: number): number {
  const tens = bytes[at] - ZERO;
  const ones = bytes[at + 1] - ZERO;
  return tens >>> 0 < 10 && ones >>> 0 < 10 ? 10 * tens + ones : NOT_DIGITS;
}

/**
 * Reads `2012-06-16T21:29:30`, with any fraction and zone, straight from the bytes into `stamp`.
 * False leaves the cell to `readStamp`, which gives the same for these forms at several times the cost.
 */
export function readIsoStamp({ bytes, start, end }: Cells, row: number, stamp: Stamp): boolean {
  const from = start[row];
  const to = end[row];
  if (to - from < 19 || bytes[from + 4] !== MINUS || bytes[from + 7] !== MINUS) return false;
  if (bytes[from + 10] !== LETTER_T && bytes[from + 10] !== SPACE) return false;
  if (bytes[from + 13] !== COLON || bytes[from + 16] !== COLON) return false;
  const year = 100 * twoDigits(bytes, from) + twoDigits(bytes, from + 2);
  const day = dayNumber(year, twoDigits(bytes, from + 5), twoDigits(bytes, from + 8));
  let second = twoDigits(bytes, from + 17);
  let at = from + 19;
  if (at + 1 < to && bytes[at] === POINT) {
    for (let unit = 0.1; ++at < to && (bytes[at] - ZERO) >>> 0 < 10; unit /= 10) second += unit * (bytes[at] - ZERO);
  }
  stamp.wall = day * MS_PER_DAY + Math.round(clockMs(twoDigits(bytes, from + 11), twoDigits(bytes, from + 14), second));
  const left = to - at;
  if (left === 0) stamp.offset = Number.NaN;
  else if (left === 1 && bytes[at] === LETTER_Z) stamp.offset = 0;
  else {
    const isOffset = left === 3 || left === 5 || (left === 6 && bytes[at + 3] === COLON);
    if (!isOffset || (bytes[at] !== PLUS && bytes[at] !== MINUS)) return false;
    const hours = twoDigits(bytes, at + 1);
    const minutes = left === 3 ? 0 : twoDigits(bytes, to - 2);
    if (hours > 14 || minutes > 59) return false;
    stamp.offset = (bytes[at] === MINUS ? -1 : 1) * (60 * hours + minutes);
  }
  return !Number.isNaN(stamp.wall);
}
