// What the server sends to the page. The page imports this file, so it imports nothing itself.

export const METHODS = ['blend', 'rc', 'dcc'] as const;
export type Method = (typeof METHODS)[number];

export const CLUSTERINGS = ['rc', 'dcc'] as const;
export type Clustering = (typeof CLUSTERINGS)[number];

export const GROUP_ORDERS = ['name', 'closest', 'worst'] as const;
export type GroupOrder = (typeof GROUP_ORDERS)[number];

export interface Position {
  readonly lat: number;
  readonly lon: number;
}

/** A square of the fixed grid, which is all that is told of a home or a private venue. */
export interface Area {
  readonly south: number;
  readonly west: number;
  readonly north: number;
  readonly east: number;
}

/** A public venue. */
export interface Place {
  readonly id: string;
  readonly name: string | null;
  readonly category: string | null;
  readonly position: Position | null;
}

export interface Page<Row> {
  /** Counted from 1. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  readonly rows: readonly Row[];
}

export interface GroupRow {
  readonly name: string;
  readonly size: number;
  /** Null for a group of one. */
  readonly distance: number | null;
  readonly tastes: readonly string[];
  readonly days: readonly string[];
}

export interface UnplacedRow {
  readonly id: string;
  readonly reason: string;
}

/** The mean distance by one signal alone. Signals that the input lacks are left out. */
export interface SignalRow {
  readonly signal: string;
  readonly weight: number;
  readonly distance: number;
  readonly random: number;
}

export interface Overview {
  readonly users: number;
  readonly groups: number;
  readonly checkins: number;
  readonly venues: number;
  /** Null if nobody has a group mate. */
  readonly distance: { readonly mean: number; readonly random: number } | null;
  readonly signals: readonly SignalRow[];
  readonly sizes: readonly { readonly size: number; readonly groups: number }[];
  /** How many groups have a mean distance from `from` up to `to`. */
  readonly spread: readonly { from: number; to: number; groups: number; random: number }[];
  readonly worst: readonly GroupRow[];
  readonly unplaced: number;
  /** The commonest first. */
  readonly reasons: readonly { readonly reason: string; readonly users: number }[];
  readonly notes: readonly string[];
}

export interface Taste {
  readonly name: string;
  /** The mean share of the people's check-ins, and the same share among everyone. */
  readonly share: number;
  readonly cityShare: number;
  /** How many of the people have such a check-in. */
  readonly people: number;
}

export interface Week {
  /** Check-ins by weekday, from Monday. */
  readonly checkins: readonly number[];
  readonly free: readonly boolean[];
}

export interface Member {
  readonly id: string;
  readonly checkins: number;
  readonly taste: string | null;
  readonly week: Week;
  readonly home: Area | null;
}

export interface Pair {
  readonly similarity: number;
  readonly bySignal: Readonly<Record<string, number>>;
  readonly friends: boolean;
}

export interface GroupAnswer extends GroupRow {
  readonly previous: string | null;
  readonly next: string | null;
  /** At most `MOST_MEMBERS`. */
  readonly members: readonly Member[];
  /** For the first members: `pairs[a][b]`, where `b` is less than `a`. */
  readonly pairs: readonly (readonly Pair[])[];
  readonly signals: readonly string[];
  /** The rules that it breaks, as they were given. */
  readonly breaks: readonly string[];
  readonly friendPairs: number;
  /** Between the centres of areas, rounded. */
  readonly widestKm: number | null;
  readonly shares: readonly Taste[];
  readonly meetup: {
    /** The name of the weekday or the slot, and its weekday. Null where none is known. */
    readonly time: string | null;
    readonly day: number | null;
    readonly free: number;
    /** The booking, and then alternatives. */
    readonly places: readonly Place[];
    /** Why there is no booking. */
    readonly hindrance: string | null;
  };
}

export interface PersonAnswer extends Member {
  readonly group: string | null;
  readonly mates: readonly string[];
  /** Why they are in this group, or in none. */
  readonly why: readonly string[];
  readonly friends: number;
  readonly shares: readonly Taste[];
  /** The most visited first. `latest` is a date. */
  readonly visits: readonly { readonly place: Place; readonly checkins: number; readonly latest: string | null }[];
  readonly publicVenues: number;
  readonly privateCheckins: number;
  readonly privateAreas: readonly { readonly area: Area; readonly checkins: number }[];
}

/** Lists are in rank order. They carry no scores, which depend smoothly on exact homes. */
export interface Suggestions {
  readonly places: readonly { readonly place: Place; readonly reason: string }[];
  readonly people: readonly { readonly id: string; readonly reason: string }[];
  /** The person's friends who know any of `people`. */
  readonly friends: readonly string[];
  /** Among the person, `people` and `friends`. */
  readonly friendships: readonly (readonly [string, string])[];
}

/** What every map needs: the public venues that have a position, as columns. */
export interface Backdrop {
  readonly lat: readonly number[];
  readonly lon: readonly number[];
  /** The positions that a map of the whole city starts by showing. */
  readonly heart: readonly Position[];
  readonly privateVenues: number;

  readonly tiles: { readonly url: string; readonly credit: string };
}

export interface ClusterMap {
  /** For each venue of the backdrop, the one that heads its cluster. */
  readonly head: readonly number[];
  /** These count public venues only. */
  readonly clusters: number;
  readonly alone: number;
  readonly largest: number;
  readonly converged: boolean;
}

export interface Cluster {
  readonly size: number;
  /** The head first, then the most visited. */
  readonly places: readonly Place[];
}

export interface VenueAnswer {
  readonly place: Place;

  /** Its number in the backdrop, or -1. */
  readonly dot: number;
  readonly clusters: Readonly<Record<Clustering, Cluster>>;
}

export interface Match {
  readonly kind: 'person' | 'group' | 'venue';
  readonly id: string;
  readonly label: string;
  readonly detail: string;
}

/** The answer at each address under /api. */
export interface Answers {
  overview: Overview;
  groups: Page<GroupRow>;
  unplaced: Page<UnplacedRow>;
  group: GroupAnswer;
  person: PersonAnswer;
  suggestions: Suggestions;
  backdrop: Backdrop;
  clusters: Readonly<Record<Clustering, ClusterMap>>;
  venue: VenueAnswer;
  search: readonly Match[];
}
