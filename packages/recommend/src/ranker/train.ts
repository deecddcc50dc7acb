import { Random, sequence } from '@convene/core';
import { linearRanker, type Ranker, rankerScore, unitOffset } from './ranker.ts';

/** One user's candidates, as rows of features. Those that the user went on to choose come first. */
export interface TrainingExample {
  readonly features: Float32Array;
  readonly chosen: number;
}

/** What is trained, and how. */
export interface Regimen {
  /** The linear weights to start from, for the raw features. */
  readonly prior: readonly number[];
  readonly hiddenUnits: number;
  readonly epochs: number;
  /** Each choice weighs 1 / (its user's choices) to this power, so that a few very active users do not drown the rest. */
  readonly damping: number;
}

/** With fewer examples than this, the prior is a better guide than anything learned from them. */
export const FEWEST_EXAMPLES = 50;
const EXAMPLES_PER_STEP = 16;
const NEGATIVE_SAMPLES = 16;
const LEARNING_RATE = 0.02;
const WEIGHT_DECAY = 0.2;
const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.99;
/** Keeps a feature that hardly varies in the examples from swamping the score where it does vary. */
const LEAST_VARIANCE = 0.01;

/** The example in a user's candidates, unless all or none of them were chosen. */
export function exampleOf(
  candidates: Int32Array,
  features: Float32Array,
  chosen: ReadonlySet<number>,
): TrainingExample[] {
  const width = features.length / candidates.length;
  const sorted = new Float32Array(features.length);
  let front = 0;
  let back = candidates.length;
  for (let row = 0; row < candidates.length; row++) {
    const to = (chosen.has(candidates[row]) ? front++ : --back) * width;
    for (let feature = 0; feature < width; feature++) sorted[to + feature] = features[row * width + feature];
  }
  return front > 0 && front < candidates.length ? [{ features: sorted, chosen: front }] : [];
}

interface Scaling {
  readonly mean: Float64Array;
  readonly deviation: Float64Array;
}

/** Gives each feature mean 0 and deviation 1, in place. */
export function standardise(examples: readonly TrainingExample[], width: number): Scaling {
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  let rows = 0;
  for (const { features } of examples) {
    for (let at = 0; at < features.length; rows++) {
      for (let feature = 0; feature < width; feature++, at++) {
        sums[feature] += features[at];
        squares[feature] += features[at] * features[at];
      }
    }
  }
  const mean = sums.map((sum) => sum / rows);
  const deviation = squares.map((sum, feature) => Math.sqrt(Math.max(sum / rows - mean[feature] ** 2, LEAST_VARIANCE)));
  for (const { features } of examples) {
    for (let at = 0; at < features.length; ) {
      for (let feature = 0; feature < width; feature++, at++)
        features[at] = (features[at] - mean[feature]) / deviation[feature];
    }
  }
  return { mean, deviation };
}

/** Sums the gradient of the softmax loss of examples. A sample of the rejected rows stands for them all. */
class Gradient {
  readonly sums: Float64Array;
  private readonly hidden: Float64Array[] = [];

  constructor(
    private readonly ranker: Ranker,
    private readonly damping: number,
    private readonly random: Random,
  ) {
    this.sums = new Float64Array(ranker.parameters.length);
  }

  add({ features, chosen }: TrainingExample): void {
    const width = this.ranker.featureCount;
    const rejected = features.length / width - chosen;
    const rows: number[] = [];
    const scores: number[] = [];
    for (let slot = 0; slot < chosen + NEGATIVE_SAMPLES; slot++) {
      rows.push(slot < chosen ? slot : chosen + this.random.below(rejected));
      this.hidden[slot] ??= new Float64Array(this.ranker.unitCount);
      scores.push(rankerScore(this.ranker, features, rows[slot] * width, this.hidden[slot]));
    }
    const highest = Math.max(...scores);
    const odds = scores.map(
      (score, slot) => Math.exp(score - highest) * (slot < chosen ? 1 : rejected / NEGATIVE_SAMPLES),
    );
    const weight = chosen ** -this.damping;
    const total = odds.reduce((sum, one) => sum + one);
    for (const [slot, row] of rows.entries()) {
      const slope = (chosen * odds[slot]) / total - Number(slot < chosen);
      this.addRow(features, row * width, this.hidden[slot], slope * weight);
    }
  }

  private addRow(features: Float32Array, from: number, hidden: Float64Array, slope: number): void {
    const { featureCount, parameters } = this.ranker;
    const { sums } = this;
    for (let feature = 0; feature < featureCount; feature++) sums[feature] += slope * features[from + feature];
    for (let unit = 0; unit < hidden.length; unit++) {
      if (hidden[unit] === 0) continue;
      const at = unitOffset(featureCount, unit);
      const unitSlope = slope * parameters[at + featureCount + 1];
      for (let feature = 0; feature < featureCount; feature++)
        sums[at + feature] += unitSlope * features[from + feature];
      sums[at + featureCount] += unitSlope;
      sums[at + featureCount + 1] += slope * hidden[unit];
    }
  }
}

/** AdamW (Loshchilov and Hutter, 2019), at a rate that falls to 0. Only the hidden layer's weights decay. */
function descend(
  ranker: Ranker,
  examples: readonly TrainingExample[],
  { epochs, damping }: Regimen,
  random: Random,
): void {
  const { parameters, featureCount } = ranker;
  const gradient = new Gradient(ranker, damping, random);
  const drift = new Float64Array(parameters.length);
  const variance = new Float64Array(parameters.length);
  const order = sequence(examples.length);
  const steps = Math.ceil((epochs * examples.length) / EXAMPLES_PER_STEP);
  for (let step = 1, seen = 0; step <= steps; step++) {
    gradient.sums.fill(0);
    for (; seen < step * EXAMPLES_PER_STEP; seen++) {
      if (seen % order.length === 0) random.shuffle(order);
      gradient.add(examples[order[seen % order.length]]);
    }
    const rate = LEARNING_RATE * (1 - step / steps);
    const warmUp = Math.sqrt(1 - VARIANCE_MEMORY ** step) / (1 - MOMENTUM ** step);
    for (let at = 0; at < parameters.length; at++) {
      drift[at] = MOMENTUM * drift[at] + (1 - MOMENTUM) * gradient.sums[at];
      variance[at] = VARIANCE_MEMORY * variance[at] + (1 - VARIANCE_MEMORY) * gradient.sums[at] ** 2;
      const decay = at < featureCount ? 0 : WEIGHT_DECAY * parameters[at];
      parameters[at] -= rate * ((warmUp * drift[at]) / (Math.sqrt(variance[at]) + 1e-8) + decay);
    }
  }
}

/** Learns from examples that are standardised already. */
export function trainStandardised(
  examples: readonly TrainingExample[],
  regimen: Regimen,
  { deviation }: Scaling,
  random: Random,
): Ranker {
  const { prior, hiddenUnits } = regimen;
  const width = prior.length;
  const ranker = linearRanker(
    prior.map((weight, feature) => weight * deviation[feature]),
    hiddenUnits,
  );
  for (let at = width; at < ranker.parameters.length; at++) {
    ranker.parameters[at] = (random.fraction() - 0.5) / Math.sqrt(width);
  }
  descend(ranker, examples, regimen, random);
  return ranker;
}

/** Learns to put the chosen rows first. It overwrites the examples. */
export function trainRanker(examples: readonly TrainingExample[], regimen: Regimen, seed: number): Ranker {
  const { prior } = regimen;
  if (examples.length < FEWEST_EXAMPLES) return linearRanker(prior);
  const scaling = standardise(examples, prior.length);
  return unscaled(trainStandardised(examples, regimen, scaling, new Random(seed)), scaling);
}

/** Folds the standardising into the weights, in place, so that the ranker takes features as they come. */
export function unscaled(ranker: Ranker, { mean, deviation }: Scaling): Ranker {
  const { parameters, featureCount: width } = ranker;
  for (let feature = 0; feature < width; feature++) {
    parameters[feature] /= deviation[feature];
    for (let unit = 0; unit < ranker.unitCount; unit++) {
      const at = unitOffset(width, unit);
      parameters[at + feature] /= deviation[feature];
      parameters[at + width] -= parameters[at + feature] * mean[feature];
    }
  }
  return ranker;
}
