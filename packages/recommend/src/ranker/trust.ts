import { Random } from '@convene/core';
import { TopK } from '../sparse/top-k.ts';
import { linearRanker, meanRanker, mixedRanker, type Ranker, rankerScores } from './ranker.ts';
import {
  FEWEST_EXAMPLES,
  type Regimen,
  standardise,
  type TrainingExample,
  trainStandardised,
  unscaled,
} from './train.ts';

/** What a run found out about its models, on users whom the ranker had not learned from. */
export interface Trust {
  /** The weights in the blend, which add up to 1. */
  readonly weights: Readonly<Record<string, number>>;
  /** The NDCG at 10 on the shortlists, of each model alone and of the blend. */
  readonly ndcg: Readonly<Record<string, number>>;
}

export interface TrustedRanker {
  readonly ranker: Ranker;
  readonly trust?: Trust;
}

export interface OwnedExample extends TrainingExample {
  /** The examples of one user stay in one fold. */
  readonly user: number;
}

interface Recipe extends Regimen {
  /** The weights of features that make each plain model. */
  readonly plainModels: Readonly<Record<string, readonly number[]>>;
  readonly seed: number;
  /** How many of the folds are left out in turn. Each gives one ranker. */
  readonly runs: number;
}

const FOLDS = 5;
const LIST_LENGTH = 10;
const SHARES = [0.15, 0.3, 0.5, 0.75, 1];
const DIGITS = 4;

/** Summed over the examples before it is divided, so that each thing to find counts alike. */
function ndcgOf(
  examples: readonly TrainingExample[],
  scoreOf: (example: number, row: number) => number,
  width: number,
) {
  const best = new TopK(LIST_LENGTH);
  let gain = 0;
  let ideal = 0;
  for (const [index, { features, chosen }] of examples.entries()) {
    // The chosen rows come first, and must not win ties.
    for (let row = 0; row < features.length / width; row++) best.offer(-row, scoreOf(index, row));
    for (const [rank, { item }] of best.takeRanked().entries()) {
      if (-item < chosen) gain += 1 / Math.log2(rank + 2);
      if (rank < chosen) ideal += 1 / Math.log2(rank + 2);
    }
  }
  return Number((gain / ideal).toFixed(DIGITS));
}

/**
 * Trains rankers, each without one fold of the users, and tries them on those folds, alone and mixed with each plain
 * model. The best mixture is taken, and it may be a plain model alone. It overwrites the examples.
 */
export function trustedRanker(examples: readonly OwnedExample[], recipe: Recipe): TrustedRanker {
  const { prior, plainModels, seed, runs } = recipe;
  const width = prior.length;
  const foldOf = new Map<number, number>();
  for (const { user } of examples) if (!foldOf.has(user)) foldOf.set(user, foldOf.size % FOLDS);
  if (foldOf.size < FEWEST_EXAMPLES) return { ranker: linearRanker(prior) };
  const held = examples.filter(({ user }) => (foldOf.get(user) as number) < runs);
  const plain = Object.entries(plainModels).map(([name, weights]) => {
    const model = linearRanker(weights);
    return { name, weights, scores: held.map(({ features }) => rankerScores(model, features)) };
  });
  const scaling = standardise(examples, width);
  const rankers = Array.from({ length: runs }, (_, fold) =>
    trainStandardised(
      examples.filter(({ user }) => foldOf.get(user) !== fold),
      recipe,
      scaling,
      Random.for(seed, 'ranker without a fold', fold),
    ),
  );
  const learned = held.map(({ user, features }) => rankerScores(rankers[foldOf.get(user) as number], features));
  const mixtures = plain.flatMap(({ name, weights, scores }) =>
    SHARES.map((share) => {
      const ndcg = ndcgOf(held, (at, row) => (1 - share) * learned[at][row] + share * scores[at][row], width);
      return { name, weights, share, ndcg };
    }),
  );
  const alone = { name: '', weights: prior, share: 0, ndcg: ndcgOf(held, (at, row) => learned[at][row], width) };
  const best = mixtures.reduce((leader, mixture) => (mixture.ndcg > leader.ndcg ? mixture : leader), alone);
  const whole = mixtures.filter(({ share }) => share === 1).map(({ name, ndcg }) => [name, ndcg]);
  return {
    ranker: mixedRanker(unscaled(meanRanker(rankers), scaling), best.weights, best.share),
    trust: {
      weights: { ranker: 1 - best.share, ...(best.share > 0 && { [best.name]: best.share }) },
      ndcg: { blend: best.ndcg, ranker: alone.ndcg, ...Object.fromEntries(whole) },
    },
  };
}
