import type { Place } from '../../src/answers.ts';

// By file, because the package's index also brings in parts of Node.
export { WEEKDAYS } from '../../../../packages/core/src/network.ts';
export { counted, listed, withCommas } from '../../../../packages/core/src/wording.ts';

export function signalLabel(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

export const METHOD_LABELS = { blend: 'Blend', rc: 'RC', dcc: 'DCC' };

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function distanceText(distance: number | null): string {
  return distance?.toFixed(2) ?? '–';
}

/** Much data has no names, and there a category says more than an id. */
export function placeTitle({ name, category, id }: Place): string {
  return name ?? category ?? id;
}

export function placeDetail({ name, category, id }: Place): string {
  if (name === null && category === null) return '';
  return name === null ? id : (category ?? id);
}
