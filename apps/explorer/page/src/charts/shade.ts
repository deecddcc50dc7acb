import type { CSSProperties } from 'react';
import { percent } from '../words.ts';

// Text in the page's colour can still be read on a cell that is shaded this strongly.
const STRONGEST = 0.62;
const WEAKEST = 0.06;
const ROOMY_ROWS = 10;

/** Tints a cell by a strength from 0 to 1. */
export function shade(strength: number): CSSProperties {
  const share = percent(WEAKEST + (STRONGEST - WEAKEST) * strength);
  return { background: `color-mix(in srgb, var(--heat) ${share}, var(--surface))` };
}

/** The class of a shaded table with this many rows. */
export function density(rows: number): string {
  return rows > ROOMY_ROWS ? 'dense' : '';
}
