import { Random } from '@convene/core';
import type { ModelSettings } from '@convene/settings';
import type { City } from '../city/city.ts';
import { affinityPropagation, type Convergence } from './affinity-propagation.ts';
import { dbscan, NOISE } from './dbscan.ts';
import { venueGraph } from './venue-graph.ts';

export interface VenueClusters {
  /** For each venue, its cluster. */
  readonly clusterOf: Int32Array;
  /** For each cluster, the venue that lends it a position and a category. That venue may be private. */
  readonly signedVenue: Int32Array;
  readonly outcome: Convergence;
}

const STEADY_ITERATIONS = 15;
const WAVERING_SHARE = 0.002;
/** Two venues that are each other's best match tie exactly. Lowering preferences by up to this share parts them. */
const TIE_BREAK = 1e-3;

function numbered(signedVenueOf: Int32Array, outcome: Convergence): VenueClusters {
  const signedVenue = signedVenueOf.filter((signed, venue) => signed === venue);
  const clusterSignedBy = new Int32Array(signedVenueOf.length);
  for (const [cluster, venue] of signedVenue.entries()) clusterSignedBy[venue] = cluster;
  return { clusterOf: signedVenueOf.map((signed) => clusterSignedBy[signed]), signedVenue, outcome };
}

/** RC: clusters by density, each signed by its most visited venue. A noise point is a cluster of one. */
export function densityClusters({ venues }: City, settings: ModelSettings): VenueClusters {
  const labels = dbscan(venues, settings.rcRadius / 1000, settings.rcMinVenues);
  const busiest = new Int32Array(labels.length).fill(-1);
  for (const [venue, label] of labels.entries()) {
    if (label === NOISE) continue;
    if (busiest[label] < 0 || venues.checkins[venue] > venues.checkins[busiest[label]]) busiest[label] = venue;
  }
  const signedVenueOf = labels.map((label, venue) => (label === NOISE ? venue : busiest[label]));
  return numbered(signedVenueOf, 'converged');
}

/** DCC: clusters by distance and category, each signed by its exemplar. */
export function affinityClusters(city: City, settings: ModelSettings): VenueClusters {
  const graph = venueGraph(city, settings.dccNeighbours);
  const sorted = graph.weights.toSorted();
  const typical = sorted[Math.floor(settings.dccPreference * (sorted.length - 1))] ?? 0;
  const random = Random.for(settings.seed, 'exemplar ties');
  const preference = Float64Array.from(city.venues.lat, () => typical * (1 - TIE_BREAK * random.fraction()));
  const { exemplarOf, outcome } = affinityPropagation(graph, preference, {
    damping: settings.dccDamping,
    maxIterations: settings.dccIterations,
    steadyIterations: STEADY_ITERATIONS,
    tolerance: WAVERING_SHARE,
  });
  return numbered(exemplarOf, outcome);
}
