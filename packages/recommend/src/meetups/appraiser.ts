import { listAt } from '@convene/core';
import type { MeetupSettings } from '@convene/settings';
import type { City } from '../city/city.ts';
import type { Model } from '../model.ts';
import type { PlaceCandidates } from '../places/place-candidates.ts';
import { Evidence } from '../places/taste.ts';
import { type Ranker, rankerShares } from '../ranker/ranker.ts';
import { ANONYMITY_THRESHOLD } from '../suggestion.ts';
import { GROUP_RULES } from './group-rules.ts';
import type { Market } from './market.ts';
import { Shortlist } from './shortlist.ts';

/** Why a spot is offered to a group. The first that holds is given. */
export enum Appeal {
  MembersGo,
  LikedKind,
  SimilarPeopleGo,
  Available,
}
const APPEALS_COUNTED = 3;

/** The spots that one group could go to. */
export interface Offers {
  readonly spots: Int32Array;
  /** The group's liking, where that for its favourite is 1. */
  readonly likings: Float32Array;
  readonly appeals: Uint8Array;
}

/** Keeps every liking above 0. */
const LEAST_LIKING = 1e-9;

/** Finds how much one group at a time would like the spots on its shortlist. */
export class Appraiser {
  private readonly candidates: PlaceCandidates;
  private readonly shortlist: Shortlist;
  private readonly ranker: Ranker;
  private readonly city: City;

  constructor(
    model: Model,
    private readonly market: Market,
    private readonly rule: MeetupSettings['meetupRule'],
  ) {
    this.city = model.city;
    this.ranker = model.component('placeRanker').ranker;
    this.candidates = model.placeScorer().candidates;
    this.shortlist = new Shortlist(model.city, this.candidates.taste, model.component('placeSignals').links, market);
  }

  appraise(group: number): Offers {
    const members = listAt(this.market.terms.members, group);
    const spots = this.shortlist.of(group);
    const venues = spots.map((spot) => this.market.terms.spots.venue[spot]);
    const described = venues.filter((venue) => venue >= 0);
    const bySpot = new Float64Array(spots.length * members.length);
    const counts = new Int32Array(spots.length * APPEALS_COUNTED);
    for (let seat = 0; seat < members.length && spots.length > 0; seat++) {
      this.candidates.focus(members[seat], described);
      for (const [at, liking] of this.likings(members[seat], spots, venues).entries())
        bySpot[at * members.length + seat] = liking;
      this.countAppeals(spots, counts);
    }
    const { weight } = this.market.terms.spots;
    const likings = Array.from(
      spots,
      (spot, at) =>
        weight[spot] * GROUP_RULES[this.rule](bySpot.subarray(at * members.length, (at + 1) * members.length)),
    );
    const highest = Math.max(...likings);
    const appeals = Uint8Array.from(spots, (_, at) => {
      // Every member reads the reason, and must not learn from it that all of the others have been somewhere.
      const tellsOfNobody = (appeal: Appeal): boolean => {
        const count = counts[at * APPEALS_COUNTED + appeal];
        const hidesWho = count < members.length && members.length - 1 > ANONYMITY_THRESHOLD;
        return count >= ANONYMITY_THRESHOLD && (hidesWho || appeal === Appeal.SimilarPeopleGo);
      };
      return [Appeal.MembersGo, Appeal.LikedKind, Appeal.SimilarPeopleGo].find(tellsOfNobody) ?? Appeal.Available;
    });
    return { spots, likings: Float32Array.from(likings, (liking) => liking / highest), appeals };
  }

  /**
   * The chance of the member's next check-in being at each spot: by habit if they know it, and by the blend if not.
   * A partner with no check-ins gets an even share, weighted by the member's taste for its kind.
   */
  private likings(member: number, spots: Int32Array, venues: Int32Array): number[] {
    const { history } = this.city;
    const { taste } = this.candidates;
    const { category } = this.market.terms.spots;
    const fresh = venues.filter((venue) => venue >= 0 && !taste.visited.has(venue));
    const shares = rankerShares(this.ranker, this.candidates.describe(member, fresh));
    const newCount = fresh.length + venues.filter((venue) => venue < 0).length;
    const checkins = history.end[member] - history.start[member];
    const exploring = (taste.visited.count + 1) / (checkins + 2);
    let next = 0;
    return Array.from(venues, (venue, at) => {
      const kind = category[spots[at]];
      if (venue < 0) return (exploring * (kind < 0 ? 1 : taste.liftOf(kind))) / newCount;
      const habit = taste.visited.get(venue);
      if (habit > 0) return ((1 - exploring) * habit) / checkins;
      return LEAST_LIKING + (exploring * shares[next++] * fresh.length) / newCount;
    });
  }

  /** Adds the member in focus to the count of those for whom each appeal holds. A sensitive kind of place gets none. */
  private countAppeals(spots: Int32Array, counts: Int32Array): void {
    const { visited, evidence, categories } = this.candidates.taste;
    const { venue: venueOf, category, isSensitive } = this.market.terms.spots;
    for (let at = 0; at < spots.length; at++) {
      const [venue, kind, row] = [venueOf[spots[at]], category[spots[at]], at * APPEALS_COUNTED];
      if (isSensitive[spots[at]]) continue;
      if (kind >= 0 && categories.has(kind)) counts[row + Appeal.LikedKind]++;
      if (venue < 0) continue;
      if (visited.has(venue)) counts[row + Appeal.MembersGo]++;
      if (evidence.sums[evidence.find(venue) + Evidence.walk] > 0) counts[row + Appeal.SimilarPeopleGo]++;
    }
  }
}
