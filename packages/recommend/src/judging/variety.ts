import { categoriesAtLevel, countEach, type Lists, unpackLists } from '@convene/core';
import { errandCategories } from '../city/category-kinds.ts';
import { bestKnown, type City, wantedVenues } from '../city/city.ts';

/** How a method's suggestions of places are spread. */
export interface Variety {
  /** The share of the public venues of the wanted kinds that are suggested to anyone. */
  readonly coverage: number;
  /** The share of the suggestions that fall on the 20 of those with the most visitors. */
  readonly headShare: number;
  /** The share of the suggestions that are no outing. */
  readonly errands: number;
  /** The shares of the first-level categories, the largest first. */
  readonly categories: readonly { readonly category: string | null; readonly share: number }[];
}

/** Of the first `at` venues on each list. */
export function varietyAt(at: number, suggested: Lists, city: City): Variety {
  const { names } = city.categories;
  const all = unpackLists(suggested).flatMap((list) => [...list.subarray(0, at)]);
  const shareOf = (count: number): number => count / Math.max(1, all.length);
  const head = new Set(bestKnown(city));
  const firstLevel = categoriesAtLevel(city.categories, 1);
  const isErrand = errandCategories(city.categories);
  const kinds = countEach(all.map((venue) => firstLevel[city.venues.category[venue]] ?? -1));
  return {
    coverage: new Set(all).size / Math.max(1, wantedVenues(city).length),
    headShare: shareOf(all.filter((venue) => head.has(venue)).length),
    errands: shareOf(all.filter((venue) => isErrand[city.venues.category[venue]]).length),
    categories: [...kinds]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .map(([kind, count]) => ({ category: names[kind] ?? null, share: shareOf(count) })),
  };
}
