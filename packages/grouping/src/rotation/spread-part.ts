import { type MemberLists, Random, sequence } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';
import { without } from '../draft.ts';
import { earlierMeetings } from '../rules/no-repeats.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { addPrices, type Part, withCosts } from '../steps/part.ts';
import { cast } from './casting.ts';
import { designedRounds } from './design.ts';
import { Timetable, type Trade } from './timetable.ts';

type Users = readonly number[];

export interface SpreadPart extends Part {
  /** Its rules avoid only the meetings of earlier runs, and not those of these rounds. */
  readonly rounds: readonly MemberLists[];
  /** The search ends when it has priced so many trades with no new best. */
  readonly patience: number;
}

/** A step looks at the trades of this many parties with a repeat. */
const MOST_LOOKED_AT = 24;
/** A trade may not be undone for a number of steps between these. */
const TENURE = { least: 2, most: 12 };
/** Asking the rules takes about as long as pricing this many trades. */
const LOOKS_PER_CHECK = 12;
const MOST_SETTLING_PASSES = 8;

/**
 * Tabu search over trades in any round, which moves only people who meet someone again (after Dotú and Van Hentenryck,
 * 2005). It takes the best trade that it has not made lately, even if that adds a repeat.
 */
class Spreading {
  private readonly parties: Users[];
  private readonly partyOf: Users[];
  private readonly tabuUntil = new Map<number, number>();
  private looks = 0;

  constructor(
    private readonly timetable: Timetable,
    private readonly costs: CostMatrix,
    private readonly rules: RuleSet,
    private readonly random: Random,
  ) {
    this.parties = rules.partiesAmong(sequence(costs.size));
    this.partyOf = Array.from(sequence(costs.size), (user) => rules.partyOf(user));
  }

  get hasRepeats(): boolean {
    return this.repeating().length > 0;
  }

  /** Returns the trades that led to the best timetable, in which it ends. */
  search(patience: number): Trade[] {
    const { timetable, random } = this;
    const made: Trade[] = [];
    let [aboveBest, kept, lastLook] = [0, 0, this.looks + patience];
    this.tabuUntil.clear();
    for (let step = 0; this.looks < lastLook; step++) {
      const repeating = this.repeating();
      if (repeating.length === 0) break;
      const best = this.bestTrade(repeating, step, aboveBest);
      if (!best) continue;
      timetable.trade(best.trade);
      made.push(best.trade);
      this.tabuUntil.set(this.keyOf(best.trade), step + TENURE.least + random.below(TENURE.most - TENURE.least));
      aboveBest += best.price;
      if (aboveBest < 0) [aboveBest, kept, lastLook] = [0, made.length, this.looks + patience];
    }
    for (const trade of made.splice(kept).reverse()) timetable.trade(trade);
    return made;
  }

  /** The search took little notice of distance. Those whom it moved now take any trade that gains and adds no repeat. */
  settle(trades: readonly Trade[]): void {
    const { timetable } = this;
    const moved = timetable.rounds.map(() => new Set<Users>());
    for (const { round, some, others } of trades)
      for (const user of [...some, ...others]) moved[round].add(this.partyOf[user]);
    for (let pass = 0, gained = true; gained && pass < MOST_SETTLING_PASSES; pass++) {
      gained = false;
      for (const [round, parties] of moved.entries()) {
        for (const some of parties) {
          let best: { trade: Trade; cost: number } | undefined;
          this.eachTrade(round, some, (others, price) => {
            const trade = { round, some, others };
            const cost = price > 0 ? 0 : this.costOf(trade);
            if (cost < (best?.cost ?? 0) && this.allows(trade)) best = { trade, cost };
          });
          if (best) timetable.trade(best.trade);
          gained ||= best !== undefined;
        }
      }
    }
  }

  private keyOf({ round, some, others }: Trade): number {
    const { size } = this.costs;
    return (round * size + Math.min(some[0], others[0])) * size + Math.max(some[0], others[0]);
  }

  private repeating(): { round: number; party: Users }[] {
    const { timetable } = this;
    const found: { round: number; party: Users }[] = [];
    for (let round = 0; round < timetable.rounds.length; round++) {
      for (const party of this.parties) {
        const mates = timetable.matesOf(round, party[0]);
        if (mates && party.some((user) => timetable.weightIn(round, user, mates, party) > 0))
          found.push({ round, party });
      }
      this.looks += this.parties.length / 4;
    }
    return found.length > MOST_LOOKED_AT ? this.random.shuffle(found).slice(0, MOST_LOOKED_AT) : found;
  }

  /** Ties go by lot, or to the least distance if they give a new best. Such a trade is never tabu. */
  private bestTrade(
    among: ReturnType<Spreading['repeating']>,
    step: number,
    aboveBest: number,
  ): { trade: Trade; price: number } | undefined {
    let best: { trade: Trade; price: number; tie: number } | undefined;
    for (const { round, party: some } of among) {
      this.eachTrade(round, some, (others, price) => {
        if (best && price > best.price) return;
        const trade = { round, some, others };
        const isNewBest = aboveBest + price < 0;
        const tie = isNewBest ? this.costOf(trade) : this.random.bits();
        if (best && price === best.price && tie >= best.tie) return;
        if (!isNewBest && (this.tabuUntil.get(this.keyOf(trade)) ?? 0) > step) return;
        if (this.allows(trade)) best = { trade, price, tie };
      });
    }
    return best;
  }

  /** Visits, for each party of another group, the people from there on who could trade places with `some`. */
  private eachTrade(round: number, some: Users, visit: (others: Users, price: number) => void): void {
    const { timetable, partyOf } = this;
    const home = timetable.groupOf(round, some[0]);
    for (const party of this.parties) {
      const group = timetable.groupOf(round, party[0]);
      if (group < 0 || group === home) continue;
      let others = party;
      const members = timetable.rounds[round][group];
      for (let turn = 1; others.length < some.length && turn < members.length; turn++) {
        const next = partyOf[members[(members.indexOf(party[0]) + turn) % members.length]];
        if (others.length + next.length <= some.length && !others.includes(next[0])) others = [...others, ...next];
      }
      if (others.length === some.length) visit(others, timetable.priceOf(round, some, others));
    }
    this.looks += (this.parties.length * timetable.matesOf(round, some[0]).length) / 4;
  }

  /** Each side of a trade: who stays, who leaves them and who joins them. */
  private sidesOf({ round, some, others }: Trade): { staying: Users; leaving: Users; joining: Users }[] {
    return [
      { staying: without(this.timetable.matesOf(round, some[0]), some), leaving: some, joining: others },
      { staying: without(this.timetable.matesOf(round, others[0]), others), leaving: others, joining: some },
    ];
  }

  private costOf(trade: Trade): number {
    let change = 0;
    for (const { staying, leaving, joining } of this.sidesOf(trade))
      for (const mate of staying) change += this.costs.toAll(mate, joining) - this.costs.toAll(mate, leaving);
    return change;
  }

  /** No hard constraint may be broken, and the soft ones no further than they were. */
  private allows(trade: Trade): boolean {
    const { rules } = this;
    if (rules.allConstraints.length === 0) return true;
    this.looks += LOOKS_PER_CHECK;
    let soft = 0;
    for (const { staying, leaving, joining } of this.sidesOf(trade)) {
      if (!rules.admits(joining, staying)) return false;
      soft += rules.softBreach(joining, staying) - rules.softBreach(leaving, staying);
    }
    return soft <= 0;
  }
}

/** A design is used only among so few people. More find enough strangers by searching. */
const MOST_DESIGNED = 128;
/** With a design to fall back on, the search has this share of its patience. */
const SHARE_BEFORE_DESIGN = 0.02;

/** A design for rounds like the part's, if those seat everyone singly in groups that are as even as can be. */
function designFor({ rounds, slice: { size } }: SpreadPart, rules: RuleSet): MemberLists[] | undefined {
  const isSingle = rules.partiesAmong(sequence(size)).length === size;
  const design = isSingle && size <= MOST_DESIGNED ? designedRounds(size, rounds[0].length, rounds.length) : undefined;
  const sizesOf = (groups: MemberLists): string => String(groups.map(({ length }) => length).sort());
  return design?.every((groups, round) => sizesOf(groups) === sizesOf(rounds[round])) ? design : undefined;
}

/** The rounds with fewer repeats or, where some cannot be avoided, with meetings spread more evenly. */
export function spreadPart(part: SpreadPart): MemberLists[] {
  const { runs, others } = earlierMeetings(part.rules);
  return withCosts({ ...part, rules: others }, (costs, rules) => {
    addPrices(costs, rules);
    const timetable = new Timetable(costs.size, part.rounds, runs);
    const random = new Random(part.seed);
    const spreading = new Spreading(timetable, costs, rules, random);
    const design = runs.length === 0 ? designFor(part, rules) : undefined;
    const trades = design ? spreading.search(SHARE_BEFORE_DESIGN * part.patience) : [];
    const designed = design && spreading.hasRepeats ? cast(design, costs, rules, random) : undefined;
    if (designed) return designed;
    spreading.settle([...trades, ...spreading.search(part.patience)]);
    return timetable.rounds;
  });
}
