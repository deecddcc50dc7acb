import { listAt, Random, sequence } from '@convene/core';
import { inverse, Matrix } from 'ml-matrix';
import { beforeAll, expect, test } from 'vitest';
import { checkin, fitted, named } from '../testing/networks.ts';
import { EASE_LAMBDA } from './ease.ts';
import { Plain, PlainModels } from './plain-models.ts';

const VENUES = 60;
const random = new Random(7);
// Two cities, in each of which users have one of three tastes.
const checkins = named('u', 1200).flatMap((user, index) =>
  [...sequence(VENUES / 2)]
    .filter((venue) => random.fraction() < (venue % 3 === index % 3 ? 0.6 : 0.1))
    .map((venue) => checkin(user, { id: `${index % 2}-${venue}`, km: 1000 * (index % 2) }, venue)),
);
let visited;
let plain;

beforeAll(async () => {
  const { city, model } = await fitted({ checkins });
  visited = Matrix.zeros(city.userCount, VENUES);
  for (let user = 0; user < city.userCount; user++)
    for (const venue of listAt(city.visits, user)) visited.set(user, venue, 1);
  plain = new PlainModels(city, model.component('placeSignals'));
});

/** The largest gap to the dense form, over the new venues of some users, as a share of its highest score. */
function gapTo(exact, model) {
  const gaps = [...sequence(40)].flatMap((user) => {
    plain.focus(user);
    const fresh = [...sequence(VENUES)].filter((venue) => visited.get(user, venue) === 0);
    return fresh.map((venue) => Math.abs(plain.score(venue)[model] - exact.get(user, venue)));
  });
  return Math.max(...gaps) / exact.max();
}

test('EASE is within 5% of the form that inverts the whole matrix', () => {
  const precision = inverse(visited.transpose().mmul(visited).add(Matrix.eye(VENUES).mul(EASE_LAMBDA)));
  const weights = Matrix.eye(VENUES).sub(precision.clone().divRowVector(precision.diag()));
  expect(gapTo(visited.mmul(weights), Plain.ease)).toBeLessThan(0.05);
});

test('RP3β is three steps of a random walk, less a penalty on popular venues', () => {
  const toVenue = visited.clone().divColumnVector(visited.sum('row'));
  const toUser = visited.transpose().divColumnVector(visited.sum('column'));
  const penalties = visited.sum('column').map((visitors) => visitors ** 0.2);
  expect(gapTo(toVenue.mmul(toUser.mmul(toVenue)).divRowVector(penalties), Plain.rp3beta)).toBeLessThan(1e-5);
});
