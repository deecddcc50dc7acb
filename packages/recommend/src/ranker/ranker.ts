/** A linear score plus one hidden layer of rectified units. */
export interface Ranker {
  readonly featureCount: number;
  /** A multiple of 4, since `rankerScore` takes four units at a time. */
  readonly unitCount: number;
  /** The linear weights; then, for each hidden unit, its weights, its bias and its weight in the score. */
  readonly parameters: Float64Array;
}

export function unitOffset(featureCount: number, unit: number): number {
  return featureCount + unit * (featureCount + 2);
}

/** A ranker whose hidden units have no say yet. */
export function linearRanker(weights: readonly number[], unitCount = 0): Ranker {
  const parameters = new Float64Array(unitOffset(weights.length, unitCount));
  parameters.set(weights);
  return { featureCount: weights.length, unitCount, parameters };
}

/** One ranker whose score is the mean of theirs. They must have the same shape. */
export function meanRanker(rankers: readonly Ranker[]): Ranker {
  const { featureCount, unitCount } = rankers[0];
  const mean = linearRanker(Array(featureCount).fill(0), unitCount * rankers.length);
  for (const [index, { parameters }] of rankers.entries()) {
    for (let at = 0; at < featureCount; at++) mean.parameters[at] += parameters[at] / rankers.length;
    mean.parameters.set(parameters.subarray(featureCount), unitOffset(featureCount, index * unitCount));
  }
  for (let unit = 0; unit < mean.unitCount; unit++) {
    mean.parameters[unitOffset(featureCount, unit) + featureCount + 1] /= rankers.length;
  }
  return mean;
}

/** A ranker whose score is `share` of a linear one's, and for the rest the given one's. */
export function mixedRanker(ranker: Ranker, weights: readonly number[], share: number): Ranker {
  const { featureCount, unitCount } = ranker;
  const parameters = ranker.parameters.slice();
  for (let at = 0; at < featureCount; at++) parameters[at] += share * (weights[at] - parameters[at]);
  for (let unit = 0; unit < unitCount; unit++)
    parameters[unitOffset(featureCount, unit) + featureCount + 1] *= 1 - share;
  return { ...ranker, parameters };
}

/** Scores the features that start at `features[from]`, and leaves each unit's output in `hidden`. */
export function rankerScore(ranker: Ranker, features: Float32Array, from: number, hidden: Float64Array): number {
  const { featureCount, unitCount, parameters } = ranker;
  const stride = featureCount + 2;
  let score = 0;
  for (let feature = 0; feature < featureCount; feature++) score += parameters[feature] * features[from + feature];
  // Four sums that do not wait for each other run about twice as fast as one at a time.
  for (let unit = 0; unit < unitCount; unit += 4) {
    let at = unitOffset(featureCount, unit);
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let feature = from; feature < from + featureCount; feature++, at++) {
      const value = features[feature];
      first += parameters[at] * value;
      second += parameters[at + stride] * value;
      third += parameters[at + 2 * stride] * value;
      fourth += parameters[at + 3 * stride] * value;
    }
    hidden[unit] = first;
    hidden[unit + 1] = second;
    hidden[unit + 2] = third;
    hidden[unit + 3] = fourth;
  }
  for (let unit = 0, bias = 2 * featureCount; unit < unitCount; unit++, bias += stride) {
    const input = hidden[unit] + parameters[bias];
    // max(0, input), without a branch that the processor could not predict.
    hidden[unit] = (input + Math.abs(input)) / 2;
    score += hidden[unit] * parameters[bias + 1];
  }
  return score;
}

/** For each row of features. */
export function rankerScores(ranker: Ranker, features: Float32Array): Float64Array {
  const hidden = new Float64Array(ranker.unitCount);
  const scores = new Float64Array(features.length / ranker.featureCount);
  for (let row = 0; row < scores.length; row++)
    scores[row] = rankerScore(ranker, features, row * ranker.featureCount, hidden);
  return scores;
}

/** For each row of features, its share of the softmax over them all. */
export function rankerShares(ranker: Ranker, features: Float32Array): Float64Array {
  const shares = rankerScores(ranker, features);
  let highest = Number.NEGATIVE_INFINITY;
  for (let row = 0; row < shares.length; row++) if (shares[row] > highest) highest = shares[row];
  let total = 0;
  for (let row = 0; row < shares.length; row++) {
    shares[row] = Math.exp(shares[row] - highest);
    total += shares[row];
  }
  for (let row = 0; row < shares.length; row++) shares[row] /= total;
  return shares;
}
