import { BARRED, type CostMatrix } from '@convene/kernels';
import { type Draft, roomIn } from '../draft.ts';
import type { RuleSet } from '../rules/rule-set.ts';

import { SMALLEST_GROUP } from '../sizes/sizes.ts';

export type Party = readonly number[];

/** What repair may do about sizes, and for whom first. */
export interface RepairTerms {
  /** The seats of a group that the plan did not foresee. */
  readonly spareSeats: number;
  /** No group may run short. */
  readonly fullOnly: boolean;
  /** The drafts are all the tables that there are, and their seats need not be filled. */
  readonly isOnHand: boolean;
  /** 1 for those who waited last time, or are pinned. */
  readonly waited: Uint8Array;
}

// All searches for chains in one repair look at this many groups or people, and at one more for each pair of users.
const LEAST_LOOKS = 1_000_000;

/** A part's groups while they are mended. Members are replaced, never changed in place, so a step is easily undone. */
export class RepairState {
  /** 1 for people from whom a search found no free seat. Until a seat is taken, later searches need not pass through them. */
  deadEnds: Uint8Array<ArrayBuffer>;
  /** The seats of the tables on hand that stand empty, from the smallest up. */
  private emptyTables: readonly number[] = [];
  /** Once these are spent, people take only the seats that need nobody to be displaced. */
  looksLeft: number;

  constructor(
    readonly costs: CostMatrix,
    readonly rules: RuleSet,
    readonly terms: RepairTerms,
    public drafts: Draft[],
  ) {
    this.deadEnds = new Uint8Array(costs.size);
    this.looksLeft = LEAST_LOOKS + costs.size ** 2 / 2;
  }

  forgetDeadEnds(): void {
    this.deadEnds = new Uint8Array(this.costs.size);
  }

  /** A quick look before the rules are asked: one displacement cannot make way if people of two parties are barred. */
  couldJoin([user]: Party, { members }: Draft): boolean {
    let barred = -1;
    for (const member of members) {
      if (this.costs.at(user, member) < BARRED) continue;
      if (barred >= 0 && !this.rules.partyOf(barred).includes(member)) return false;
      barred = member;
    }
    return true;
  }

  hasWaited(party: Party): boolean {
    return party.some((user) => this.terms.waited[user] === 1);
  }

  /** The party's mean cost to some people. */
  costTo(party: Party, mates: readonly number[]): number {
    let total = 0;
    for (const user of party) total += this.costs.toAll(user, mates);
    return total / (mates.length || 1);
  }

  /** The cheapest of the free `drafts` that has room for the party and admits it. One that is no group yet may grow into one. */
  bestOpening(party: Party, drafts: readonly Draft[], isFree: (draft: Draft) => boolean): Draft | undefined {
    let best: Draft | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const draft of drafts) {
      if (roomIn(draft) < party.length) continue;
      const cost = this.costTo(party, draft.members);
      if (cost >= least) continue;
      const vacancies = this.isGroup(draft.members) ? 0 : roomIn(draft) - party.length;
      if (this.rules.admits(party, draft.members, vacancies) && isFree(draft)) [best, least] = [draft, cost];
    }
    return best;
  }

  /** Whether these people could stay as they are, as a group. No two of them may clash. */
  isGroup(members: readonly number[]): boolean {
    return members.length >= SMALLEST_GROUP && this.rules.admits([], members);
  }

  /** The seats that a further group would have. */
  get seatsToOpen(): number {
    return this.terms.isOnHand ? (this.emptyTables.at(-1) ?? 0) : this.terms.spareSeats;
  }

  /** Starts a group that the plan did not foresee, if there are seats for it. */
  open(members: Party): boolean {
    if (members.length > this.seatsToOpen) return false;
    this.drafts = [...this.drafts, { seats: this.seatsToOpen, members: [...members] }];
    this.emptyTables = this.emptyTables.slice(0, -1);
    this.forgetDeadEnds();
    return true;
  }

  remove(draft: Draft): void {
    this.drafts = this.drafts.filter((other) => other !== draft);
    if (this.terms.isOnHand) this.emptyTables = [...this.emptyTables, draft.seats].sort((a, b) => a - b);
  }

  /** Runs `change`, and undoes all that it did if it returns false. */
  tentatively(change: () => boolean): boolean {
    const { drafts, deadEnds, emptyTables } = this;
    const members = drafts.map((draft) => draft.members);
    if (change()) return true;
    this.drafts = drafts;
    this.deadEnds = deadEnds;
    this.emptyTables = emptyTables;
    for (const [at, draft] of drafts.entries()) draft.members = members[at];
    return false;
  }
}
