import { kmBetween, listAt, listCount, squaredChord, undirectedLists } from '@convene/core';
import type { City } from '../city/city.ts';
import { TopK } from '../sparse/top-k.ts';
import type { WeightedLists } from '../sparse/weighted-lists.ts';
import { sitesOf } from './sites.ts';
import { WeightedTree } from './weighted-tree.ts';

/** A venue's most similar venues are sought at this many times as many of the nearest positions. */
const SEARCH_WIDTH = 3;
const SMALLEST_SEARCH_KM = 0.01;

/** Equation 8: category similarity times 1 / (1 + metres). α only scales it, which changes no cluster. */
export function venueSimilarity({ venues, categories }: City): (a: number, b: number) => number {
  const { category, points } = venues;
  const checkins = new Float64Array(categories.parent.length);
  for (const [venue, node] of category.entries()) if (node >= 0) checkins[node] += venues.checkins[venue];
  const tree = new WeightedTree(categories, checkins);
  return (a, b) => tree.similarity(category[a], category[b]) / (1 + 1000 * kmBetween(points, a, b));
}

/** Links each venue, both ways, to the `neighbours` most similar among those near it. */
export function venueGraph(city: City, neighbours: number): WeightedLists {
  const { venues } = city;
  const similarity = venueSimilarity(city);
  const { venuesAt, index } = sitesOf(venues);
  const searched = SEARCH_WIDTH * neighbours + 1;
  const nearest = new TopK(searched);
  const mostSimilar = new TopK(neighbours);
  const first: number[] = [];
  const second: number[] = [];
  let firstKm = SMALLEST_SEARCH_KM;
  for (const site of index.inSpatialOrder()) {
    const { members, km } = index.around(venues, site, searched, firstKm);
    // The next site lies close by, so it needs much the same circle.
    firstKm = Math.max(SMALLEST_SEARCH_KM, km * Math.min(1, Math.sqrt((1.5 * searched) / members.length)));
    for (const other of members) nearest.offer(other, -squaredChord(venues.points, site, other));
    const nearSites = nearest.takeItems();
    for (const [turn, venue] of listAt(venuesAt, site).entries()) {
      for (const other of nearSites) {
        const from = venuesAt.start[other];
        const crowd = venuesAt.start[other + 1] - from;
        // At a crowded site each venue looks at a different few, so that none gathers edges from all the rest.
        for (let step = 0; step < Math.min(crowd, searched); step++) {
          const candidate = venuesAt.items[from + ((turn + step) % crowd)];
          if (candidate !== venue) mostSimilar.offer(candidate, similarity(venue, candidate));
        }
      }
      for (const chosen of mostSimilar.takeItems()) {
        first.push(venue);
        second.push(chosen);
      }
    }
  }
  const graph = undirectedLists(city.venueCount, first, second);
  const weights = new Float32Array(graph.items.length);
  for (let venue = 0; venue < listCount(graph); venue++) {
    for (let at = graph.start[venue]; at < graph.start[venue + 1]; at++)
      weights[at] = similarity(venue, graph.items[at]);
  }
  return { ...graph, weights };
}
