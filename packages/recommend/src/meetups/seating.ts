import { sequence } from '@convene/core';
import { TopK } from '../sparse/top-k.ts';
import { Appeal, type Offers } from './appraiser.ts';
import { assign } from './assignment.ts';
import { type Jam, jamOf } from './jam.ts';
import type { Market } from './market.ts';
import type { AssignmentProblem } from './shortest-chains.ts';
import { SpotFinder } from './spot-finder.ts';
import { Opening } from './timetable.ts';

/** Scores are whole thousandths. */
export const SCORE_UNIT = 1000;
/** The order of a group's wishes counts for less than one such unit. */
const WISH_RANKS = 8;
const COST_OF_UNSEEN_DAY = 2 * SCORE_UNIT;
const COST_OF_ABSENCE = 10 * SCORE_UNIT;
/** How many further spots a group is first offered when its shortlist is full. It doubles with each round. */
const FIRST_WIDENING = 8;

/** One group's offers, each with its liking less the cost of the longest journey. */
export interface ScoredOffers extends Omit<Offers, 'likings'> {
  readonly scores: Int32Array;
}

function extended<List extends Int32Array | Uint8Array>(into: List, first: List, rest: ArrayLike<number>): List {
  into.set(first);
  into.set(rest, first.length);
  return into;
}

/** Seats all groups together. Sitting `spot × timeCount + time` is one spot at one time. */
export class Seating implements AssignmentProblem {
  readonly groupCount: number;
  readonly sittingCount: number;
  readonly offers: ScoredOffers[];
  readonly sittingOf: Int32Array;

  constructor(
    private readonly market: Market,
    offers: readonly Offers[],
  ) {
    this.groupCount = market.groupCount;
    this.sittingCount = market.spotCount * market.timeCount;
    this.offers = offers.map(({ spots, likings, appeals }, group) => ({
      spots,
      appeals,
      scores: spots.map((spot, at) => this.scoreOf(group, spot, likings[at])),
    }));
    let jam = jamOf(this);
    for (let count = FIRST_WIDENING; this.widen(jam, count); count *= 2) jam = jamOf(this, jam);
    this.sittingOf = assign(this, jam);
  }

  capacityOf(sitting: number): number {
    return this.market.terms.spots.tables[Math.floor(sitting / this.market.timeCount)];
  }

  eachOption(group: number, visit: (sitting: number, cost: number) => void): void {
    const { market } = this;
    const { wishes, absent } = market.terms.timetable;
    const { spots, scores } = this.offers[group];
    for (let wish = wishes.start[group]; wish < wishes.start[group + 1]; wish++) {
      const rank = Math.min(wish - wishes.start[group], WISH_RANKS - 1);
      for (let at = 0; at < spots.length; at++) {
        const opening = market.opening(group, wish, spots[at]);
        if (opening === Opening.Closed) continue;
        const penalty = COST_OF_ABSENCE * absent[wish] + (opening === Opening.Unseen ? COST_OF_UNSEEN_DAY : 0);
        visit(spots[at] * market.timeCount + wishes.items[wish], WISH_RANKS * (penalty - scores[at]) + rank);
      }
    }
  }

  private scoreOf(group: number, spot: number, liking: number): number {
    return Math.round(SCORE_UNIT * (liking - this.market.journeyCost(group, spot)));
  }

  /**
   * Offers the groups in a jam the nearest spots that lead out of it, at a liking of 0. If there are none, no booking
   * at all could seat more groups (Hall's theorem), though most pairs of a group and a spot were never weighed.
   */
  private widen({ groups, isJammed }: Jam, count: number): boolean {
    const { market } = this;
    const { wishes, openings } = market.terms.timetable;
    const exitsByTime: SpotFinder[] = [];
    const exitsAt = (time: number): SpotFinder => {
      const isExit = (sitting: number): boolean => openings[sitting] !== Opening.Closed && !isJammed[sitting];
      exitsByTime[time] ??= new SpotFinder(
        market,
        sequence(market.spotCount).filter((spot) => isExit(spot * market.timeCount + time)),
      );
      return exitsByTime[time];
    };
    const nearest = new TopK(Math.min(count, market.spotCount));
    let isWider = false;
    for (const group of groups) {
      // A short shortlist has all that there are.
      if (this.offers[group].spots.length < market.terms.shortlistLength) continue;
      const exits = new Set<number>();
      for (let wish = wishes.start[group]; wish < wishes.start[group + 1]; wish++) {
        const isOpen = (spot: number): boolean => market.opening(group, wish, spot) !== Opening.Closed;
        for (const spot of exitsAt(wishes.items[wish]).fitting(group, count, isOpen)) exits.add(spot);
      }
      for (const spot of exits) nearest.offer(spot, -this.remoteness(group, spot, count));
      const added = nearest.takeItems().sort();
      if (added.length === 0) continue;
      isWider = true;
      this.offer(group, added);
    }
    return isWider;
  }

  /** Spots at an unknown distance are dealt round, `count` to a group, or all groups would be offered the same ones. */
  private remoteness(group: number, spot: number, count: number): number {
    const { spotCount } = this.market;
    const km = this.market.journeyKm(group, spot);
    return Number.isNaN(km) ? ((spot + group * count) % spotCount) / spotCount : km;
  }

  private offer(group: number, added: Int32Array): void {
    const { spots, scores, appeals } = this.offers[group];
    const length = spots.length + added.length;
    this.offers[group] = {
      spots: extended(new Int32Array(length), spots, added),
      scores: extended(
        new Int32Array(length),
        scores,
        added.map((spot) => this.scoreOf(group, spot, 0)),
      ),
      appeals: extended(new Uint8Array(length).fill(Appeal.Available), appeals, []),
    };
  }
}
