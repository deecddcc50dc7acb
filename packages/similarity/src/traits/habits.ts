import {
  type Categories,
  type Checkins,
  categoriesAtLevel,
  type Habits,
  type Lists,
  type Network,
  sortDistinct,
} from '@convene/core';
import type { SimilaritySettings } from '@convene/settings';
import { visitsByDay } from './free-days.ts';
import { estimateHomes } from './homes.ts';
import { visitsByCategory } from './profiles.ts';

export interface HabitSettings extends Pick<SimilaritySettings, 'categoryLevel' | 'homeCell'> {
  readonly hasFriends: boolean;
}

function venueSets({ start: rows, venueKey }: Checkins): Lists {
  const start = new Int32Array(rows.length);
  const items = new Int32Array(venueKey.length);
  let length = 0;
  for (let user = 0; user + 1 < rows.length; user++) {
    for (let row = rows[user]; row < rows[user + 1]; row++) if (venueKey[row] !== 0) items[length++] = venueKey[row];
    start[user + 1] = length;
  }
  return sortDistinct({ start, items });
}

/** Sums up all the check-ins of some users. */
export function habitsOf(checkins: Checkins, categories: Pick<Categories, 'parent'>, settings: HabitSettings): Habits {
  return {
    tastes: visitsByCategory(checkins, categoriesAtLevel(categories, settings.categoryLevel)),
    days: visitsByDay(checkins),
    homes: estimateHomes(checkins, settings.homeCell),
    venues: settings.hasFriends
      ? venueSets(checkins)
      : { start: new Int32Array(checkins.start.length), items: new Int32Array(0) },
  };
}

export function habitsIn({ checkins, categories, friends }: Network, settings: SimilaritySettings): Habits {
  return habitsOf(checkins, categories, { ...settings, hasFriends: friends.items.length > 0 });
}
