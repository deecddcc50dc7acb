import type { Grouping, Table, VenueNetwork } from '@convene/core';
import type { Scores } from '@convene/evaluate';
import type { Booking, Recommender } from '@convene/recommend';
import type { ExploreSettings } from '@convene/settings';
import type { SignalSpace, Traits } from '@convene/similarity';
import type { AreaGrid } from './area-grid.ts';
import type { Atlas } from './atlas.ts';
import type { Habits } from './habits.ts';

/** Everything that the views answer from. */
export interface Scene {
  readonly settings: ExploreSettings;
  readonly network: VenueNetwork;
  readonly grouping: Grouping;
  /** By user: an index into `grouping.groups`, or -1. */
  readonly groupOf: Int32Array;
  /** The people who are in a group or unplaced. Nobody else is shown. */
  readonly userById: ReadonlyMap<string, number>;
  /** Indexes into `grouping.groups`. */
  readonly groupByName: ReadonlyMap<string, number>;
  /** Every home here lies at the centre of its area. Exact distances between homes would give the homes away. */
  readonly space: SignalSpace;
  /** With the same homes as `space`. */
  readonly traits: Traits;
  /** Measured in `space`. */
  readonly scores: Scores;
  /** Means over everyone. They are the exact ones of `convene evaluate groups` where there is a crowd to hide in. */
  readonly cityScores: Record<'ours' | 'random', Pick<Scores, 'meanDistance' | 'bySignal'>>;
  /** Why the user is in their group, or in none. */
  readonly explain: (user: number) => string[];
  /** The rules that a group breaks, by its index. */
  readonly brokenBy: (group: number) => string[];
  /** The output of `convene group` for these groups. */
  readonly tableOf: (grouping: Grouping) => Table;
  readonly recommender: Recommender;
  /** One for each group, as `convene meetups` gives them. */
  readonly bookings: readonly Booking[];
  readonly grid: AreaGrid;
  readonly atlas: Atlas;
  readonly habits: Habits;
  readonly notes: readonly string[];
}
