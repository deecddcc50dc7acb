import { without } from '../draft.ts';
import { LOSS } from './losses.ts';
import type { SeatPlan } from './seat-plan.ts';
import type { Limits, Step, Steps } from './steps.ts';
import type { Users } from './table.ts';

/** Something to see to: a table by its number, or a party with no seat by `~user`, where the user is its first. */
export type Concern = number;

export interface Reach {
  /** How many steps of each kind are tried at a time. */
  readonly width: number;
  /** How many people may give up a seat in all. */
  readonly unseats: number;
}

/**
 * Branch and bound over chains of steps. A table that breaks a rule must gain or lose someone, and a party must sit
 * somewhere or stay out, so with no limits on its reach it finds the least loss. A step's own victims join the concerns.
 */
export class Search {
  /** The best seating seen. */
  best: Users[];
  bestLoss: number;
  /** The search stops when `steps.looks` gets here. */
  lastLook = 0;
  private width = 0;
  private isNarrowed = false;
  private readonly joined: Uint8Array;
  private readonly staying: Uint8Array;
  /** Pairs of a party and a table that it has left, or that an earlier branch has covered. */
  private readonly shut = new Set<number>();

  constructor(
    private readonly plan: SeatPlan,
    private readonly steps: Steps,
  ) {
    this.best = [...plan.members];
    this.bestLoss = plan.loss;
    this.joined = new Uint8Array(plan.tableOf.length);
    this.staying = new Uint8Array(plan.tableOf.length);
  }

  get isSpent(): boolean {
    return this.steps.looks >= this.lastLook;
  }

  /** Leaves the plan as it was. Returns whether a greater width could find more. */
  run(concerns: readonly Concern[], { width, unseats }: Reach): boolean {
    this.width = width;
    this.isNarrowed = false;
    this.explore(concerns, unseats, width === 1);
    return this.isNarrowed && !this.isSpent;
  }

  isOpen(concern: Concern): boolean {
    return concern < 0 ? this.plan.tableOf[~concern] < 0 : this.plan.losses[concern] > 0;
  }

  private keyOf(party: Users, table: number): number {
    return party[0] * this.plan.members.length + table;
  }

  /** The moves that a party with no seat could still undo, by going back to where some of it was. */
  private movesToUndo(party: Users): number {
    const { plan } = this;
    let most = 0;
    for (const user of party) {
      const home = plan.terms.homeOf[user];
      if (home >= 0 && !this.shut.has(this.keyOf(party, home)))
        most = Math.max(most, plan.movesOf(party, -1) - plan.movesOf(party, home));
    }
    return most;
  }

  /** The most that seeing to a concern can gain. */
  private hopeOf(concern: Concern): number {
    const { losses, rules, terms } = this.plan;
    if (concern >= 0) return losses[concern];
    const party = rules.partyOf(~concern);
    return party.reduce((hope, user) => hope + terms.worth[user], LOSS.move * this.movesToUndo(party));
  }

  /** With `sharesLooks`, no one step may spend all that are left, so that each gets its chain tried. */
  private explore(concerns: readonly Concern[], unseats: number, sharesLooks = false): void {
    const { plan } = this;
    if (plan.loss < this.bestLoss) [this.best, this.bestLoss] = [[...plan.members], plan.loss];
    const open = [...new Set(concerns)].filter((concern) => this.isOpen(concern));
    const bound = open.reduce((loss, concern) => loss - this.hopeOf(concern), plan.loss);
    if (open.length === 0 || bound >= this.bestLoss || this.isSpent) return;

    const concern = open.find((one) => one >= 0) ?? open[0];
    const covered: (() => void)[] = [];
    const { lastLook } = this;
    const steps = this.stepsFor(concern, unseats, bound);
    for (const [at, step] of steps.entries()) {
      if (bound >= this.bestLoss || this.isSpent) break;
      if (sharesLooks && at < steps.length - 1) this.lastLook = (this.steps.looks + lastLook) / 2;
      this.take(step, open, unseats);
      this.lastLook = lastLook;
      // Later branches need not come to the same by another order.
      if (step.kind === 'eject') covered.push(this.hold(step.leaving, this.staying));
      else if (step.party.length > 0) covered.push(this.shutOut([step.party], step.table));
    }
    this.explore(without(open, [concern]), unseats);
    for (const undo of covered) undo();
  }

  private stepsFor(concern: Concern, unseats: number, bound: number): Step[] {
    const limits: Limits = {
      hasJoined: (user) => this.joined[user] > 0,
      mustStay: (user) => this.joined[user] + this.staying[user] > 0,
      mayJoin: (party, table) => !this.shut.has(this.keyOf(party, table)),
      unseats,
      clashes: 1 + Math.log2(this.width),
      moves: Math.ceil((this.bestLoss - bound) / LOSS.move) - 1,
    };
    const { steps, plan } = this;
    const all = concern < 0 ? steps.forParty(plan.rules.partyOf(~concern), limits) : steps.forTable(concern, limits);
    const taken = { join: 0, open: 0, eject: 0, close: 0 };
    const chosen = all.sort((a, b) => a.rank - b.rank).filter(({ kind }) => taken[kind]++ < this.width);
    this.isNarrowed ||= chosen.length < all.length || limits.clashes < unseats;
    return chosen;
  }

  private take({ table, party, leaving, unseats }: Step, open: readonly Concern[], mayUnseat: number): void {
    const { plan } = this;
    const { mark } = plan;
    const donor = party.length > 0 ? plan.tableOf[party[0]] : -1;
    // A table that already broke a rule has its own turn.
    const newlyConcerned = donor >= 0 && plan.faults[donor] === 0 ? [table, donor] : [table];
    if (donor >= 0) plan.set(donor, without(plan.members[donor], party));
    plan.set(table, [...without(plan.members[table], leaving), ...party]);
    const leavers = plan.rules.partiesAmong(leaving);
    const undos = [this.hold(party, this.joined), this.shutOut(leavers, table)];
    this.steps.looks += open.length + 2 * plan.members[table].length;
    this.explore([...newlyConcerned, ...leavers.map(([user]) => ~user), ...open], mayUnseat - unseats);
    for (const undo of undos) undo();
    plan.undoTo(mark);
  }

  private hold(users: Users, marks: Uint8Array): () => void {
    for (const user of users) marks[user]++;
    return () => {
      for (const user of users) marks[user]--;
    };
  }

  private shutOut(parties: readonly Users[], table: number): () => void {
    const keys = parties.map((party) => this.keyOf(party, table)).filter((key) => !this.shut.has(key));
    for (const key of keys) this.shut.add(key);
    return () => {
      for (const key of keys) this.shut.delete(key);
    };
  }
}
