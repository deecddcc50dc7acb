import { listAt, sequence } from '@convene/core';
import type { City } from '../city/city.ts';
import { LocalFavourites, positionToward } from '../city/local-favourites.ts';

import { EVIDENCE_WIDTH, Evidence, type Taste } from '../places/taste.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { TopK } from '../sparse/top-k.ts';
import type { Market } from './market.ts';
import { Opening } from './timetable.ts';

/** Among spots with equal votes, the more visited come first. */
const VOTE_PER_VISITOR = 1e-4;
/** At this cost of the journey, a spot's votes count half. */
const HALVING_COST = 0.2;
/** More than any number of votes. */
const VOTES_FOR_BEING_OPEN = 1e4;

/** Picks the spots that are worth a closer look, for one group at a time. */
export class Shortlist {
  private readonly spotOf: Int32Array;
  private readonly visitors: Int32Array;
  private readonly favourites: LocalFavourites;
  private readonly votes: SparseAccumulator;

  constructor(
    private readonly city: City,
    private readonly taste: Taste,
    private readonly market: Market,
  ) {
    const { spots } = market.terms;
    this.spotOf = new Int32Array(city.venueCount).fill(-1);
    for (const [spot, venue] of spots.venue.entries()) if (venue >= 0) this.spotOf[venue] = spot;
    this.visitors = spots.venue.map((venue) => city.venues.visitors[venue] ?? 0);
    this.favourites = new LocalFavourites(spots, this.visitors, sequence(market.spotCount));
    this.votes = new SparseAccumulator(market.spotCount);
  }

  /** In rising order. If it is shorter than `shortlistLength`, no other spot could take the group. */
  of(group: number): Int32Array {
    this.gatherVotes(group);
    const promising = this.best(group);
    if (promising.length === this.market.terms.shortlistLength) return promising;
    for (const spot of this.market.fitting(group)) this.votes.touch(spot);
    return this.best(group);
  }

  /** A rough first opinion. Roots favour a venue that several members like a little over one member's haunt. */
  private gatherVotes(group: number): void {
    const { votes, spotOf, taste } = this;
    const { members, housed, homes } = this.market.terms;
    const vote = (venue: number, liking: number): void => {
      if (spotOf[venue] >= 0) votes.add(spotOf[venue], Math.sqrt(liking));
    };
    votes.clear();
    for (const member of listAt(members, group)) {
      taste.glance(member);
      const { items, sums, count } = taste.evidence;
      for (let row = 1; row <= count; row++) vote(items[row], sums[row * EVIDENCE_WIDTH + Evidence.walk]);
      for (const { item, score } of taste.sources) vote(this.city.visits.items[item], score);
    }
    const known = listAt(housed, group);
    if (known.length === 0) return;
    const sum = [0, 1, 2].map((axis) => known.reduce((total, member) => total + homes.points[3 * member + axis], 0));
    for (const spot of this.favourites.around(positionToward(sum).points, 0)) votes.touch(spot);
  }

  private best(group: number): Int32Array {
    const { market } = this;
    const { items, sums, count } = this.votes;
    const best = new TopK(market.terms.shortlistLength);
    for (let row = 1; row <= count; row++) {
      const spot = items[row];
      const opening = market.bestOpening(group, spot);
      if (opening === Opening.Closed || !market.fits(group, spot, sums[row] > 0)) continue;
      const appeal = market.terms.spots.weight[spot] * (sums[row] + VOTE_PER_VISITOR * (1 + this.visitors[spot]));
      const open = opening === Opening.Unseen ? 0 : VOTES_FOR_BEING_OPEN;
      best.offer(spot, open + appeal / (1 + market.journeyCost(group, spot) / HALVING_COST));
    }
    return best.takeItems().sort();
  }
}
