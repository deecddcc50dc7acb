import { DisjointSets, indexesByLabel, pickPoints, sequence } from '@convene/core';

const AXES = [0, 1, 2];

/** The box round some points, which splits in two on demand. Unknown points stretch it nowhere. */
export class Box {
  readonly low = AXES.map(() => Number.POSITIVE_INFINITY);
  readonly high = AXES.map(() => Number.NEGATIVE_INFINITY);
  readonly squaredDiagonal: number;
  private split?: [Box, Box];

  constructor(
    private readonly points: Float64Array,
    readonly members: Int32Array,
  ) {
    const { low, high } = this;
    for (let at = 0; at < members.length; at++) {
      for (let axis = 0; axis < 3; axis++) {
        const value = points[3 * members[at] + axis];
        if (value < low[axis]) low[axis] = value;
        if (value > high[axis]) high[axis] = value;
      }
    }
    this.squaredDiagonal = sumOfSquares((axis) => Math.max(0, high[axis] - low[axis]));
  }

  /** Cuts across the longest side. The box must have some extent. */
  halves(): [Box, Box] {
    if (this.split) return this.split;
    const { low, high, points, members } = this;
    const axis = AXES.reduce((longest, next) =>
      high[next] - low[next] > high[longest] - low[longest] ? next : longest,
    );
    const middle = (low[axis] + high[axis]) / 2;
    const sorted = new Int32Array(members.length);
    let lows = 0;
    for (let at = 0, highs = members.length; at < members.length; at++) {
      const value = points[3 * members[at] + axis];
      // Between neighbouring floats the middle is one of the two ends, and each half must still get its own.
      sorted[value < middle || value === low[axis] ? lows++ : --highs] = members[at];
    }
    members.set(sorted);
    this.split = [new Box(points, members.subarray(0, lows)), new Box(points, members.subarray(lows))];
    return this.split;
  }
}

function sumOfSquares(side: (axis: number) => number): number {
  return side(0) * side(0) + side(1) * side(1) + side(2) * side(2);
}

/**
 * Splits users into the sets that steps of at most the limit connect, so a chain of towns is one set.
 * Whole boxes are joined or ruled out at once, which keeps two dense cities from being compared home by home.
 */
export function linkedAreas(homes: Float64Array, users: Int32Array, squaredLimit: number): Int32Array[] {
  if (users.length === 0) return [];
  const points = pickPoints(homes, users);
  const sets = new DisjointSets(users.length);
  const isSolid = (box: Box): boolean => box.squaredDiagonal <= squaredLimit;

  const bridge = (a: Box, b: Box): void => {
    const gap = sumOfSquares((axis) => Math.max(0, a.low[axis] - b.high[axis], b.low[axis] - a.high[axis]));
    if (gap > squaredLimit) return;
    if (isSolid(a) && isSolid(b)) {
      const span = sumOfSquares((axis) => Math.max(a.high[axis] - b.low[axis], b.high[axis] - a.low[axis]));
      if (span <= squaredLimit) sets.join(a.members[0], b.members[0]);
      if (sets.find(a.members[0]) === sets.find(b.members[0])) return;
    }
    const [larger, smaller] = a.squaredDiagonal >= b.squaredDiagonal ? [a, b] : [b, a];
    for (const half of larger.halves()) bridge(half, smaller);
  };
  const link = (box: Box): void => {
    if (isSolid(box)) for (const member of box.members) sets.join(member, box.members[0]);
    else {
      box.halves().forEach(link);
      bridge(...box.halves());
    }
  };
  link(new Box(points, sequence(users.length)));

  const { start, items } = indexesByLabel(
    users.map((_, at) => sets.find(at)),
    users.length,
  );
  const members = items.map((at) => users[at]);
  const areas: Int32Array[] = [];
  for (let set = 0; set < users.length; set++)
    if (start[set] < start[set + 1]) areas.push(members.slice(start[set], start[set + 1]));
  return areas;
}
