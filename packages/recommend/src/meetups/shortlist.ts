import { listAt, sequence } from '@convene/core';
import type { City } from '../city/city.ts';
import { LocalFavourites } from '../city/local-favourites.ts';
import type { Taste } from '../places/taste.ts';
import { LINK_WIDTH, Link } from '../places/venue-links.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { TopK } from '../sparse/top-k.ts';
import type { WeightedLists } from '../sparse/weighted-lists.ts';
import type { Market } from './market.ts';
import { SpotFinder } from './spot-finder.ts';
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
  private readonly finder: SpotFinder;
  /** Partners with no check-ins, which only their nearness can bring forward. */
  private readonly unvisited: SpotFinder;
  private readonly votes: SparseAccumulator;
  /** One member's, by spot. */
  private readonly walks: SparseAccumulator;

  constructor(
    private readonly city: City,
    private readonly taste: Taste,
    private readonly links: WeightedLists,
    private readonly market: Market,
  ) {
    const { spots } = market.terms;
    this.spotOf = new Int32Array(city.venueCount).fill(-1);
    for (const [spot, venue] of spots.venue.entries()) if (venue >= 0) this.spotOf[venue] = spot;
    this.visitors = spots.venue.map((venue) => city.venues.visitors[venue] ?? 0);
    this.favourites = new LocalFavourites(spots, this.visitors, sequence(market.spotCount));
    this.finder = new SpotFinder(market, sequence(market.spotCount));
    this.unvisited = new SpotFinder(
      market,
      sequence(market.spotCount).filter((spot) => spots.venue[spot] < 0),
    );
    this.walks = new SparseAccumulator(market.spotCount);
    this.votes = new SparseAccumulator(market.spotCount);
  }

  /** In rising order. If it is shorter than `shortlistLength`, no other spot could take the group. */
  of(group: number): Int32Array {
    this.gatherVotes(group);
    const promising = this.best(group);
    if (promising.length === this.market.terms.shortlistLength) return promising;
    for (const spot of this.finder.fitting(group, Number.POSITIVE_INFINITY)) this.votes.touch(spot);
    return this.best(group);
  }

  /** A rough first opinion. Roots favour a venue that several members like a little over one member's haunt. */
  private gatherVotes(group: number): void {
    const { votes, walks, links, spotOf, taste } = this;
    const { members, shortlistLength } = this.market.terms;
    votes.clear();
    for (const member of listAt(members, group)) {
      taste.readHistory(member);
      walks.clear();
      for (const { item, score } of taste.sources) {
        const source = this.city.visits.items[item];
        if (spotOf[source] >= 0) votes.add(spotOf[source], Math.sqrt(score));
        for (let at = links.start[source], end = links.start[source + 1]; at < end; at++) {
          const spot = spotOf[links.items[at]];
          if (spot >= 0) walks.add(spot, links.weights[at * LINK_WIDTH + Link.walk]);
        }
      }
      for (let row = 1; row <= walks.count; row++)
        votes.add(walks.items[row], Math.sqrt(walks.sums[row] / taste.sources.length));
    }
    const centre = this.market.centreOf(group);
    if (centre === undefined) return;
    for (const spot of this.favourites.around(centre.points, 0)) votes.touch(spot);
    for (const spot of this.unvisited.fitting(group, shortlistLength)) votes.touch(spot);
  }

  private best(group: number): Int32Array {
    const { market } = this;
    const { items, sums, count } = this.votes;
    const best = new TopK(market.terms.shortlistLength);
    for (let row = 1; row <= count; row++) {
      const spot = items[row];
      const appeal = market.terms.spots.weight[spot] * (sums[row] + VOTE_PER_VISITOR * (1 + this.visitors[spot]));
      if (best.refuses(VOTES_FOR_BEING_OPEN + appeal)) continue;
      const opening = market.bestOpening(group, spot);
      if (opening === Opening.Closed || !market.fits(group, spot, sums[row] > 0)) continue;
      const open = opening === Opening.Unseen ? 0 : VOTES_FOR_BEING_OPEN;
      best.offer(spot, open + appeal / (1 + market.journeyCost(group, spot) / HALVING_COST));
    }
    return best.takeItems().sort();
  }
}
