import { Random, sum } from '@convene/core';
import { BARRED, type CostMatrix, FORBIDDEN } from '@convene/kernels';
import { without } from '../draft.ts';
import { Assignment } from '../medoids/assignment.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { addPrices, type Part, withCosts } from '../steps/part.ts';
import { faultOf, type Table, type Users } from './table.ts';

export interface ReseatedPart extends Part {
  readonly tables: readonly Table[];

  /** 1 for those who sit where they sat, and 2 for those who are pinned. */
  readonly settled: Uint8Array;
  /** If given, those who sit where they sat may move too, but each such move must gain this much mean distance to mates. */
  readonly margin?: number | undefined;
}

/** A table's one seat that is on offer: that of `holder`, or a free one. */
interface Seat {
  readonly table: number;
  readonly holder: number | undefined;
  readonly mates: Users;
  /** The table's soft breach, which may not grow. */
  readonly soft: number;
}

/** Where tables have several people who could move, each of them is offered a change about this often. */
const TURNS = { loose: 3, withMargin: 12 };
const MOST_ROUNDS = 120;

class Reseating {
  readonly members: Users[];
  private readonly assignment: Assignment;
  private readonly distances: Int16Array | undefined;

  constructor(
    private readonly part: ReseatedPart,
    private readonly costs: CostMatrix,
    private readonly rules: RuleSet,
  ) {
    this.members = part.tables.map(({ members }) => members);
    this.assignment = new Assignment(this.members.length, this.members.length);
    if (part.margin !== undefined && rules.hasPrices) this.distances = costs.cells.slice();
    addPrices(costs, rules);
  }

  run(): void {
    const { margin, seed } = this.part;
    const random = new Random(seed);
    const counts = this.members.map((members) => this.movable(members).length).filter((count) => count > 0);
    const turns = margin === undefined ? TURNS.loose : TURNS.withMargin;
    const rounds = counts.some((count) => count > 1) ? (turns * sum(counts)) / counts.length : 1;
    for (let round = 0; round < Math.min(rounds, MOST_ROUNDS); round++) this.assign(round, random);
  }

  private movable(members: Users): Users {
    const { settled, margin } = this.part;
    return members.filter(
      (user) => settled[user] <= (margin === undefined ? 0 : 1) && this.rules.partyOf(user).length === 1,
    );
  }

  /** The worst placed of those who can move: at first of them all, and later of a few who are drawn. */
  private holderAmong(members: Users, round: number, random: Random): number | undefined {
    const drawn = random.shuffle([...this.movable(members)]).slice(0, round === 0 ? undefined : 1 + (round % 3));
    return drawn.sort((a, b) => this.costs.toAll(b, members) - this.costs.toAll(a, members))[0];
  }

  private assign(round: number, random: Random): void {
    const { assignment, members, rules } = this;
    const seats = members.map((all, table): Seat => {
      const holder = this.holderAmong(all, round, random);
      const mates = holder === undefined ? all : without(all, [holder]);
      return { table, holder, mates, soft: rules.softBreach(all, []) };
    });
    for (const [row, from] of seats.entries()) {
      for (const [column, to] of seats.entries()) {
        const cost = from.holder === undefined ? this.costOfLeavingFree(to) : this.costOf(from.holder, from, to);
        // Staying wins a tie.
        assignment.costs[row * assignment.stride + column] =
          cost === undefined ? FORBIDDEN : Math.min(BARRED, Math.round(cost) + (row === column ? 0 : 1));
      }
    }
    const columnOf = assignment.solve(seats.length, new Array(seats.length).fill(1));
    if (columnOf === 'infeasible') throw new Error('Everyone can keep their seat, so an assignment must exist.');
    for (const [row, { holder }] of seats.entries()) {
      const { mates } = seats[columnOf[row]];
      members[columnOf[row]] = holder === undefined ? mates : [...mates, holder];
    }
  }

  private costOfLeavingFree({ table, holder, mates, soft }: Seat): number | undefined {
    if (holder === undefined) return 0;
    const { tables, settled } = this.part;
    const mayLeave =
      settled[holder] === 0 &&
      mates.length >= Math.max(tables[table].least, tables[table].usual - 1) &&
      faultOf(this.rules, tables[table], mates) === 0 &&
      this.rules.softBreach(mates, []) <= soft;
    return mayLeave ? 0 : undefined;
  }

  /** The user's mean cost to the mates of a seat, or nothing if they may not have it. */
  private costOf(user: number, own: Seat, seat: Seat): number | undefined {
    const { costs, rules } = this;
    const { tables, settled, margin = 0 } = this.part;
    const { mates } = seat;
    if (seat.holder === undefined && mates.length >= tables[seat.table].usual) return undefined;
    let total = 0;
    for (const mate of mates) {
      const cost = costs.at(user, mate);
      if (cost === BARRED) return undefined;
      total += cost;
    }
    const isHome = settled[user] === 1 && tables[seat.table].members.includes(user);
    const cost = total / mates.length - (isHome ? Math.min(BARRED, margin * costs.unit) : 0);
    if (seat === own) return cost;
    if (!rules.admits([user], mates)) return undefined;
    if (rules.softConstraints.length > 0 && rules.softBreach([user, ...mates], []) > seat.soft) return undefined;
    // An aim such as --mix may stand in the way of a move for the margin, but only distance may pay for one.
    return cost + Math.max(0, this.priceOf(user, own.mates) - this.priceOf(user, mates));
  }

  private priceOf(user: number, mates: Users): number {
    const { distances, costs } = this;
    if (!distances) return 0;
    return (
      mates.reduce((price, mate) => price + costs.at(user, mate) - distances[user * costs.stride + mate], 0) /
      mates.length
    );
  }
}

/**
 * Each table's members, after those who are new or have moved anyway are shared out over their seats and the free ones
 * by the Hungarian method. One seat of each table is on offer at a time, so that the seats' costs are independent.
 */
export function reseatPart(part: ReseatedPart): Users[] {
  return withCosts(
    part,
    (costs, rules) => {
      const reseating = new Reseating(part, costs, rules);
      reseating.run();
      return reseating.members;
    },
    'hard',
  );
}
