import { listAt } from '@convene/core';
import { expect, test } from 'vitest';
import { allVisit, checkin, fitted, named } from '../testing/networks.ts';
import { venueGraph, venueSimilarity } from './venue-graph.ts';

// Bars and shops alternate along one street, and a park lies far off.
const street = [0, 11, 20, 32, 41, 50].map((metres, at) => ({
  id: `${at % 2 ? 'shop' : 'bar'}${at >> 1}`,
  km: metres / 1000,
  category: at % 2 ? 'Shops > Books' : 'Nightlife > Bar',
}));
const park = { id: 'park', km: 5, category: 'Outdoors > Park' };
const checkins = [...allVisit(named('u', 3), [...street, park]), checkin('u0', street[5], 1)];

async function signedBy(method, settings) {
  const { recommender, network } = await fitted({ checkins }, settings);
  const { clusterOf, signedVenue } = recommender.clusters(method);
  return Object.fromEntries(
    network.venues.ids.map((id, venue) => [id, network.venues.ids[signedVenue[clusterOf[venue]]]]),
  );
}

test('RC takes the street as one cluster signed by its most visited venue, and the park as a cluster of one', async () => {
  expect(await signedBy('rc')).toEqual({ ...Object.fromEntries(street.map(({ id }) => [id, 'shop2'])), park: 'park' });
});

test('DCC parts the bars from the shops, though they are interleaved', async () => {
  expect(await signedBy('dcc')).toEqual({
    ...Object.fromEntries(street.map(({ id }) => [id, id.replace(/\d/, '1')])),
    park: 'park',
  });
});

test('venue similarity is category similarity over 1 + metres, and finite for equal points', async () => {
  const { city, venue } = await fitted({ checkins });
  const similarity = venueSimilarity(city);
  const sameCategory = 1 + Math.log10(10);
  expect(similarity(venue('bar0'), venue('bar0'))).toBeCloseTo(sameCategory, 9);
  expect(similarity(venue('bar0'), venue('bar1'))).toBeCloseTo(sameCategory / 21, 4);
});

test('thousands of venues at one position have few edges each, and a flagged result', async () => {
  const { city, recommender } = await fitted({ checkins: named('v', 3000).map((id) => checkin('u', { id })) });
  const graph = venueGraph(city, 8);
  expect(Math.max(...city.venues.category.map((_, venue) => listAt(graph, venue).length))).toBeLessThan(60);
  expect(recommender.clusters('dcc').outcome).toBe('tied');
});
