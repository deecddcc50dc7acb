import type { VenueNetwork } from '@convene/core';
import { Reason } from './suggestion.ts';

const FIXED_TEXTS = {
  [Reason.Popular]: 'Among the most visited',
  [Reason.PopularNearby]: 'Among the most visited in your area',
  [Reason.PopularWithFriends]: 'Popular with your friends',
  [Reason.NearOwnPlaces]: 'Near places that you go to',
  [Reason.SimilarPeopleGo]: 'Visited by people you have something in common with',
  [Reason.WiderCircle]: 'Knows a friend of your friends',
  [Reason.SimilarHabits]: 'Has habits like yours',
  [Reason.Active]: 'An active member',
};

/** Speaks to the user who gets the suggestion. It names no other person, and no venue but their own public ones. */
export function reasonText({ venues, categories }: VenueNetwork, reason: Reason, detail: number): string {
  switch (reason) {
    case Reason.GoesWith: {
      const kind = categories.names[venues.category[detail]];
      const unnamed = `a place that you have been to${kind ? ` (${kind})` : ''}`;
      return `Visitors of ${venues.names?.[detail] || unnamed} also go here`;
    }
    case Reason.LikedCategory:
      return `A kind of place that you go to: ${categories.names[detail]}`;
    case Reason.CommonFriends:
      return detail === 1 ? '1 friend in common' : `${detail} friends in common`;
    default:
      return FIXED_TEXTS[reason];
  }
}
