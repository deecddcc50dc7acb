// The steps that could mend a table or seat a party, and how promising each is.
import { sequence } from '@convene/core';
import { BARRED, type CostMatrix } from '@convene/kernels';
import { without } from '../draft.ts';
import { LOSS } from './losses.ts';
import type { SeatPlan } from './seat-plan.ts';
import { faultOf, shortfallOf, type Users } from './table.ts';

/** A party joins a table, if `party` is not empty, and those `leaving` it lose their seats. */
export interface Step {
  /** A narrow search tries the best few of each kind. */
  readonly kind: 'join' | 'open' | 'eject' | 'close';
  readonly table: number;
  readonly party: Users;
  readonly leaving: Users;
  /** How many people give up a seat. */
  readonly unseats: number;
  /** About how many moves it will come to. The lower digits rank steps that are equal in that. */
  readonly rank: number;
}

/** What the path of a search has ruled out. */
export interface Limits {
  /** Whether the user has joined their table on this path. */
  hasJoined(user: number): boolean;
  /** Whether the user, and so their party, may not give up their seat unless the whole table closes. */
  mustStay(user: number): boolean;
  mayJoin(party: Users, table: number): boolean;
  /** The most that a step may unseat, and the most that it may move. */
  readonly unseats: number;
  readonly moves: number;
  /** The most members that a party may clash with, and still try their table. */
  readonly clashes: number;
}

const NOBODY: Users = [];

const RANK = { unseated: 0.2, worth: 2e-3, soft: 1e-5, beyondUsual: 1e-6, cost: 2e-7 / BARRED, donorSize: 1e-4 };

export class Steps {
  /** Counts the work done, in people looked at. */
  looks = 0;
  private readonly parties: Users[];

  constructor(
    private readonly plan: SeatPlan,
    private readonly costs: CostMatrix,
  ) {
    this.parties = plan.rules.partiesAmong(sequence(costs.size));
  }

  forParty(party: Users, limits: Limits): Step[] {
    const { members, terms } = this.plan;
    const steps: Step[] = [];
    // Empty tables of one size are alike, except to those who had or must have one of them.
    const sizesOpened = new Set<number>();
    for (const [table, { most }] of terms.tables.entries()) {
      const isOwn = party.some((user) => terms.homeOf[user] === table || terms.pinnedTo[user] === table);
      if (members[table].length === 0 && !isOwn) {
        if (sizesOpened.has(most) || !limits.mayJoin(party, table)) continue;
        sizesOpened.add(most);
      }
      const step = this.join(party, table, limits);
      if (step) steps.push(step);
    }
    return steps;
  }

  /** For a table that breaks a rule or is short. */
  forTable(table: number, limits: Limits): Step[] {
    const { plan } = this;
    const members = plan.members[table];
    const helps = this.helperTest(table);
    const joins = helps
      ? this.parties.map((party) => plan.tableOf[party[0]] !== table && this.join(party, table, limits, helps))
      : [];
    const loose = plan.rules.partiesAmong(members).filter(([user]) => !limits.mustStay(user));
    const ejections = plan.faults[table] > 0 ? loose.map((party) => this.eject('eject', table, party, limits)) : [];
    const closing = !members.some(limits.hasJoined) && this.eject('close', table, members, limits);
    return [...joins, ...ejections, closing].filter((step) => !!step);
  }

  meanCost(party: Users, mates: Users): number {
    let total = 0;
    for (const user of party) total += this.costs.toAll(user, mates);
    return total / (mates.length || 1);
  }

  /** Tells who would bring the table nearer to the first rule that it breaks. Nothing, if only leaving can mend that. */
  private helperTest(table: number): ((party: Users) => boolean) | undefined {
    const { rules, terms } = this.plan;
    const members = this.plan.members[table];
    const { most } = terms.tables[table];
    const broken = rules.constraints.filter((rule) => rule.breach(members, 0, 0) > 0);
    if (members.length > most || broken.some((rule) => rule.breach(members, most, 0) > 0)) return undefined;
    const [rule] = broken;
    if (!rule) return () => true;
    let lacking = 1;
    while (rule.breach(members, lacking, 0) > 0) lacking++;
    return (party) => rule.breach([...members, ...party], lacking - 1, members.length) === 0;
  }

  /** About how many moves a table needs, with a little for what is only a blemish. */
  private wantOf(table: number, members: Users, fault: number): number {
    const { rules, terms } = this.plan;
    const sizes = terms.tables[table];
    const soft = members.length > 0 ? rules.softBreach(members, []) : 0;
    const beyondUsual = Math.max(0, members.length - sizes.usual);
    return Math.max(fault, shortfallOf(sizes, members)) + RANK.soft * soft + RANK.beyondUsual * beyondUsual;
  }

  /** The rank of a table's change. A sound table that gives people up and so breaks a rule may well have to close. */
  private rankOf(table: number, after: Users, isDonor = false): number {
    const { rules, terms, members, faults } = this.plan;
    this.looks += 2 * after.length;
    const fault = faultOf(rules, terms.tables[table], after);
    // Of tables that cannot all last, the emptiest should give.
    if (isDonor && fault > 0) return faults[table] > 0 ? RANK.donorSize * Math.log2(after.length) : after.length;
    return this.wantOf(table, after, fault) - this.wantOf(table, members[table], faults[table]);
  }

  private eject(kind: 'eject' | 'close', table: number, leaving: Users, limits: Limits): Step | undefined {
    const { plan } = this;
    const moves = plan.movesOf(leaving, -1) - plan.movesOf(leaving, table);
    if (leaving.length > limits.unseats || moves > limits.moves) return undefined;
    const rest = without(plan.members[table], leaving);
    const rank = moves + RANK.unseated + this.rankOf(table, rest) - RANK.cost * this.meanCost(leaving, rest);
    return { kind, table, party: [], leaving, unseats: leaving.length, rank };
  }

  /** The members who can share no table with the party, with their own parties. Nothing, if more than `most` clash. */
  private barredBy(party: Users, members: Users, most: number, isSeeker: boolean): Users | undefined {
    const { cells, stride } = this.costs;
    // Costs are symmetric, so the rows that are read are those of whoever stays the same from one call to the next.
    const [ofUser, ofMember] = isSeeker ? [stride, 1] : [1, stride];
    let [barred, clashes] = [NOBODY, 0];
    for (let seat = 0; seat < members.length; seat++) {
      const member = members[seat];
      let at = 0;
      while (at < party.length && cells[party[at] * ofUser + member * ofMember] !== BARRED) at++;
      if (at === party.length) continue;
      if (++clashes > most) return undefined;
      if (!barred.includes(member)) barred = barred.concat(this.plan.rules.partyOf(member));
    }
    return barred;
  }

  private join(party: Users, table: number, limits: Limits, helps?: (party: Users) => boolean): Step | undefined {
    const { plan } = this;
    const { tables, pinnedTo, mayStretch, worth } = plan.terms;
    const [first] = party;
    const from = plan.tableOf[first];
    this.looks++;
    let unseats = from < 0 ? 0 : party.length;
    let moves = plan.movesOf(party, table) - plan.movesOf(party, from);
    if (unseats > limits.unseats || moves > limits.moves || (from >= 0 && limits.mustStay(first))) return undefined;
    if ((pinnedTo[first] >= 0 && pinnedTo[first] !== table) || !limits.mayJoin(party, table)) return undefined;

    const members = plan.members[table];
    const leaving = this.barredBy(party, members, Math.min(limits.clashes, limits.unseats - unseats), !helps);
    if (!leaving) return undefined;
    unseats += leaving.length;
    moves += plan.movesOf(leaving, -1) - plan.movesOf(leaving, table);
    const mates = leaving.length > 0 ? without(members, leaving) : members;
    const { usual, most } = tables[table];
    const size = mates.length + party.length;
    if (unseats + Math.max(0, size - most) > limits.unseats || moves > limits.moves) return undefined;
    if (leaving.some(limits.mustStay) || (size > usual && !mayStretch[first]) || helps?.(party) === false)
      return undefined;

    let rank = moves + RANK.unseated * leaving.length + this.rankOf(table, [...mates, ...party]);
    rank += RANK.cost * this.meanCost(party, mates);
    if (from < 0) rank -= RANK.worth * (worth[first] < LOSS.leftOut ? 1 : Math.log2(worth[first] / LOSS.claim) ** 2);
    else {
      const rest = without(plan.members[from], party);
      rank += this.rankOf(from, rest, true) - RANK.cost * this.meanCost(party, rest);
    }
    return { kind: members.length === 0 ? 'open' : 'join', table, party, leaving, unseats, rank };
  }
}
