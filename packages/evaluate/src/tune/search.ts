import type { WeightSearchSettings } from '@convene/settings';
import type { BySignal } from '@convene/similarity';
import { gridOver, isWithin, type Region, stepsFrom, tidy, weightsText } from './weightings.ts';

interface Scored {
  readonly weights: BySignal;
  readonly silhouette: number | null;
}

export interface Search<Result> {
  /** Best first. */
  readonly ranked: readonly Result[];
  /** The best that gives every signal at least `minWeight`. */
  readonly balanced: Result;
  readonly current: Result;
}

/**
 * Tries a grid, and climbs from its best point: once over all weightings, and once over the balanced ones.
 * `tryAll` gets a round's new weightings together, and answers in their order, so timing decides nothing.
 */
export async function searchWeights<Result extends Scored>(
  signals: readonly string[],
  current: BySignal,
  { grid, step, minWeight }: Omit<WeightSearchSettings, 'shown'>,
  tryAll: (weightings: BySignal[]) => Promise<Result[]>,
): Promise<Search<Result>> {
  const balanced: Region = { signals, floor: Math.ceil(minWeight * 1e4 - 1e-6) / 1e4 };
  const regions = [{ signals, floor: 0 }, balanced];
  const results: Result[] = [];
  const ranked = (): Result[] => results.toSorted((a, b) => (b.silhouette ?? 0) - (a.silhouette ?? 0));
  const bestIn = (region: Region): Result => ranked().filter(({ weights }) => isWithin(region, weights))[0];
  const tried = new Set<string>();
  const untried = (weightings: BySignal[]): BySignal[] =>
    weightings.filter((weights) => !tried.has(weightsText(weights)) && tried.add(weightsText(weights)));

  let round = untried([tidy(current), ...regions.flatMap((region) => gridOver(region, grid, current))]);
  while (round.length > 0) {
    results.push(...(await tryAll(round)));
    round = untried(regions.flatMap((region) => stepsFrom(region, bestIn(region).weights, step)));
  }
  return { ranked: ranked(), balanced: bestIn(balanced), current: results[0] };
}
