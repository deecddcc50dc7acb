import type { RuleSet } from '../rules/rule-set.ts';
import { LOSS, lossOfShortfall } from './losses.ts';
import { faultOf, shortfallOf, type Table, type Users } from './table.ts';

/** The tables of a part, and what each of its people has to lose. */
export interface Amendment {
  readonly tables: readonly Table[];
  /** By user: the table that they had, and the only one that they may have; or -1. */
  readonly homeOf: Int32Array;
  readonly pinnedTo: Int32Array;
  /** The loss if they have no seat. */
  readonly worth: Float64Array;
  /** 1 for those who may take a seat beyond the usual ones. */
  readonly mayStretch: Uint8Array;
}

/**
 * Who sits where, with its loss kept up to date. A table that breaks a rule counts as if its people had no seat, which
 * is how it would end. So any state can stand as a result.
 */
export class SeatPlan {
  readonly members: Users[];
  readonly tableOf: Int32Array;
  readonly faults: Int32Array;
  readonly losses: Float64Array;
  loss = 0;
  private readonly trail: [table: number, before: Users][] = [];

  constructor(
    readonly rules: RuleSet,
    readonly terms: Amendment,
  ) {
    const { tables, homeOf } = terms;
    this.members = tables.map(() => []);
    this.tableOf = new Int32Array(homeOf.length).fill(-1);
    this.faults = new Int32Array(tables.length);
    this.losses = new Float64Array(tables.length);
    for (const user of homeOf.keys()) this.loss += this.lossOf(user, -1);
    this.become(tables.map(({ members }) => members));
  }

  /** How many of some people are away from their earlier table, if they are at this one. */
  movesOf(users: Users, table: number): number {
    const { homeOf } = this.terms;
    let moves = 0;
    for (const user of users) if (homeOf[user] >= 0 && homeOf[user] !== table) moves++;
    return moves;
  }

  /** Those who come must have no seat. */
  set(table: number, members: Users): void {
    this.trail.push([table, this.members[table]]);
    this.put(table, members);
  }

  get mark(): number {
    return this.trail.length;
  }

  undoTo(mark: number): void {
    while (this.trail.length > mark) this.put(...(this.trail.pop() as [number, Users]));
  }

  /** For good: nothing before it can be undone. */
  become(seating: readonly Users[]): void {
    const changed = [...seating.keys()].filter((table) => seating[table] !== this.members[table]);
    for (const table of changed) this.put(table, []);
    for (const table of changed) this.put(table, seating[table]);
    this.trail.length = 0;
  }

  private lossOf(user: number, table: number): number {
    const { homeOf, worth } = this.terms;
    return (table < 0 ? worth[user] : 0) + (homeOf[user] >= 0 && homeOf[user] !== table ? LOSS.move : 0);
  }

  private put(table: number, members: Users): void {
    const sizes = this.terms.tables[table];
    for (const user of this.members[table]) {
      this.tableOf[user] = -1;
      this.loss += this.lossOf(user, -1) - this.lossOf(user, table);
    }
    let ifClosed = 0;
    for (const user of members) {
      this.tableOf[user] = table;
      ifClosed += this.lossOf(user, -1) - this.lossOf(user, table);
    }
    this.members[table] = members;
    this.faults[table] = faultOf(this.rules, sizes, members);
    const loss = this.faults[table] > 0 ? ifClosed : lossOfShortfall(shortfallOf(sizes, members));
    this.loss += loss - this.losses[table] - ifClosed;
    this.losses[table] = loss;
  }
}
