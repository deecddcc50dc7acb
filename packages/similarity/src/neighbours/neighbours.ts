import { BARRED, type CostMatrix } from '@convene/kernels';

/** The nearest users within one leaf: a row of equal length for each member, nearest first. */
export interface LeafNeighbours {
  /** Positions in the leaf. */
  readonly others: Uint16Array;
  /** Infinite for a pair that may not share a group. */
  readonly distances: Float32Array;
}

export function nearestInLeaf(costs: CostMatrix, wanted: number): LeafNeighbours {
  const count = Math.min(wanted, costs.size - 1);
  const others = Uint16Array.from(costs.nearest(count));
  const distances = new Float32Array(others.length);
  for (let user = 0, at = 0; user < costs.size; user++) {
    for (let rank = 0; rank < count; rank++, at++) {
      const cost = costs.at(user, others[at]);
      distances[at] = cost < BARRED ? cost / costs.unit : Number.POSITIVE_INFINITY;
    }
  }
  return { others, distances };
}

/** Each user's most similar users, gathered from leaves. The order in which leaves arrive makes no difference. */
export class Neighbours {
  /** A row of `count` for each user, nearest first, and filled up with -1. */
  readonly others: Int32Array;
  readonly distances: Float32Array;

  constructor(
    userCount: number,
    readonly count: number,
  ) {
    this.others = new Int32Array(userCount * count).fill(-1);
    this.distances = new Float32Array(userCount * count).fill(Number.POSITIVE_INFINITY);
  }

  /** `rows` are those of the members, where a row does not go by its user's number. */
  addLeaf(members: Int32Array, { others, distances }: LeafNeighbours, rows = members): void {
    const rowLength = others.length / members.length;
    for (let member = 0; member < members.length; member++) {
      for (let at = member * rowLength; at < (member + 1) * rowLength; at++) {
        if (!this.offer(rows[member], members[others[at]], distances[at])) break;
      }
    }
  }

  /** Copies a row of some others, which have as many in each. */
  copyRow(row: number, from: Pick<Neighbours, 'others' | 'distances'>, fromRow: number): void {
    const { others, distances, count } = this;
    for (let rank = 0; rank < count; rank++) {
      others[row * count + rank] = from.others[fromRow * count + rank];
      distances[row * count + rank] = from.distances[fromRow * count + rank];
    }
  }

  /** Returns false if the pair is further than all that the user has. */
  private offer(user: number, other: number, distance: number): boolean {
    const { others, distances } = this;
    const first = user * this.count;
    const last = first + this.count - 1;
    if (distance > distances[last] || distance === Number.POSITIVE_INFINITY) return false;
    // Two leaves may round one pair differently. The smaller distance stands.
    let at = first;
    while (at < last && others[at] !== other) at++;
    if (distance > distances[at] || (distance === distances[at] && other >= others[at])) return true;
    for (
      ;
      at > first && (distances[at - 1] > distance || (distances[at - 1] === distance && others[at - 1] > other));
      at--
    ) {
      others[at] = others[at - 1];
      distances[at] = distances[at - 1];
    }
    others[at] = other;
    distances[at] = distance;
    return true;
  }
}
