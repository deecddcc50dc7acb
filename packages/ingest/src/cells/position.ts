import { meansNothing, NO_POSITION, narrowed, UNITS_PER_DEGREE } from '@convene/core';
import type { Cells } from '@convene/tables';

const [MINUS, POINT, COMMA, ZERO] = Buffer.from('-.,0');
/** Decimals past these are a hundred-millionth of the unit that positions are rounded to. */
const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const UNREADABLE = Number.POSITIVE_INFINITY;
/** Devices with no fix report 0,0, or rounding noise around it. */
const NULL_ISLAND_DEGREES = 1e-4;

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const COMPASS = /^([NSEW]?)\s*([\d.]+)\s*°?\s*(?:([\d.]+)\s*['′]\s*(?:([\d.]+)\s*(?:"|″|''))?)?\s*([NSEW]?)$/i;

function unusualDegrees(written: string): number {
  if (meansNothing(written)) return Number.NaN;
  const text = narrowed(written)
    .replaceAll(',', '.')
    .replace('−', '-')
    .replace(/^'|\s*°$/g, '');
  if (DECIMAL.test(text)) return Number(text);
  const [, before, whole, minutes = 0, seconds = 0, after] = COMPASS.exec(text) ?? [];
  const size = Number(whole) + Number(minutes) / 60 + Number(seconds) / 3600;
  if (Number.isNaN(size)) return UNREADABLE;
  return /[SW]/i.test(before + after) ? -size : size;
}

/** NaN for no value. A comma is a decimal mark, since degrees never run into thousands. */
function degrees(cells: Cells, row: number): number {
  const { bytes } = cells;
  const to = cells.end[row];
  let at = cells.start[row];
  if (at === to) return Number.NaN;
  const sign = bytes[at] === MINUS ? -1 : 1;
  if (sign < 0) at++;
  const firstDigit = at;
  let digits = 0;
  let decimals = 0;
  for (; at < to && (bytes[at] - ZERO) >>> 0 < 10; at++) digits = digits * 10 + (bytes[at] - ZERO);
  if (at === firstDigit) return unusualDegrees(cells.text(row));
  if (at < to && (bytes[at] === POINT || bytes[at] === COMMA)) {
    for (at++; at < to && (bytes[at] - ZERO) >>> 0 < 10; at++) {
      if (decimals === POWERS_OF_TEN.length - 1) continue;
      digits = digits * 10 + (bytes[at] - ZERO);
      decimals++;
    }
  }
  return at === to ? (sign * digits) / POWERS_OF_TEN[decimals] : unusualDegrees(cells.text(row));
}

export type PositionKind = 'usable' | 'absent' | 'out of range' | 'unreadable';

/** Reads one position after another into its own fields, which spares an object for each row. */
export class PositionReader {
  /** In `UNITS_PER_DEGREE`, or `NO_POSITION`. */
  lat = NO_POSITION;
  lon = NO_POSITION;
  usable = 0;
  outOfRange = 0;

  read(lats: Cells, lons: Cells, row: number): PositionKind {
    const lat = degrees(lats, row);
    const lon = degrees(lons, row);
    this.lat = this.lon = NO_POSITION;
    if (lat === UNREADABLE || lon === UNREADABLE) return 'unreadable';
    if (Math.abs(lat) > 90 || Math.abs(lon) > 180) {
      this.outOfRange++;
      return 'out of range';
    }
    if (!(Math.max(Math.abs(lat), Math.abs(lon)) >= NULL_ISLAND_DEGREES)) return 'absent';
    this.lat = Math.round(lat * UNITS_PER_DEGREE) | 0;
    this.lon = Math.round(lon * UNITS_PER_DEGREE) | 0;
    this.usable++;
    return 'usable';
  }
}

export function toDegrees(units: number): number {
  return units === NO_POSITION ? Number.NaN : units / UNITS_PER_DEGREE;
}
