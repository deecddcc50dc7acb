import FlatQueue from 'flatqueue';

/** Groups, and sittings that each take some of them. A sitting is one venue at one time. */
export interface AssignmentProblem {
  readonly groupCount: number;
  readonly sittingCount: number;
  capacityOf(sitting: number): number;
  /** Visits each sitting that could take the group, with a whole number as its cost. */
  eachOption(group: number, visit: (sitting: number, cost: number) => void): void;
}

export const UNSEATED = -1;
/** Dearer than any chain of moves that would seat one more group, and small enough for sums to stay exact. */
const COST_OF_NO_SEAT = 2 ** 46;

/**
 * Successive shortest paths, as in the Hungarian method with capacities. A full sitting has a price, at which each
 * seated group is content where it is. A new group enters by the cheapest chain of moves that ends at a free table, or
 * with some group left out.
 */
class Assignment {
  readonly sittingOf: Int32Array;
  private readonly paid: Float64Array;
  private readonly guests = new Map<number, number[]>();
  private readonly price: Float64Array;
  /** For the search in hand: each sitting's distance, and the group that would move there at what cost. */
  private readonly distance: Float64Array;
  private readonly mover: Int32Array;
  private readonly moverCost: Float64Array;
  private readonly reached: number[] = [];
  private readonly queue = new FlatQueue<number>();
  /** The shortest complete chain so far, by its last move. */
  private end = { distance: 0, group: 0, sitting: UNSEATED, cost: 0 };

  constructor(private readonly problem: AssignmentProblem) {
    this.sittingOf = new Int32Array(problem.groupCount).fill(UNSEATED);
    this.paid = new Float64Array(problem.groupCount);
    this.price = new Float64Array(problem.sittingCount);
    this.distance = new Float64Array(problem.sittingCount).fill(Number.POSITIVE_INFINITY);
    this.mover = new Int32Array(problem.sittingCount);
    this.moverCost = new Float64Array(problem.sittingCount);
  }

  add(group: number): void {
    const { queue, distance, price, reached } = this;
    this.end = { distance: Number.POSITIVE_INFINITY, group, sitting: UNSEATED, cost: 0 };
    this.offerMoves(group, 0);
    while ((queue.peekValue() ?? Number.POSITIVE_INFINITY) < this.end.distance) {
      const length = queue.peekValue();
      const sitting = queue.pop() as number;
      if (length !== distance[sitting]) continue;
      for (const guest of this.guests.get(sitting) ?? []) {
        this.offerMoves(guest, distance[sitting] - this.paid[guest] - price[sitting]);
      }
    }
    for (const sitting of reached) {
      price[sitting] += Math.max(0, this.end.distance - distance[sitting]);
      distance[sitting] = Number.POSITIVE_INFINITY;
    }
    reached.length = 0;
    queue.clear();
    let left = this.move(this.end.group, this.end.sitting, this.end.cost);
    while (left !== UNSEATED) left = this.move(this.mover[left], left, this.moverCost[left]);
  }

  private offerMoves(group: number, base: number): void {
    const { distance, price, problem } = this;
    if (base + COST_OF_NO_SEAT < this.end.distance) {
      this.end = { distance: base + COST_OF_NO_SEAT, group, sitting: UNSEATED, cost: 0 };
    }
    problem.eachOption(group, (sitting, cost) => {
      const length = base + cost + price[sitting];
      if (length >= this.end.distance || length >= distance[sitting]) return;
      if ((this.guests.get(sitting)?.length ?? 0) < problem.capacityOf(sitting)) {
        this.end = { distance: length, group, sitting, cost };
        return;
      }
      if (distance[sitting] === Number.POSITIVE_INFINITY) this.reached.push(sitting);
      distance[sitting] = length;
      this.mover[sitting] = group;
      this.moverCost[sitting] = cost;
      this.queue.push(sitting, length);
    });
  }

  /** Returns the sitting that the group left. */
  private move(group: number, sitting: number, cost: number): number {
    const left = this.sittingOf[group];
    const former = this.guests.get(left);
    former?.splice(former.indexOf(group), 1);
    if (sitting !== UNSEATED && !this.guests.get(sitting)?.push(group)) this.guests.set(sitting, [group]);
    this.sittingOf[group] = sitting;
    this.paid[group] = cost;
    return left;
  }
}

/** Solves any problem exactly, but slowly where many groups are left out: the search for each combs all the full tables. */
export function seatInTurn(problem: AssignmentProblem): Int32Array {
  const assignment = new Assignment(problem);
  for (let group = 0; group < problem.groupCount; group++) assignment.add(group);
  return assignment.sittingOf;
}
