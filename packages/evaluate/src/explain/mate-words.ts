import { listed, withCommas } from '@convene/core';
import type { OwnGroup, Shared } from './explanation.ts';

/** `all 5 mates`, `2 of the 5 mates`. */
export function share(count: number, { size }: OwnGroup): string {
  const mates = size - 1;
  if (count < mates) return `${withCommas(count)} of the ${withCommas(mates)} mates`;
  return ['their mate', 'both mates'][mates - 1] ?? `all ${withCommas(mates)} mates`;
}

/** `Food (with all 5 mates) and Arts (with 2 of the 5 mates)`. */
export function sharedWith(things: readonly Shared[], group: OwnGroup): string {
  return listed(things.map(({ name, mates }) => `${name} (with ${share(mates, group)})`));
}
