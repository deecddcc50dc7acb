import type { Random } from '@convene/core';
import { type Nearest, NO_SWAP, type Seating, SwapOffers } from '@convene/kernels';
import type { RuleSet } from '../rules/rule-set.ts';
import { Exchanges } from './exchanges.ts';

/** A stretch of cooling. Heat is a temperature as a share of the typical price of a swap, so it suits any data. */
export interface Cooling {
  /** Each sweep offers every user one move. */
  readonly sweeps: number;
  readonly fromHeat: number;
  readonly toHeat: number;
  /** Ends by taking only moves that gain, until there are none. */
  readonly settle: boolean;
  /** The rules refuse most swaps, so the search must look further afield. */
  readonly isTight: boolean;
  /** If above 0, it is gone through so many times, each from a changed start, and the best seating stays. */
  readonly restarts: number;
}

const TYPICAL_QUANTILE = 0.25;
const MAX_SETTLING_PASSES = 20;

/** Simulated annealing over exchanges: a user tries the best swap into the group of one of their nearest. */
export class Annealer {
  private readonly exchanges: Exchanges;
  private readonly offers: SwapOffers;

  constructor(
    private readonly seating: Seating,
    private readonly nearest: Nearest,
    private readonly rules: RuleSet,
    private readonly random: Random,
  ) {
    this.exchanges = new Exchanges(seating, rules, random);
    this.offers = new SwapOffers(seating, nearest);
  }

  run({ sweeps, fromHeat, toHeat, settle }: Cooling, typical: number): void {
    const take = (user: number, allowance: number): boolean => this.exchanges.complete(user, allowance);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      this.offers.sweep(typical * fromHeat * (toHeat / fromHeat) ** (sweep / sweeps), this.random, take);
    }
    for (let pass = 0; settle && pass < MAX_SETTLING_PASSES && this.takeGains() > 0; pass++);
  }

  private priceOf(user: number, target: number): number {
    return this.seating.priceBestSwap(user, target, this.random.bits());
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
    const everyGroup = this.offers.drawsBlind || this.rules.hasPrices;
    let taken = 0;
    for (let user = 0; user < this.seating.costs.size; user++) {
      this.forTargets(user, everyGroup, (target) => {
        const isPromising = this.priceOf(user, target) < 0 || this.seating.tied[user] === 1;
        if (isPromising && this.exchanges.complete(user, 0)) taken++;
      });
    }
    return taken;
  }

  /** A low quantile of the prices of the swaps on offer, which sets the scale of the temperature. */
  typicalPrice(): number {
    const prices: number[] = [];
    for (let user = 0; user < this.seating.costs.size; user += 2) {
      this.forTargets(user, false, (target) => {
        const price = this.priceOf(user, target);
        if (price > 0 && price < NO_SWAP && this.exchanges.allows(user, this.seating.partner)) prices.push(price);
      });
    }
    return Int32Array.from(prices).sort()[Math.floor(prices.length * TYPICAL_QUANTILE)] ?? 0;
  }
}
