import { categoryPath, listAt, toRows } from '@convene/core';
import { generateCity } from '@convene/demo-city';
import { expect, test } from 'vitest';
import { allVisit, checkin, fitted } from '../testing/networks.ts';

const place = (id, km, category) => ({ id, km, category });
const sushi = place('sushi', 0, 'Food > Asian > Sushi');
const otherSushi = place('other sushi', 1, 'Food > Asian > Sushi');
const thai = place('thai', 2, 'Food > Asian > Thai');
const bakery = place('bakery', 3, 'Food > Sweet > Bakery');
const park = place('park', 4, 'Outdoors > Green > Park');

test('users who meet on a finer layer are more similar, each layer weighing half the one below', async () => {
  const visits = { me: sushi, twin: sushi, small: otherSushi, medium: thai, large: bakery, none: park };
  const { people } = await fitted({ checkins: Object.entries(visits).map(([user, venue]) => checkin(user, venue)) });
  expect(people('me', 'rc').map(({ id, score }) => [id, Math.round(score * 15 * 1000) / 1000])).toEqual([
    ['twin', 8 + 4 + 2 + 1],
    ['small', 4 + 2 + 1],
    ['medium', 2 + 1],
    ['large', 1],
  ]);
});

test('of two venues with the same votes, the one in a category that the user likes scores double', async () => {
  const { places } = await fitted({
    checkins: [checkin('me', sushi), ...allVisit(['a', 'b', 'c'], [sushi, otherSushi, park])],
  });
  const [first, second, ...rest] = places('me', 'rc');
  expect([first.id, second.id, rest]).toEqual(['other sushi', 'park', []]);
  expect(first.score / second.score).toBeCloseTo(2, 9);
});

/** Each user's unit vectors by layer, from the definition. */
function layerVectors({ city, network, recommender }, method) {
  const { clusterOf, signedVenue } = recommender.clusters(method);
  const pathOf = (cluster) => categoryPath(network.categories, city.venues.category[signedVenue[cluster]]);
  const depth = Math.max(...signedVenue.map((_, cluster) => pathOf(cluster).length));
  return Array.from({ length: depth + 1 }, (_, layer) => {
    const counts = network.userIds.map((_, user) => {
      const byNode = new Map();
      for (const venue of listAt({ start: network.checkins.start, items: network.checkins.venue }, user)) {
        const node =
          layer === 0
            ? clusterOf[venue]
            : pathOf(clusterOf[venue])
                .slice(0, depth + 1 - layer)
                .join();
        byNode.set(node, (byNode.get(node) ?? 0) + 1);
      }
      return byNode;
    });
    const idf = (node) => Math.log10(1 + counts.length / counts.filter((other) => other.has(node)).length);
    return counts.map((byNode) => {
      const weights = [...byNode].map(([node, count]) => [node, (1 + Math.log(count)) * idf(node)]);
      const norm = Math.hypot(...weights.map(([, weight]) => weight));
      return new Map(weights.map(([node, weight]) => [node, weight / norm]));
    });
  });
}

test.each(['rc', 'dcc'])(
  '%s reports exact similarities, and finds nearly all that comparing everyone does',
  async (method) => {
    const model = await fitted({ checkins: toRows(generateCity({ users: 500, seed: 3 }).checkins) });
    const layers = layerVectors(model, method);
    const dot = (a, b) => [...a].reduce((sum, [node, weight]) => sum + weight * (b.get(node) ?? 0), 0);
    const total = layers.reduce((sum, _, layer) => sum + 0.5 ** layer, 0);
    const similarity = (a, b) => layers.reduce((sum, of, layer) => sum + 0.5 ** layer * dot(of[a], of[b]), 0) / total;
    let found = 0;
    for (let user = 0; user < 30; user++) {
      const exact = model.network.userIds.map((_, other) => (other === user ? -1 : similarity(user, other)));
      const tenth = exact.toSorted((a, b) => b - a)[9];
      for (const { item, score } of model.recommender.people(user, method, 10)) {
        expect(score).toBeCloseTo(exact[item], 5);
        if (exact[item] >= tenth) found++;
      }
    }
    expect(found / 300).toBeGreaterThan(0.95);
  },
);
