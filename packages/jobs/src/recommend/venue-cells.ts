import { type Cell, categoryText, InputError, type Table, type VenueNetwork } from '@convene/core';

export const VENUE_COLUMNS: Table['columns'] = [
  { name: 'name', type: 'text' },
  { name: 'category', type: 'text' },
];

/** The cells under `VENUE_COLUMNS`. */
export function venueCells({ venues, categories }: VenueNetwork): (venue: number) => Cell[] {
  const paths = categories.names.map((_, category) => categoryText(categories, category));
  return (venue) => [venues.names?.[venue] || null, paths[venues.category[venue]] ?? null];
}

export function requireVenues({ venues }: VenueNetwork, advice = ''): void {
  if (venues.ids.length > 0) return;
  throw new InputError(`No check-in names a venue, so there is no place to recommend.${advice}`);
}

const SCORE_DIGITS = 5;

export function roundScore(score: number): number {
  return Number(score.toPrecision(SCORE_DIGITS));
}
