import { indexesByLabel, listAt } from '@convene/core';
import type { Answers, Cluster, Clustering, ClusterMap, VenueAnswer } from '../answers.ts';
import type { Scene } from '../scene.ts';

const PLACES_SHOWN = 8;

/**
 * Ranks the public venues of a cluster: its signed venue first, then the most visited.
 * A private venue is in no list, count or centre, since any of them would tie it to the few metres around a cluster.
 */
function byStanding({ atlas, recommender }: Scene, method: Clustering): (a: number, b: number) => number {
  const { clusterOf, signedVenue } = recommender.clusters(method);
  const signs = (venue: number): number => Number(signedVenue[clusterOf[venue]] === venue);
  return (a, b) => signs(b) - signs(a) || atlas.visitors[b] - atlas.visitors[a] || a - b;
}

function clusterMap(scene: Scene, method: Clustering): ClusterMap {
  const { dots, dotOf } = scene.atlas;
  const { clusterOf, signedVenue, outcome } = scene.recommender.clusters(method);
  const labels = dots.map((venue) => clusterOf[venue]);
  const dotsOf = indexesByLabel(labels, signedVenue.length);
  const standing = byStanding(scene, method);
  const head: number[] = new Array(dots.length).fill(0);
  const counts = { clusters: 0, alone: 0, largest: 0 };
  for (const cluster of new Set(labels)) {
    const members = listAt(dotsOf, cluster);
    const [first] = members.map((dot) => dots[dot]).sort(standing);
    for (const dot of members) head[dot] = dotOf[first];
    counts[members.length > 1 ? 'clusters' : 'alone']++;
    counts.largest = Math.max(counts.largest, members.length);
  }
  return { head, ...counts, converged: outcome !== 'unsettled' };
}

export function clusterMaps(scene: Scene): Answers['clusters'] {
  return { rc: clusterMap(scene, 'rc'), dcc: clusterMap(scene, 'dcc') };
}

function clusterAround(scene: Scene, method: Clustering, venue: number): Cluster {
  const { atlas } = scene;
  const { clusterOf } = scene.recommender.clusters(method);
  const members = atlas.publicVenues.filter((other) => clusterOf[other] === clusterOf[venue]);
  const shown = members.sort(byStanding(scene, method)).subarray(0, PLACES_SHOWN);
  return { size: members.length, places: Array.from(shown, (member) => atlas.place(member)) };
}

export function venueView(scene: Scene, venue: number): VenueAnswer {
  const { atlas } = scene;
  return {
    place: atlas.place(venue),

    dot: atlas.dotOf[venue],
    clusters: { rc: clusterAround(scene, 'rc', venue), dcc: clusterAround(scene, 'dcc', venue) },
  };
}
