import { listLength } from '@convene/core';
import type { Positions } from '../city/positions.ts';
import { sitesOf } from './sites.ts';

export const NOISE = -1;

/**
 * DBSCAN (Ester, Kriegel, Sander and Xu, 1996) on great-circle distance. A point is a core point if `minPoints`,
 * itself among them, lie within `radiusKm`. Clusters are numbered by their first core point, and a border point joins
 * the first cluster to reach it. A point with no position is noise.
 */
export function dbscan(positions: Positions, radiusKm: number, minPoints: number): Int32Array {
  const { siteOf, venuesAt, index } = sitesOf(positions);
  const label = new Int32Array(siteOf.length).fill(NOISE);
  const searched = new Uint8Array(siteOf.length);
  let clusterCount = 0;
  for (let seed = 0; seed < siteOf.length; seed++) {
    if (siteOf[seed] !== seed || searched[seed]) continue;
    searched[seed] = 1;
    const frontier = [seed];
    for (const site of frontier) {
      const near = index.within(positions, site, radiusKm);
      if (near.reduce((points, other) => points + listLength(venuesAt, other), 0) < minPoints) continue;
      for (const other of near) {
        if (label[other] === NOISE) label[other] = clusterCount;
        if (!searched[other]) frontier.push(other);
        searched[other] = 1;
      }
    }
    if (label[seed] === clusterCount) clusterCount++;
  }
  return siteOf.map((site) => (site < 0 ? NOISE : label[site]));
}
