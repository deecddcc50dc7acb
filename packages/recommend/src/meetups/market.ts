import { chordOfKm, kmOfChord, type Lists, listAt, listCount, listLength } from '@convene/core';
import { positionToward } from '../city/local-favourites.ts';
import { type Positions, squaredGap } from '../city/positions.ts';
import type { Agreement } from './agreements.ts';
import { Opening, type Timetable } from './timetable.ts';

/** All that decides which group may sit where and when. It is plain data, so threads can share it. */
export interface MarketTerms {
  /** Each group's members, in rising order, and those of them whose home is known. */
  readonly members: Lists;
  readonly housed: Lists;
  readonly homes: Positions;
  /** The columns of `Spot`, and what each one's liking is multiplied by. */
  readonly spots: Positions &
    Readonly<Record<'venue' | 'category' | 'tables', Int32Array>> & {
      readonly isSensitive: Uint8Array;
      readonly weight: Float32Array;
    };
  readonly timetable: Timetable;
  readonly agreements: readonly Agreement[];
  readonly maxKm: number;
  /** How many spots are weighed for a group. It does not follow `--top`, or the booking would. */
  readonly shortlistLength: number;
}

/** What a kilometre of the longest journey takes from a liking of at most 1. */
const COST_PER_KM = 0.02;
/** The charge for a journey of unknown length, so that it is not taken for the shortest. */
const UNKNOWN_KM = 10;

/** Answers whether a group may go to a spot, and when. */
export class Market {
  readonly groupCount: number;
  readonly spotCount: number;
  readonly timeCount: number;
  private readonly squaredReach: number;

  constructor(readonly terms: MarketTerms) {
    this.groupCount = listCount(terms.members);
    this.spotCount = terms.spots.venue.length;
    this.timeCount = terms.timetable.names.length;
    this.squaredReach = Number.isFinite(terms.maxKm) ? chordOfKm(terms.maxKm) ** 2 : terms.maxKm;
  }

  /** The longest of the members' journeys, or NaN if none is known. */
  journeyKm(group: number, spot: number): number {
    return kmOfChord(Math.sqrt(this.squaredJourney(group, spot)));
  }

  /** By whole kilometres, since a score that followed the journey exactly would give a home away. */
  journeyCost(group: number, spot: number): number {
    // The straight line is within 1% of the journey up to 3,000 km.
    const km = Math.sqrt(this.squaredJourney(group, spot));
    return COST_PER_KM * (Number.isNaN(km) ? UNKNOWN_KM : Math.ceil(km));
  }

  /** The middle of the known homes, if there are any. */
  centreOf(group: number): Positions | undefined {
    const { housed, homes } = this.terms;
    const known = listAt(housed, group);
    const total = (axis: number): number => known.reduce((sum, member) => sum + homes.points[3 * member + axis], 0);
    return known.length > 0 ? positionToward([0, 1, 2].map(total)) : undefined;
  }

  /** Whether a home or a column of `--same` says where the group is. */
  isLocated(group: number): boolean {
    return listLength(this.terms.housed, group) > 0 || this.hasTags(group);
  }

  /** Whether the spot is within reach and agrees with the group. One that members' check-ins lead to `isFamiliar`. */
  fits(group: number, spot: number, isFamiliar = false): boolean {
    for (const { ofGroup, ofSpot } of this.terms.agreements) {
      const wanted = listAt(ofGroup, group);
      if (wanted.length > 0 && !listAt(ofSpot, spot).some((tag) => wanted.includes(tag))) return false;
    }
    const squared = this.squaredJourney(group, spot, this.squaredReach);
    if (!Number.isNaN(squared)) return squared <= this.squaredReach;
    if (this.hasTags(group)) return true;
    return listLength(this.terms.housed, group) > 0 ? !Number.isFinite(this.squaredReach) : isFamiliar;
  }

  /** How the spot stands for one of the group's wishes, given by its position in `wishes.items`. */
  opening(group: number, wish: number, spot: number): Opening {
    const { openings, wishes, weekdays, isUndated } = this.terms.timetable;
    const time = wishes.items[wish];
    const opening = openings[spot * this.timeCount + time];
    return isUndated[group] && weekdays[time] >= 0 && opening !== Opening.Stated ? Opening.Closed : opening;
  }

  /** The best that the spot offers at any time that suits the group. */
  bestOpening(group: number, spot: number): Opening {
    const { start } = this.terms.timetable.wishes;
    let best = Opening.Closed;
    for (let wish = start[group]; wish < start[group + 1] && best < Opening.Likely; wish++) {
      best = Math.max(best, this.opening(group, wish, spot));
    }
    return best;
  }

  private hasTags(group: number): boolean {
    return this.terms.agreements.some(({ ofGroup }) => listLength(ofGroup, group) > 0);
  }

  /** It stops at the first journey beyond `limit`. */
  private squaredJourney(group: number, spot: number, limit = Number.POSITIVE_INFINITY): number {
    const { housed, homes, spots } = this.terms;
    let longest = listLength(housed, group) > 0 ? 0 : Number.NaN;
    for (let at = housed.start[group]; at < housed.start[group + 1] && longest <= limit; at++) {
      longest = Math.max(longest, squaredGap(homes.points, housed.items[at], spots.points, spot));
    }
    return longest;
  }
}
