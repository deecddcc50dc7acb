import { type Network, toPoints } from '@convene/core';
import type { SimilaritySettings } from '@convene/settings';
import { freeDays } from './free-days.ts';
import { estimateHomes, type Homes } from './homes.ts';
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

export function traitsOf(network: Network, takesPart: Uint8Array, settings: SimilaritySettings): Traits {
  const { start } = network.checkins;
  const counted = takesPart.map((taking, user) => (taking && start[user + 1] > start[user] ? 1 : 0));
  const homes = estimateHomes(network, settings.homeCell);
  return {
    tastes: tasteProfiles(network, settings.categoryLevel, counted, settings.idf),
    days: dayProfiles(network, counted, settings.idf),
    freeDays: freeDays(network),
    homes,
    points: toPoints(homes.lat, homes.lon),
  };
}
