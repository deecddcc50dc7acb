import { execFileSync } from 'node:child_process';
import { Random } from '@convene/core';
import { plainMedoids, usersByLabel } from '@convene/grouping';
import { expect, test } from 'vitest';
import { cityRows, pose } from '../testing/towns.ts';

import { spectral } from './spectral.ts';

const SHARED = process.env.CONVENE_SHARED;

/** A graph with an edge wherever `weightOf` is above 0. */
function graph(size, weightOf) {
  const matrix = Array.from({ length: size }, (_, a) =>
    Array.from({ length: size }, (_, b) => (a === b ? 0 : weightOf(a, b))),
  );
  const edges = matrix
    .flatMap((row, a) => row.slice(0, a).map((weight, b) => [a, b, weight]))
    .filter(([, , weight]) => weight > 0);
  const [first, second, weights] = [0, 1, 2].map((column) => Int32Array.from(edges, (edge) => edge[column]));
  return { matrix, links: { vertexWeights: new Int32Array(size).fill(1), first, second, weights } };
}

const groupsOf = (labels) => [...usersByLabel(Int32Array.from(labels)).values()];

test.each([0, 1])('spectral clustering finds cliques of unequal sizes, joined by edges of weight %i', (between) => {
  const planted = [0, 1, 2, 3, 0, 1, 2, 0, 1, 0, 0, 3, 0, 1, 2];
  const { links } = graph(planted.length, (a, b) => (planted[a] === planted[b] ? 50 : between));
  expect(groupsOf(spectral({ links, count: 4 }))).toEqual(groupsOf(planted));
});

test.skipIf(!SHARED)(
  'spectral clustering gives the same groups as scikit-learn (needs CONVENE_SHARED)',
  { timeout: 300_000 },
  () => {
    const random = new Random(5);
    const points = Array.from({ length: 120 }, () => [random.fraction(), random.fraction()]);
    const apart = (a, b) => Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
    const { matrix, links } = graph(120, (a, b) => Math.round(1000 * Math.exp(-10 * apart(a, b))));
    const script = `import json, sys, numpy, sklearn.cluster as c
print(c.spectral_clustering(numpy.array(json.load(sys.stdin), float), n_clusters=20, assign_labels='cluster_qr', random_state=1).tolist())`;
    const labels = execFileSync(`${SHARED}/tools/peer-python`, ['-c', script], { input: JSON.stringify(matrix) });
    expect(groupsOf(spectral({ links, count: 20 }))).toEqual(groupsOf(JSON.parse(labels)));
  },
);

test('after plain k-medoids, nobody is nearer to the centre of another group', async () => {
  const { space, users } = await pose({ ...cityRows(120), weights: { preference: 1, spatial: 1, days: 1 } });
  const groups = groupsOf(plainMedoids({ slice: space.slice(users), count: 10, seed: 1 }));
  const apart = (a, b) => (a === b ? 0 : space.distance(a, b));
  const spread = (user, members) => members.reduce((sum, other) => sum + apart(user, other), 0);
  const centres = groups.map((members) => members.toSorted((a, b) => spread(a, members) - spread(b, members))[0]);
  expect(groups).toHaveLength(10);
  expect(new Set(groups.map(({ length }) => length)).size).toBeGreaterThan(2);
  for (const [group, members] of groups.entries())
    for (const user of members)
      expect(apart(user, centres[group])).toBeLessThan(
        Math.min(...centres.map((centre) => apart(user, centre))) + 0.001,
      );
});
