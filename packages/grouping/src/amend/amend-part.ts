import { sequence } from '@convene/core';
import { without } from '../draft.ts';
import { addPrices, type Part, withCosts } from '../steps/part.ts';
import { type Concern, Search } from './search.ts';
import { type Amendment, SeatPlan } from './seat-plan.ts';
import { Steps } from './steps.ts';
import type { Users } from './table.ts';

export interface AmendedPart extends Part, Amendment {
  /** Otherwise only those with no seat are given one. */
  readonly mayMove: boolean;
  /** Multiplies the looks that each concern gets. */
  readonly patience: number;
}

const MOST_SWEEPS = 6;
/** The looks that a part's concerns share in a sweep, and the bounds on each one's share. */
const LOOKS_IN_SWEEP = 1_500_000;
const LEAST_LOOKS = 40_000;
const MOST_LOOKS = 200_000;
/** A part of fewer people gets fewer looks, in proportion. */
const PEOPLE_FOR_ALL_LOOKS = 400;
/** A chain may unseat this many people more than a whole table. */
const SPARE_UNSEATS = 5;
/** For so few people, all concerns are then searched together, which proves the result best if the looks suffice. */
const MOST_PROVED = 60;
const MOST_CONCERNS_PROVED = 8;
const LOOKS_TO_PROVE = 400_000;

class Amending {
  private readonly search: Search;
  private readonly parties: Users[];

  constructor(
    private readonly part: AmendedPart,
    private readonly plan: SeatPlan,
    private readonly steps: Steps,
  ) {
    this.search = new Search(plan, steps);
    this.parties = plan.rules.partiesAmong(sequence(plan.tableOf.length));
  }

  run(): Users[] {
    const { search, part } = this;
    for (let sweep = 0, before = Number.POSITIVE_INFINITY; sweep < MOST_SWEEPS && search.bestLoss < before; sweep++) {
      before = search.bestLoss;
      this.sweep();
    }
    if (part.mayMove && part.homeOf.length <= MOST_PROVED) this.prove();
    return search.best;
  }

  /** Tables that break a rule, the fullest first; short ones; and then parties, by their worth and their best seat. */
  private concerns(): Concern[] {
    const { plan, steps } = this;
    const { members, faults, losses, terms } = plan;
    const tables = [...members.keys()]
      .filter((table) => losses[table] > 0)
      .sort((a, b) => Math.sign(faults[b]) - Math.sign(faults[a]) || members[b].length - members[a].length);
    const withRoom = members.filter(({ length }, table) => length > 0 && length < terms.tables[table].usual);
    const standing = this.parties
      .filter(([user]) => plan.tableOf[user] < 0)
      .map((party) => ({
        party,
        worth: terms.worth[party[0]],
        cost: withRoom.reduce((least, mates) => Math.min(least, steps.meanCost(party, mates)), Number.MAX_VALUE),
      }))
      .sort((a, b) => b.worth - a.worth || b.party.length - a.party.length || a.cost - b.cost);
    return [...tables, ...standing.map(({ party }) => ~party[0])];
  }

  /** Sees to one concern at a time. Then it tries to send back whoever was moved, as later steps may have freed them. */
  private sweep(): void {
    const { plan, search, part } = this;
    const concerns = this.concerns();
    let looks = Math.max(LEAST_LOOKS, Math.min(MOST_LOOKS, LOOKS_IN_SWEEP / concerns.length));
    for (const concern of concerns) {
      if (!search.isOpen(concern)) continue;
      // Where one party after another finds no seat, there is none.
      if (!this.improve([concern], looks) && concern < 0) looks *= 0.8;
    }
    for (const party of part.mayMove ? this.parties : []) {
      const table = plan.tableOf[party[0]];
      if (table < 0 || plan.movesOf(party, table) === 0) continue;
      plan.set(table, without(plan.members[table], party));
      this.improve([~party[0], table], LEAST_LOOKS / 4);
    }
  }

  /** Widens a search until its looks are spent, and keeps the best seating. Returns whether that is a new one. */
  private improve(concerns: readonly Concern[], looks: number): boolean {
    const { search, part } = this;
    const before = search.bestLoss;
    const unseats = part.mayMove ? part.groupSize + SPARE_UNSEATS : 0;
    // A look at a large group counts for more.
    const scale =
      Math.min(1, Math.max(MOST_PROVED, part.homeOf.length) / PEOPLE_FOR_ALL_LOOKS) * Math.max(1, part.groupSize / 6);
    search.lastLook = this.steps.looks + part.patience * scale * looks;
    for (let width = 1; search.run(concerns, { width, unseats }); width *= 2);
    this.plan.become(search.best);
    return search.bestLoss < before;
  }

  /** Starts again from the earlier groups, and tries every way to move nobody, then one person, and so on. */
  private prove(): void {
    const { plan, search, part } = this;
    const { homeOf, pinnedTo } = part;
    const atHome = plan.members.map((): number[] => []);
    for (const party of this.parties) {
      const home = homeOf[party[0]];
      const isFree = pinnedTo[party[0]] < 0 || pinnedTo[party[0]] === home;
      if (home >= 0 && isFree && party.every((user) => homeOf[user] === home)) atHome[home].push(...party);
    }
    plan.become(atHome);
    const concerns = this.concerns();
    if (concerns.length > MOST_CONCERNS_PROVED) return;
    search.lastLook = this.steps.looks + part.patience * LOOKS_TO_PROVE;
    for (let unseats = 0; unseats <= homeOf.length && !search.isSpent; unseats++)
      search.run(concerns, { width: Number.POSITIVE_INFINITY, unseats });
  }
}

/**
 * Each table's members, with as many people seated as can be, then as few tables short, and then as few people moved.
 * A table that could not be mended is returned as it is.
 */
export function amendPart(part: AmendedPart): Users[] {
  return withCosts(
    part,
    (costs, rules) => {
      addPrices(costs, rules);
      const plan = new SeatPlan(rules, part);
      return new Amending(part, plan, new Steps(plan, costs)).run();
    },
    'hard',
  );
}
