import type { MeetupChoiceSettings } from '@convene/settings';
import {
  categoriesCalled,
  isCalled,
  markSubtrees,
  namesOfficeOrTransport,
  namesUnspecifiedTravel,
} from '../city/category-match.ts';
import type { City } from '../city/city.ts';

/** 1 for each venue at which a group may meet. */
export function meetingPlaces({ categories, venues }: City, settings: MeetupChoiceSettings): Uint8Array {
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
