import type { WeightSearchSettings } from '@convene/settings';
import type { BySignal } from '@convene/similarity';
import pLimit from 'p-limit';
import type { Sample, Trial, Trials } from '../trial/trials.ts';
import { searchWeights } from './search.ts';
import { weightsText } from './weightings.ts';

export interface Candidate extends Omit<Trial, 'sizes'> {
  /** Ready to paste after `convene group`. */
  readonly flag: string;
}

export interface WeightSearch {
  readonly sample: Sample;
  /** How many weightings were tried. */
  readonly tried: number;
  /** The highest silhouettes, best first. */
  readonly best: readonly Candidate[];
  /** The best that gives every signal of the input at least `minWeight`. */
  readonly balanced: Candidate;
  readonly minWeight: number;
  /** The weights in use. */
  readonly current: Candidate;
  /** Each signal's distance in groups made by lot: what a signal comes to when it is ignored. */
  readonly random: { readonly bySignal: BySignal };
}

// One grouping at work and one being planned or judged, so that no thread waits.
const TRIALS_PER_THREAD = 2;

export async function tuneWeights(
  trials: Trials,
  settings: WeightSearchSettings,
  threads: number,
): Promise<WeightSearch> {
  const limit = pLimit(TRIALS_PER_THREAD * threads);
  let done = 0;
  let total = 0;
  const tryOne = async (weights: BySignal): Promise<Candidate> => {
    const { silhouette, meanDistance, bySignal } = await trials.tryWeights(weights);
    trials.context.onProgress?.({ stage: 'tune', done: ++done, total });
    return { weights, silhouette, meanDistance, bySignal, flag: `--weights ${weightsText(weights)}` };
  };
  const { ranked, balanced, current } = await searchWeights(
    trials.space.present,
    trials.space.weights,
    settings,
    (round) => {
      total += round.length;
      return limit.map(round, tryOne).finally(() => limit.clearQueue());
    },
  );
  return {
    sample: trials.sample,
    tried: ranked.length,
    best: ranked.slice(0, settings.shown),
    balanced,
    minWeight: settings.minWeight,
    current,
    random: { bySignal: trials.judge(trials.byLot()).bySignal },
  };
}
