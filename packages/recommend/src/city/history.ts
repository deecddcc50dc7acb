import { deriveSeed, listCount, type VenueNetwork } from '@convene/core';

/** The check-ins that name a venue, oldest first: those of user `u` lie at `start[u] .. end[u]`. */
export interface History {
  readonly start: Int32Array;
  /** `start[u + 1]`, unless the user's latest check-ins are hidden. */
  readonly end: Int32Array;
  readonly venue: Int32Array;
  /** Days since 1970, or 0 if unknown. */
  readonly day: Float64Array;
}

const MS_PER_DAY = 86_400_000;

export function historyOf({ checkins, venues }: VenueNetwork): History {
  const userCount = checkins.start.length - 1;
  const start = new Int32Array(userCount + 1);
  const venue = new Int32Array(checkins.venue.length);
  const day = new Float64Array(venue.length);
  // Check-ins at one time follow a scrambled order, so that nothing can be learned from how venues are numbered.
  const tieOrder = Int32Array.from(venues.ids, (_, index) => deriveSeed(index) >> 2);
  const byTime = (a: number, b: number): number =>
    (checkins.time[a] || 0) - (checkins.time[b] || 0) ||
    tieOrder[checkins.venue[a]] - tieOrder[checkins.venue[b]] ||
    checkins.venue[a] - checkins.venue[b];
  let length = 0;
  for (let user = 0; user < userCount; user++) {
    const rows: number[] = [];
    for (let row = checkins.start[user]; row < checkins.start[user + 1]; row++) {
      if (checkins.venue[row] >= 0) rows.push(row);
    }
    for (const row of rows.sort(byTime)) {
      venue[length] = checkins.venue[row];
      day[length++] = (checkins.time[row] || 0) / MS_PER_DAY;
    }
    start[user + 1] = length;
  }
  return { start, end: start.slice(1), venue: venue.subarray(0, length), day: day.subarray(0, length) };
}

/** How many of a user's check-ins make up the earliest `share`, rounded up. */
export function earliestCount(count: number, share: number): number {
  const ROUNDING_ERROR = 1e-9;
  return Math.ceil(count * share - ROUNDING_ERROR);
}

/** Each user's distinct venues, in the order in which the user found them. */
export interface Visits {
  readonly start: Int32Array;
  readonly items: Int32Array;
  readonly checkins: Int32Array;
  /** Where in the history the first and the latest check-in at the venue stand. */
  readonly first: Int32Array;
  readonly latest: Int32Array;
}

export function visitsOf(history: History, venueCount: number): Visits {
  const start = new Int32Array(history.start.length);
  const [items, checkins, first, latest] = Array.from({ length: 4 }, () => new Int32Array(history.venue.length));
  const visitAt = new Int32Array(venueCount).fill(-1);
  let length = 0;
  for (let user = 0; user < listCount({ start, items }); user++) {
    for (let row = history.start[user]; row < history.end[user]; row++) {
      const venue = history.venue[row];
      if (visitAt[venue] < start[user]) {
        visitAt[venue] = length;
        items[length] = venue;
        first[length++] = row;
      }
      checkins[visitAt[venue]]++;
      latest[visitAt[venue]] = row;
    }
    start[user + 1] = length;
  }
  const used = (column: Int32Array): Int32Array => column.subarray(0, length);
  return { start, items: used(items), checkins: used(checkins), first: used(first), latest: used(latest) };
}

/** For each venue, how many different users have been there, and how many check-ins they made. */
export interface Footfall {
  readonly visitors: Int32Array;
  readonly checkins: Int32Array;
}

export function footfallOf(visits: Visits, venueCount: number): Footfall {
  const visitors = new Int32Array(venueCount);
  const checkins = new Int32Array(venueCount);
  for (let at = 0; at < visits.items.length; at++) {
    visitors[visits.items[at]]++;
    checkins[visits.items[at]] += visits.checkins[at];
  }
  return { visitors, checkins };
}
