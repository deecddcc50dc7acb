import type { Categories } from './categories.ts';
import type { AmountLists, Lists } from './lists.ts';

/** Weekday 0 is Monday. A set of days is a mask with bit `1 << weekday`. */
export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;

/**
 * Check-ins as columns, gathered by user: those of user `u` lie at `start[u] .. start[u + 1]`.
 * Their order within a user is arbitrary, so nothing computed from them may depend on it.
 */
export interface Checkins {
  readonly start: Int32Array;
  /** A 32-bit hash of the venue's id, which is all that comparing two friends needs. 0 if there is no venue. */
  readonly venueKey: Int32Array;
  /** The deepest known node of the category tree, or -1. */
  readonly category: Int32Array;
  /** In local time, or -1. */
  readonly weekday: Int8Array;
  /** In `UNITS_PER_DEGREE`, or `NO_POSITION`. */
  readonly lat: Int32Array;
  readonly lon: Int32Array;
}

/** In degrees, or NaN. */
export interface Homes {
  readonly lat: Float64Array;
  readonly lon: Float64Array;
}

/** All that grouping needs of each user's check-ins. Nobody's habits depend on anyone else's rows. */
export interface Habits {
  /** Sorted categories of the level that counts for tastes, with the visits to each. */
  readonly tastes: AmountLists;
  /** Seven numbers for each user: their visits on each weekday. */
  readonly days: Int32Array;
  readonly homes: Homes;
  /** The sorted, distinct `venueKey`s. Only friends' are ever compared, so with no friendships there are none. */
  readonly venues: Lists;
}

export type RosterRole = 'user' | 'lat' | 'lon' | 'freeDays';

/** The `--users` table, by user number. */
export interface Roster {
  /** 1 for the users whom it lists. The others do not take part. */
  readonly listed: Uint8Array;
  /** Stated homes in degrees, or NaN. */
  readonly lat: Float64Array;
  readonly lon: Float64Array;
  /** Masks of stated free days, or 0. */
  readonly freeDays: Uint8Array;
  /** Every further column by its header, trimmed, with '' for a blank or for someone not listed. */
  readonly columns: ReadonlyMap<string, readonly string[]>;
  /** What each of the other headers is read as. */
  readonly roles?: ReadonlyMap<string, RosterRole>;
  /** The headers that `--where` looked at, and the ids on the rows that it left out. Those rows list nobody. */
  readonly filter?: { readonly headers: readonly string[]; readonly leftOut: ReadonlySet<string> };
}

/** Venues that have check-ins, numbered by sorted id. */
export interface Venues {
  readonly ids: readonly string[];
  /** Present if the input names its venues; '' where it does not. */
  readonly names?: readonly string[];
  /** In degrees, or NaN. */
  readonly lat: Float64Array;
  readonly lon: Float64Array;
  /** A node of the category tree, or -1. */
  readonly category: Int32Array;
  /** Every category that any row of the input gives each venue, as nodes of `labelTree`. They decide what is private. */
  readonly labels: Lists;
  /** All categories that were read. The network's own tree has only those that count for tastes. */
  readonly labelTree: Categories;
}

/** A row of `--venues`, as bookings need it. The venue may have no check-ins. */
export interface Listing {
  readonly name: string;
  /** In degrees, or NaN. */
  readonly lat: number;
  readonly lon: number;
  /** A node of the venues' `labelTree`, or -1. */
  readonly label: number;
  /** How many groups it takes at one time, or -1 if it is no partner. */
  readonly tables: number;
  /** A mask of the weekdays on which it takes them, or 0 if none is stated. */
  readonly days: number;
  readonly slots: string;
  /** Its cells under the `--same` columns, by their `plainText`. */
  readonly cells: Readonly<Record<string, string>>;
}

/** The `--venues` table, if it says anything about bookings. */
export interface Listings {
  readonly byId: ReadonlyMap<string, Listing>;
  /** Whether it has a column of tables, and so is the list of partners. */
  readonly arePartners: boolean;
  /** The `plainText` of the `--same` columns that it has. */
  readonly columns: readonly string[];
  /** The first cell that could not be read, with its file and line. It stops only a run that books. */
  readonly fault?: string | undefined;
}

/** What was read of one table. `read` always equals `used` plus `setAside`. */
export interface RowCounts {
  readonly read: number;
  readonly used: number;
  readonly setAside: number;
  /** Rows set aside by cause, each with its first few places, such as `checkins.csv:17`. */
  readonly causes: readonly { readonly cause: string; readonly rows: number; readonly where: readonly string[] }[];
}

export interface InputReport {
  /** By table: `checkins`, and `friends`, `venues`, `categories` and `users` where given. */
  readonly tables: { readonly checkins: RowCounts } & Readonly<Record<string, RowCounts>>;
  /** Check-ins that were used, though their position was not. */
  readonly withoutPosition: number;
  /** Sentences that the user should see, such as friends who match nobody. They hold no positions. */
  readonly notes: readonly string[];
}

/** Everything known about the users, less their check-ins. It is the same for any order of the input's rows. */
export interface Census {
  /** Everyone named in the check-ins (on bad rows too) or the roster, in sorted order. A user is an index here. */
  readonly userIds: readonly string[];
  /** Users who appear only on rows that were set aside, and are not on the roster. */
  readonly unusable: readonly number[];
  /** It tells how many each has. */
  readonly checkins: Pick<Checkins, 'start'>;
  readonly categories: Categories;
  /** Sorted, undirected friend lists: the users first, then `outsiderIds`. */
  readonly friends: Lists;
  /** People who appear only as friends, in sorted order. Person `userIds.length + i` is `outsiderIds[i]`. */
  readonly outsiderIds: readonly string[];
  readonly roster?: Roster;
  readonly report: InputReport;
}

export interface Network extends Census {
  readonly checkins: Checkins;
}

/** A network with what recommendations need besides, which costs more to read. */
export interface VenueNetwork extends Network {
  readonly venues: Venues;
  readonly listings?: Listings | undefined;
  readonly checkins: Checkins & {
    /** An index into `venues`, or -1. */
    readonly venue: Int32Array;
    /** Milliseconds since 1970, or NaN. A stamp with no zone is read as if it were UTC. */
    readonly time: Float64Array;
  };
}

/** 1 for each user who is on any roster, and has enough usable check-ins. */
export function whoTakesPart({ userIds, roster, unusable, checkins }: Census, minCheckins: number): Uint8Array {
  const takesPart = new Uint8Array(userIds.length).map((_, user) =>
    Number(roster?.listed[user] !== 0 && checkins.start[user + 1] - checkins.start[user] >= minCheckins),
  );
  for (const user of unusable) takesPart[user] = 0;
  return takesPart;
}
