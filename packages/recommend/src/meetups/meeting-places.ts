import { type Categories, InputError } from '@convene/core';
import type { MeetupChoiceSettings } from '@convene/settings';
import { isCalled, markSubtrees, namesOfficeOrTransport, namesUnspecifiedTravel } from '../city/category-match.ts';
import type { City } from '../city/city.ts';

const NAMES_OFFERED = 12;

function categoriesCalled(categories: Categories, typed: readonly string[]): Uint8Array {
  return markSubtrees(categories, (category) => typed.some((name) => isCalled(categories, category, name)));
}

function checkKnown(categories: Categories, typed: string): void {
  if (categoriesCalled(categories, [typed]).includes(1)) return;
  const firstLevel = categories.names.filter((_, category) => categories.parent[category] < 0);
  const known =
    firstLevel.length > 0 ? `Some that are: ${firstLevel.slice(0, NAMES_OFFERED).join(', ')}` : 'It has none';
  throw new InputError(`The category ${JSON.stringify(typed)} is not in the input. ${known}.`);
}

/** 1 for each venue at which a group may meet. */
export function meetingPlaces({ categories, venues }: City, settings: MeetupChoiceSettings): Uint8Array {
  for (const typed of settings.category) checkKnown(categories, typed);
  const { names } = categories;
  const wanted = categoriesCalled(categories, settings.category);
  const avoided = categoriesCalled(categories, settings.avoidCategory);
  const workaday = markSubtrees(categories, (category) => namesOfficeOrTransport(names[category]));
  // To ask for offices by name is to allow them. To ask for a category that merely contains some is not.
  const askedFor = markSubtrees(
    categories,
    (category) => workaday[category] === 1 && settings.category.some((typed) => isCalled(categories, category, typed)),
  );
  const suits = (category: number): boolean => {
    if (category < 0) return settings.category.length === 0;
    if (avoided[category] || (settings.category.length > 0 && !wanted[category])) return false;
    if (settings.anyPlace || askedFor[category]) return true;
    return !workaday[category] && !namesUnspecifiedTravel(names[category]);
  };
  const suitable = names.map((_, category) => suits(category));
  return venues.isPrivate.map((isPrivate, venue) =>
    Number(!isPrivate && (suitable[venues.category[venue]] ?? suits(-1))),
  );
}
