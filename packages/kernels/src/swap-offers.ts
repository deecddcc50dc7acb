import type { Random } from '@convene/core';
import { THRESHOLD_COUNT } from './constants.ts';
import type { Address } from './exports.ts';
import { scratchFloats, scratchInts, simd } from './scratch.ts';
import { RECORD, type Seating } from './seating.ts';

/** As `CostMatrix.nearest` gives them: a row of `count` for each user. */
export interface Nearest {
  readonly users: Int32Array;
  readonly count: number;
}

// -ln(u) at even steps of u, so that accepting by the Metropolis rule needs no logarithm.
const THRESHOLDS = Float32Array.from({ length: THRESHOLD_COUNT }, (_, at) => -Math.log((at + 0.5) / THRESHOLD_COUNT));

/** The inner loop of the annealing: each user in turn is offered the best swap into the group of one of their nearest. */
export class SwapOffers {
  /** In large groups a user's nearest are mostly mates already, so other groups must be drawn blind. */
  readonly drawsBlind: boolean;
  private readonly chances: Int32Array;
  private readonly at: Record<'nearest' | 'chances' | 'thresholds', Address>;

  constructor(
    private readonly seating: Seating,
    private readonly nearest: Nearest,
  ) {
    const thresholds = scratchFloats(THRESHOLD_COUNT);
    thresholds.set(THRESHOLDS);
    this.chances = scratchInts(seating.costs.size);
    this.drawsBlind = seating.costs.size / seating.groupCount > nearest.count;
    this.at = {
      nearest: nearest.users.byteOffset,
      chances: this.chances.byteOffset,
      thresholds: thresholds.byteOffset,
    };
  }

  /**
   * Calls `take` for each user whose swap passes the Metropolis rule, or who has a party, with the highest price that
   * would pass. The seating then tells the swap's target and partner.
   */
  sweep(temperature: number, random: Random, take: (user: number, allowance: number) => void): void {
    const { at, chances, drawsBlind } = this;
    const record = this.seating[RECORD];
    const { count } = this.nearest;
    random.fill(chances);
    for (let user = 0; ; user++) {
      user = simd.nextSwap(record, user, at.nearest, count, at.chances, at.thresholds, temperature, drawsBlind);
      if (user === chances.length) return;
      take(user, temperature * THRESHOLDS[chances[user] & (THRESHOLD_COUNT - 1)]);
    }
  }
}
