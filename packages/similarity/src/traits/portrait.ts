import { type Census, categoryText, findInList, kmBetween, WEEKDAYS } from '@convene/core';
import type { Profiles } from './profiles.ts';
import type { Traits } from './traits.ts';

/** What some people have in common. It holds no position. */
export interface Portrait {
  /** Category names, most shared first. */
  readonly tastes: string[];
  /** Weekday names, most shared first. */
  readonly days: string[];
  readonly friendPairs: number;
  /** Undefined unless at least two homes are known. */
  readonly widestKm: number | undefined;
}

// A term is named if it gives at least this share of the members' cosines with each other.
const NOTABLE_SHARE = 0.12;
const TERMS_NAMED = 3;

/** The terms that add most to the sum of the members' pairwise cosines. */
function sharedTerms({ start, items, amounts }: Profiles, members: readonly number[]): number[] {
  const sums = new Map<number, number>();
  const products = new Map<number, number>();
  let total = 0;
  for (const user of members) {
    for (let at = start[user]; at < start[user + 1]; at++) {
      const earlier = sums.get(items[at]) ?? 0;
      sums.set(items[at], earlier + amounts[at]);
      products.set(items[at], (products.get(items[at]) ?? 0) + earlier * amounts[at]);
      total += earlier * amounts[at];
    }
  }
  const ranked = [...products].filter(([, product]) => product > 0).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return ranked
    .filter(([, product], rank) => rank === 0 || product >= NOTABLE_SHARE * total)
    .slice(0, TERMS_NAMED)
    .map(([term]) => term);
}

export function portraitOf(network: Census, traits: Traits, members: readonly number[]): Portrait {
  let friendPairs = 0;
  let widestKm: number | undefined;
  for (const [at, user] of members.entries()) {
    for (const other of members.slice(0, at)) {
      if (findInList(network.friends, user, other) >= 0) friendPairs++;
      const km = kmBetween(traits.points, user, other);
      if (km >= (widestKm ?? 0)) widestKm = km;
    }
  }
  return {
    tastes: sharedTerms(traits.tastes, members).map((term) => categoryText(network.categories, term)),
    days: sharedTerms(traits.days, members).map((term) => WEEKDAYS[term]),
    friendPairs,
    widestKm,
  };
}
