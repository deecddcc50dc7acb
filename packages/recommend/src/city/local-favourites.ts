import { RADIANS_PER_DEGREE } from '@convene/core';
import { TopK } from '../sparse/top-k.ts';
import { type Positions, positionsOf, squaredGap } from './positions.ts';
import { SpatialIndex } from './spatial-index.ts';

/** Askers in one cube of this side share a list, so no list depends on exactly where someone lives. */
const AREA_KM = 10;
/** Something this far away counts half. */
const HALF_WEIGHT_KM = 15;
const FIRST_SEARCH_KM = 30;
const LIST_LENGTH = 250;

/** The position on the globe that lies in the direction of x, y, z. */
export function positionToward([x, y, z]: readonly number[]): Positions {
  return positionsOf({
    lat: Float64Array.of(Math.atan2(z, Math.hypot(x, y)) / RADIANS_PER_DEGREE),
    lon: Float64Array.of(Math.atan2(y, x) / RADIANS_PER_DEGREE),
  });
}

/** The most popular venues, or people, around a place. They fill the lists of users with little history. */
export class LocalFavourites {
  readonly index: SpatialIndex;
  private readonly byArea = new Map<string, readonly number[]>();
  private readonly anywhere: readonly number[];

  constructor(
    private readonly positions: Positions,
    private readonly popularity: ArrayLike<number>,
    members: Int32Array,
  ) {
    const placed = members.filter((member) => !Number.isNaN(positions.lat[member]));
    this.index = new SpatialIndex(positions, placed);
    this.anywhere = this.rank(members, () => 0);
  }

  /** Best first, around the x, y, z that start at `points[at]`. If those are NaN, distance is ignored. */
  around(points: Float64Array, at: number): readonly number[] {
    if (Number.isNaN(points[at])) return this.anywhere;
    const middle = [0, 1, 2].map((axis) => (Math.floor(points[at + axis] / AREA_KM) + 0.5) * AREA_KM);
    const area = middle.join();
    let list = this.byArea.get(area);
    if (list === undefined) {
      const centre = positionToward(middle);
      const near = this.index.around(centre, 0, LIST_LENGTH, FIRST_SEARCH_KM).members;
      const squaredKm = (member: number): number => squaredGap(centre.points, 0, this.positions.points, member);
      list = near.length > 0 ? this.rank(near, squaredKm) : this.anywhere;
      this.byArea.set(area, list);
    }
    return list;
  }

  private rank(members: Iterable<number>, squaredKm: (member: number) => number): number[] {
    const best = new TopK(LIST_LENGTH);
    for (const member of members) {
      best.offer(member, this.popularity[member] / (1 + squaredKm(member) / HALF_WEIGHT_KM ** 2));
    }
    return best.takeRanked().map(({ item }) => item);
  }
}
