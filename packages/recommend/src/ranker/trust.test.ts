import { Random } from '@convene/core';
import { expect, test } from 'vitest';
import { rankerScores } from './ranker.ts';
import { trustedRanker } from './trust.ts';

const [ROWS, WIDTH] = [40, 30];
const onlyFeature = (wanted) => Array.from({ length: WIDTH }, (_, feature) => Number(feature === wanted));

/** All features are noise, but that the chosen row stands out a little in the first. */
function examplesOf(users, seed) {
  const random = new Random(seed);
  return Array.from({ length: users }, (_, user) => {
    const features = Float32Array.from({ length: ROWS * WIDTH }, () => 3 * random.fraction());
    features[0] += 1;
    return { user, features, chosen: 1 };
  });
}

function trusting(users, plainFeature) {
  const regimen = { prior: onlyFeature(-1), hiddenUnits: 8, epochs: 16, damping: 0 };
  const recipe = { ...regimen, plainModels: { plain: onlyFeature(plainFeature) }, seed: 1, runs: 5 };
  return trustedRanker(examplesOf(users, 1), recipe);
}

function winsOf(ranker) {
  const scores = examplesOf(500, 2).map(({ features }) => rankerScores(ranker, features));
  return scores.filter((rows) => rows[0] === Math.max(...rows)).length;
}

test('a ranker that learns noise from few examples gives way to a plain model, and new users gain by it', () => {
  const { ranker, trust } = trusting(60, 0);
  expect(trust.weights.plain).toBeGreaterThanOrEqual(0.75);
  expect(trust.ndcg.blend).toBeGreaterThanOrEqual(trust.ndcg.plain);
  expect(winsOf(ranker)).toBeGreaterThan(1.5 * winsOf(trusting(60, 1).ranker));
});

test('a plain model that knows nothing is not trusted', () => {
  const { trust } = trusting(300, 1);
  expect(trust.weights.ranker).toBeGreaterThanOrEqual(0.7);
  expect(trust.ndcg.blend).toBeGreaterThan(2 * trust.ndcg.plain);
});
