import { chordOfKm, EARTH_RADIUS_KM, RADIANS_PER_DEGREE } from '@convene/core';
import KDBush from 'kdbush';
import { type Positions, squaredGap } from './positions.ts';

const HALF_WAY_ROUND_KM = Math.PI * EARTH_RADIUS_KM;
const NODE_SIZE = 16;
/** Keeps rounding from pushing a point on the circle out of the box around it. */
const BOX_MARGIN = 1.000001;

/** Finds points by great-circle distance, also across longitude 180 and over the poles. */
export class SpatialIndex {
  private readonly tree: KDBush;

  /** Indexes the `members` of `positions`, which must all be known. */
  constructor(
    private readonly positions: Positions,
    private readonly members: Int32Array,
  ) {
    this.tree = new KDBush(members.length, NODE_SIZE);
    for (const member of members) this.tree.add(positions.lon[member], positions.lat[member]);
    this.tree.finish();
  }

  /** The members, in an order in which each lies near the one before. */
  inSpatialOrder(): Int32Array {
    return Int32Array.from(this.tree.ids, (id) => this.members[id]);
  }

  /** The members at most `km` from point `centre` of `from`. */
  within(from: Positions, centre: number, km: number): number[] {
    const limit = km >= HALF_WAY_ROUND_KM ? Number.POSITIVE_INFINITY : chordOfKm(km) ** 2;
    const found = this.inBox(from.lat[centre], from.lon[centre], km);
    let kept = 0;
    for (const id of found) {
      const member = this.members[id];
      if (squaredGap(from.points, centre, this.positions.points, member) <= limit) found[kept++] = member;
    }
    found.length = kept;
    return found;
  }

  /** The members in the first circle, widening from `firstKm`, that holds `count` of them or else all. */
  around(from: Positions, centre: number, count: number, firstKm: number): { members: number[]; km: number } {
    for (let km = firstKm; ; km *= 1.5) {
      const members = this.within(from, centre, km);
      if (members.length >= Math.min(count, this.members.length)) return { members, km };
    }
  }

  private inBox(lat: number, lon: number, km: number): number[] {
    const angle = (km / EARTH_RADIUS_KM) * BOX_MARGIN;
    const south = lat - angle / RADIANS_PER_DEGREE;
    const north = lat + angle / RADIANS_PER_DEGREE;
    if (south <= -90 || north >= 90) return this.tree.range(-180, south, 180, north);
    const reach = Math.asin(Math.sin(angle) / Math.cos(lat * RADIANS_PER_DEGREE)) / RADIANS_PER_DEGREE;
    const found = this.tree.range(lon - reach, south, lon + reach, north);
    if (Math.abs(lon) + reach < 180) return found;
    const wrapped = lon - Math.sign(lon) * 360;
    return found.concat(this.tree.range(wrapped - reach, south, wrapped + reach, north));
  }
}
