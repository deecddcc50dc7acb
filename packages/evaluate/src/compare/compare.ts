import type { MemberLists } from '@convene/core';
import { withCommas } from '@convene/core';
import { measureDistances } from '@convene/grouping';
import { NO_DISTANCE } from '../score/silhouette.ts';
import type { Sample, Trial, Trials } from '../trial/trials.ts';
import { baselineGroups, MOST_SPECTRAL_USERS } from './baselines.ts';

export type Method = 'refined' | 'paper' | 'k-way' | 'k-medoids' | 'spectral' | 'random';

export interface MethodTrial extends Omit<Trial, 'weights'> {
  readonly method: Method;
  readonly groups: number;
  /** The mean distance as a share of that of direct k-way partitioning. Null if that is 0. */
  readonly ratioToKWay: number | null;
  /** How many people are in groups of under four, and the mean distance of the others, if there are any. */
  readonly usersUnderFour: number;
  readonly meanDistanceFromFour: number | null;
}

/** Tables 2 to 5 of the grouping paper. */
export interface Comparison {
  readonly sample: Sample;
  /** Tables 2 and 3: groups made by each signal alone, and by all. */
  readonly weightings: readonly (Trial & { readonly name: string })[];
  /** Tables 4 and 5, by the weights in use. */
  readonly methods: readonly MethodTrial[];
  readonly notes: readonly string[];
}

const SMALLEST_KEPT = 4;

function judgeMethod(trials: Trials, method: Method, groups: MemberLists, kWayDistance: number): MethodTrial {
  const { weights: _, ...trial } = trials.judge(groups);
  const kept = groups.filter(({ length }) => length >= SMALLEST_KEPT);
  return {
    method,
    groups: groups.length,
    ...trial,
    ratioToKWay: kWayDistance > NO_DISTANCE ? trial.meanDistance / kWayDistance : null,
    usersUnderFour: trials.people.length - kept.flat().length,
    meanDistanceFromFour: kept.length > 0 ? measureDistances(trials.space, kept).meanDistance : null,
  };
}

export async function compare(trials: Trials): Promise<Comparison> {
  const { space, sample } = trials;
  trials.context.onProgress?.({ stage: 'compare', done: 0, total: 0 });
  const [baselines, refined, paper, ...alone] = await Promise.all([
    baselineGroups(trials),
    trials.groupBy(space, 'refined'),
    trials.groupBy(space, 'paper'),
    ...space.present.map(async (name) => ({
      name,
      ...(await trials.tryWeights({ [name]: 1 })),
    })),
  ]);
  const made: Record<Method, MemberLists | null> = { refined, paper, ...baselines, random: trials.byLot() };
  const kWayDistance = measureDistances(space, baselines['k-way'] ?? []).meanDistance;
  return {
    sample,
    weightings: [...alone, { name: 'combined', ...trials.judge({ refined, paper }[sample.method]) }],
    methods: Object.entries(made).flatMap(([method, groups]) =>
      groups ? [judgeMethod(trials, method as Method, groups, kWayDistance)] : [],
    ),
    notes: baselines.spectral
      ? []
      : [`Spectral clustering is left out above ${withCommas(MOST_SPECTRAL_USERS)} users.`],
  };
}
