import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { listAt, sequence, squaredChord } from '@convene/core';
import { describe, expect, test } from 'vitest';
import { completeGraph, fitted } from '../testing/networks.ts';
import { affinityPropagation } from './affinity-propagation.ts';
import { dbscan } from './dbscan.ts';
import { venueGraph, venueSimilarity } from './venue-graph.ts';

const SHARED = process.env.CONVENE_SHARED;
/** The first use installs Python's libraries. */
const INSTALL_MS = 600_000;

function scikitLearn(expression, input) {
  const script = `import json, sys, numpy as np
from sklearn.cluster import DBSCAN, affinity_propagation
given = json.load(sys.stdin)
print(json.dumps((${expression}).tolist()))`;
  return JSON.parse(execFileSync(join(SHARED, 'tools/peer-python'), ['-c', script], { input: JSON.stringify(input) }));
}

describe.skipIf(!SHARED)(
  'against scikit-learn, on real venues (skipped without CONVENE_SHARED)',
  { timeout: INSTALL_MS },
  () => {
    const berlin = () => fitted({ checkins: join(SHARED, 'data/gowalla-berlin/checkins.csv.gz') });

    test.each([
      [0.05, 3],
      [0.2, 8],
    ])('DBSCAN gives the same labels within %d km and %d points', async (km, points) => {
      const { city } = await berlin();
      const theirs = scikitLearn(
        `DBSCAN(${km} / 6371.0088, min_samples=${points}, metric='haversine').fit_predict(np.radians(given))`,
        Array.from(city.venues.lat, (lat, venue) => [lat, city.venues.lon[venue]]),
      );
      expect(new Set(theirs).size).toBeGreaterThan(20);
      expect([...dbscan(city.venues, km, points)]).toEqual(theirs);
    });

    test.each(['complete', 'sparse'])('affinity propagation gives the same exemplars on a %s graph', async (form) => {
      const { city } = await berlin();
      const gap = (venue) => squaredChord(city.venues.points, 0, venue);
      const district = sequence(city.venueCount)
        .sort((a, b) => gap(a) - gap(b))
        .slice(0, 250);
      const similarity = venueSimilarity(city);
      const linked = venueGraph(city, 8);
      const MISSING = -1000;
      const matrix = Array.from(district, (a) =>
        Array.from(district, (b) =>
          form === 'complete' || listAt(linked, a).includes(b) ? Math.fround(similarity(a, b)) : MISSING,
        ),
      );
      const complete = completeGraph(district.length, (a, b) => matrix[a][b]);
      const isEdge = (_, at) => complete.weights[at] !== MISSING;
      const graph = {
        start: complete.start.map((end) => complete.items.subarray(0, end).filter(isEdge).length),
        items: complete.items.filter(isEdge),
        weights: complete.weights.filter(isEdge),
      };
      // Distinct preferences, since scikit-learn breaks ties at random.
      const preference = Float64Array.from(district, (_, at) => 0.02 + at * 1e-5);
      const theirs = scikitLearn(
        `(lambda centres, labels: centres[labels])(*map(np.array, affinity_propagation(np.array(given['matrix']),
        preference=np.array(given['preference']), damping=0.7, max_iter=2000, convergence_iter=50, random_state=0)))`,
        { matrix, preference: [...preference] },
      );
      const ours = affinityPropagation(graph, preference, { damping: 0.7, maxIterations: 2000, steadyIterations: 50 });
      expect(new Set(theirs).size).toBeGreaterThan(20);
      expect(ours.outcome).toBe('converged');
      expect([...ours.exemplarOf]).toEqual(theirs);
    });
  },
);
