import { type Census, type Habits, type Homes, toPoints } from '@convene/core';
import type { SimilaritySettings } from '@convene/settings';
import { freeDays } from './free-days.ts';
import { withStatedHomes } from './homes.ts';
import { dayProfiles, type Profiles, tasteProfiles } from './profiles.ts';

/** What the check-ins and the roster tell of each user. Signals, rules and explanations all start from it. */
export interface Traits {
  readonly tastes: Profiles;
  readonly days: Profiles;
  /** Masks of weekdays. */
  readonly freeDays: Uint8Array;
  readonly homes: Homes;
  /** The homes, as `toPoints` gives them. */
  readonly points: Float64Array;
}

export function traitsOf(
  { checkins: { start }, categories, roster }: Census,
  habits: Habits,
  takesPart: Uint8Array,
  { idf }: SimilaritySettings,
): Traits {
  const counted = takesPart.map((taking, user) => (taking && start[user + 1] > start[user] ? 1 : 0));
  const homes = withStatedHomes(habits.homes, roster);
  return {
    tastes: tasteProfiles(habits.tastes, categories.names.length, counted, idf),
    days: dayProfiles(habits.days, roster, counted, idf),
    freeDays: freeDays(habits.days, roster),
    homes,
    points: toPoints(homes.lat, homes.lon),
  };
}
