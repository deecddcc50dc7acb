import type { Random } from '@convene/core';
import type { RuleSet } from '../rules/rule-set.ts';
import { Exchanges } from './exchanges.ts';
import type { Seating } from './seating.ts';

/** A stretch of cooling. Heat is a temperature as a share of the typical price of a swap, so it suits any data. */
export interface Cooling {
  /** Each sweep offers every user one move. */
  readonly sweeps: number;
  readonly fromHeat: number;
  readonly toHeat: number;
  /** Ends by taking only moves that gain, until there are none. */
  readonly settle: boolean;
}

/** A row of `count` for each user: those whose groups are worth trying. */
export interface Nearest {
  readonly users: Int32Array;
  readonly count: number;
}

// -ln(u) at even steps of u, so that accepting by the Metropolis rule needs no logarithm.
const LUCK_BITS = 12;
const LUCK = Float64Array.from({ length: 1 << LUCK_BITS }, (_, at) => -Math.log((at + 0.5) / (1 << LUCK_BITS)));
const TYPICAL_QUANTILE = 0.25;
const MAX_SETTLING_PASSES = 20;
// Below any real gain, and above the rounding error of a price.
const LEAST_GAIN = 1e-6;

/** Simulated annealing over exchanges: a user tries the best swap into the group of one of their nearest. */
export class Annealer {
  private readonly exchanges: Exchanges;
  /** In large groups a user's nearest are mostly mates already, so other groups must be drawn blind. */
  private readonly drawsBlind: boolean;

  constructor(
    private readonly seating: Seating,
    private readonly nearest: Nearest,
    private readonly rules: RuleSet,
    private readonly random: Random,
  ) {
    this.exchanges = new Exchanges(seating, rules, random);
    this.drawsBlind = seating.costs.size / seating.groupCount > nearest.count;
  }

  run({ sweeps, fromHeat, toHeat, settle }: Cooling, typical: number): void {
    for (let sweep = 0; sweep < sweeps; sweep++) {
      this.sweep(typical * fromHeat * (toHeat / fromHeat) ** (sweep / sweeps));
    }
    for (let pass = 0; settle && pass < MAX_SETTLING_PASSES && this.takeGains() > 0; pass++);
  }

  private sweep(temperature: number): void {
    const { groupOf, groupCount } = this.seating;
    const { users, count } = this.nearest;
    const { exchanges, random, drawsBlind } = this;
    for (let user = 0; user < groupOf.length; user++) {
      const bits = random.bits();
      let target = groupOf[users[user * count + (((bits >>> 16) * count) >>> 16)]];
      if (target === groupOf[user] && drawsBlind) target = random.below(groupCount);
      if (target !== groupOf[user]) exchanges.attempt(user, target, temperature * LUCK[bits & (LUCK.length - 1)]);
    }
  }

  /** Calls `visit` with the groups of the user's nearest, or with every group. */
  private forTargets(user: number, everyGroup: boolean, visit: (target: number) => void): void {
    const { groupOf, groupCount } = this.seating;
    const { users, count } = this.nearest;
    for (let at = 0; at < (everyGroup ? groupCount : count); at++) {
      const target = everyGroup ? at : groupOf[users[user * count + at]];
      if (target !== groupOf[user]) visit(target);
    }
  }

  private takeGains(): number {
    // What a soft rule asks for may lie in any group, however unlike the user.
    const everyGroup = this.drawsBlind || this.rules.hasPrices;
    let taken = 0;
    for (let user = 0; user < this.seating.costs.size; user++) {
      this.forTargets(user, everyGroup, (target) => {
        if (this.exchanges.attempt(user, target, -LEAST_GAIN)) taken++;
      });
    }
    return taken;
  }

  /** A low quantile of the prices of the swaps on offer, which sets the scale of the temperature. */
  typicalPrice(): number {
    const prices: number[] = [];
    for (let user = 0; user < this.seating.costs.size; user += 2) {
      this.forTargets(user, this.drawsBlind, (target) => {
        this.exchanges.bestPartner(user, target);
        const [price] = this.exchanges.price;
        if (price > 0 && price < Number.POSITIVE_INFINITY) prices.push(price);
      });
    }
    return Float64Array.from(prices).sort()[Math.floor(prices.length * TYPICAL_QUANTILE)] ?? 0;
  }
}
