import type { Random } from '@convene/core';
import { scratchFloats, scratchInts, simd } from '@convene/kernels';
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

/** In scratch memory, a row of `count` for each user: those whose groups are worth trying. */
export interface Nearest {
  readonly users: Int32Array;
  readonly count: number;
}

// -ln(u) at even steps of u, so that accepting by the Metropolis rule needs no logarithm.
const LUCK_STEPS = 4096;
const LUCK = Float32Array.from({ length: LUCK_STEPS }, (_, at) => -Math.log((at + 0.5) / LUCK_STEPS));
const TYPICAL_QUANTILE = 0.25;

const MAX_SETTLING_PASSES = 20;
const NO_SWAP = 2 ** 31 - 1;

/** Simulated annealing over exchanges: a user tries the best swap into the group of one of their nearest. */
export class Annealer {
  private readonly exchanges: Exchanges;
  /** In large groups a user's nearest are mostly mates already, so other groups must be drawn blind. */
  private readonly drawsBlind: boolean;
  private readonly luck = scratchFloats(LUCK_STEPS);
  private readonly chances: Int32Array;

  constructor(
    private readonly seating: Seating,
    private readonly nearest: Nearest,
    private readonly rules: RuleSet,
    private readonly random: Random,
  ) {
    this.exchanges = new Exchanges(seating, rules, random);
    this.luck.set(LUCK);
    this.chances = scratchInts(seating.costs.size);
    this.drawsBlind = seating.costs.size / seating.groupCount > nearest.count;
  }

  run({ sweeps, fromHeat, toHeat, settle }: Cooling, typical: number): void {
    for (let sweep = 0; sweep < sweeps; sweep++) {
      this.sweep(typical * fromHeat * (toHeat / fromHeat) ** (sweep / sweeps));
    }
    for (let pass = 0; settle && pass < MAX_SETTLING_PASSES && this.takeGains() > 0; pass++);
  }

  private sweep(temperature: number): void {
    const { exchanges, random, drawsBlind, chances, luck } = this;
    const { address } = this.seating;
    const { count } = this.nearest;
    const nearestAt = this.nearest.users.byteOffset;
    const chancesAt = chances.byteOffset;
    const luckAt = luck.byteOffset;
    random.fill(chances);
    for (let user = 0; ; user++) {
      user = simd.nextSwap(address, user, nearestAt, count, chancesAt, luckAt, temperature, drawsBlind);
      if (user === chances.length) return;
      exchanges.complete(user, temperature * luck[chances[user] & (LUCK_STEPS - 1)]);
    }
  }

  private priceOf(user: number, target: number): number {
    return simd.priceSwap(this.seating.address, user, target, this.random.bits());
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
        if (price > 0 && price < NO_SWAP) prices.push(price);
      });
    }
    return Int32Array.from(prices).sort()[Math.floor(prices.length * TYPICAL_QUANTILE)] ?? 0;
  }
}
