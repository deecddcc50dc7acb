import { chordOfKm, sequence } from '@convene/core';
import type { MeetupChoiceSettings } from '@convene/settings';
import type { City } from '../city/city.ts';
import { LocalFavourites, positionToward } from '../city/local-favourites.ts';
import { squaredGap } from '../city/positions.ts';
import { MOST_CANDIDATES, PlaceCandidates } from '../places/place-candidates.ts';
import type { PlaceSignals } from '../places/place-signals.ts';
import { EVIDENCE_WIDTH, Evidence } from '../places/taste.ts';
import { type Ranker, rankerShares } from '../ranker/ranker.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { type Scored, TopK } from '../sparse/top-k.ts';
import { GROUP_RULES } from './group-rules.ts';
import { type MeetingDay, meetingDays, weekShape } from './meeting-days.ts';
import { meetingPlaces } from './meeting-places.ts';

export interface Meetup extends MeetingDay {
  /** Best first. Empty if no suitable venue is within everyone's reach. */
  readonly venues: readonly Scored[];
}

/** How many venues are weighed beyond those asked for. */
const SPARE_OPTIONS = 60;
/** Keeps every liking above 0. */
const LEAST_UTILITY = 1e-9;
/** Among venues with equal votes, the more visited come first. */
const VOTE_PER_VISITOR = 1e-9;

/** Chooses a weekday and venues for one group at a time. */
export class MeetupPlanner {
  private readonly candidates: PlaceCandidates;
  private readonly isAllowed: Uint8Array;
  private readonly favourites: LocalFavourites;
  private readonly votes: SparseAccumulator;
  private readonly shape: number[];
  private readonly maxKm: number;

  constructor(
    private readonly city: City,
    signals: PlaceSignals,
    private readonly ranker: Ranker,
    private readonly settings: MeetupChoiceSettings,
  ) {
    this.isAllowed = meetingPlaces(city, settings);
    const allowed = sequence(city.venueCount).filter((venue) => this.isAllowed[venue]);
    this.favourites = new LocalFavourites(city.venues, city.venues.visitors, allowed);
    this.candidates = new PlaceCandidates(city, signals);
    this.votes = new SparseAccumulator(city.venueCount);
    this.shape = weekShape(city);
    this.maxKm = settings.maxKm === 'none' ? Number.POSITIVE_INFINITY : settings.maxKm;
  }

  plan(group: Iterable<number>): Meetup {
    const members = [...new Set(group)].sort((a, b) => a - b);
    const days = meetingDays(this.city, this.shape, members);
    if (members.length === 0) return { ...days[0], venues: [] };
    const housed = members.filter((member) => !Number.isNaN(this.city.homes.lat[member]));
    this.gatherVotes(members, housed);
    let options = this.options(days[0].day, housed);
    if (options.length < this.settings.top && housed.length > 0) {
      this.addAllInReach(housed[0]);
      options = this.options(days[0].day, housed);
    }
    for (const day of days) {
      if (day !== days[0]) options = this.options(day.day, housed);
      if (options.length === 0) continue;
      const utilities = members.map((member) => this.utilities(member, options));
      const ranked = GROUP_RULES[this.settings.meetupRule](utilities, this.settings.top);
      return { ...day, venues: ranked.map(({ item, score }) => ({ item: options[item], score })) };
    }
    return { ...days[0], venues: [] };
  }

  /** A rough first opinion. Roots favour a venue that several members like a little over one member's haunt. */
  private gatherVotes(members: readonly number[], housed: readonly number[]): void {
    const { votes, isAllowed } = this;
    const { taste } = this.candidates;
    const { visits, homes } = this.city;
    votes.clear();
    for (const member of members) {
      taste.glance(member);
      const { items, sums, count } = taste.evidence;
      for (let row = 1; row <= count; row++) {
        if (isAllowed[items[row]]) votes.add(items[row], Math.sqrt(sums[row * EVIDENCE_WIDTH + Evidence.walk]));
      }
      for (const { item, score } of taste.sources) {
        if (isAllowed[visits.items[item]]) votes.add(visits.items[item], Math.sqrt(score));
      }
    }
    const sum = [0, 1, 2].map((axis) => housed.reduce((total, member) => total + homes.points[3 * member + axis], 0));
    const centre = housed.length > 0 ? positionToward(sum).points : Float64Array.of(Number.NaN);
    for (const venue of this.favourites.around(centre, 0)) votes.touch(venue);
  }

  private addAllInReach(member: number): void {
    for (const venue of this.favourites.index.within(this.city.homes, member, this.maxKm)) this.votes.touch(venue);
  }

  /** The most promising venues that are in use on the day, and within everyone's reach. */
  private options(day: number, housed: readonly number[]): Int32Array {
    const { venues, homes } = this.city;
    const { items, sums, count } = this.votes;
    const best = new TopK(Math.min(MOST_CANDIDATES, this.settings.top + SPARE_OPTIONS));
    const limit = chordOfKm(this.maxKm) ** 2;
    const travellers = Number.isFinite(this.maxKm) ? housed : [];
    for (let row = 1; row <= count; row++) {
      const venue = items[row];
      if (venues.days[venue] !== 0 && !(venues.days[venue] & (1 << day))) continue;
      if (travellers.every((member) => squaredGap(homes.points, member, venues.points, venue) <= limit)) {
        best.offer(venue, sums[row] + VOTE_PER_VISITOR * venues.visitors[venue]);
      }
    }
    return best.takeItems().sort();
  }

  /** The chance of the member's next check-in being at each option: by habit if it is known, by the blend if new. */
  private utilities(member: number, options: Int32Array): number[] {
    const { history } = this.city;
    const { taste } = this.candidates;
    taste.focus(member);
    const fresh = options.filter((venue) => !taste.visited.has(venue));
    const shares = rankerShares(this.ranker, this.candidates.describe(member, fresh), fresh.length);
    const checkins = history.end[member] - history.start[member];
    const exploring = (taste.visited.count + 1) / (checkins + 2);
    let next = 0;
    return Array.from(options, (venue) => {
      const habit = taste.visited.get(venue);
      return LEAST_UTILITY + (habit > 0 ? ((1 - exploring) * habit) / checkins : exploring * shares[next++]);
    });
  }
}
