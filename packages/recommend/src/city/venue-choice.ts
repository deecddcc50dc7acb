import type { Categories, VenueNetwork } from '@convene/core';
import type { VenueChoiceSettings } from '@convene/settings';
import { errandCategories } from './category-kinds.ts';
import { categoriesCalled, isCalled, markSubtrees, refuseUnknownCategories } from './category-match.ts';

export const OUTINGS: VenueChoiceSettings = { category: [], avoidCategory: [], anyPlace: false };

/** Says whether a category of the tree is one that was asked for. -1, no category, passes unless some are named. */
export function categoryTest(tree: Categories, choice: VenueChoiceSettings): (category: number) => boolean {
  const named = categoriesCalled(tree, choice.category);
  const avoided = categoriesCalled(tree, choice.avoidCategory);
  const isErrand = errandCategories(tree);
  // To ask for offices by name is to allow them. To ask for a category that merely contains some is not.
  const askedFor = markSubtrees(
    tree,
    (category) => isErrand[category] === 1 && choice.category.some((typed) => isCalled(tree, category, typed)),
  );
  return (category) => {
    if (category < 0) return choice.category.length === 0;
    if (avoided[category] || (choice.category.length > 0 && !named[category])) return false;
    return choice.anyPlace || askedFor[category] === 1 || !isErrand[category];
  };
}

/** 1 for each venue of a kind that was asked for, private or not. */
export function chosenVenues(network: VenueNetwork, choice: VenueChoiceSettings): Uint8Array {
  refuseUnknownCategories(network, [...choice.category, ...choice.avoidCategory]);
  const passes = categoryTest(network.categories, choice);
  return Uint8Array.from(network.venues.category, (category) => Number(passes(category)));
}
