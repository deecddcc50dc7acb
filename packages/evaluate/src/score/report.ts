import type { Control } from '@convene/core';
import type { EvaluateGroupsSettings } from '@convene/settings';
import type { BySignal, SignalSpace } from '@convene/similarity';
import { type Arrangement, commonestReasons } from '../arrangement.ts';
import { type GroupScores, scoreArrangement } from './score.ts';
import { type Silhouette, silhouettesOf } from './silhouette.ts';

/** Null where nobody has a group mate. */
export interface Measures {
  readonly meanDistance: number | null;
  readonly bySignal: BySignal | null;
  readonly widestKm: number;
  /** Null with fewer than two groups. */
  readonly silhouette: Silhouette | null;
}

/** The measures of one groups file, with the names that a run's summary uses. */
export interface GroupsReport extends Measures {
  /** The placed and the unplaced. */
  readonly users: number;
  readonly groups: number;
  /** How many groups have each size. */
  readonly sizes: Record<number, number>;
  /** Some groups were so large that the distances come from a seeded sample of their pairs. */
  readonly distancesSampled: boolean;
  /** People in groups of one. They and the unplaced count in no mean distance. */
  readonly alone: number;
  readonly unplaced: number;
  readonly unplacedBy: Record<string, number>;
  /** Ids in the file that match nobody. */
  readonly unknown: number;
  readonly worstGroups: readonly { readonly group: string; readonly size: number; readonly meanDistance: number }[];
  /** The same people, dealt by lot into groups of the same sizes. */
  readonly random: Measures;
}

export async function reportOn(
  space: SignalSpace,
  arrangement: Arrangement,
  settings: Pick<EvaluateGroupsSettings, 'seed' | 'worst' | 'silhouetteSample'>,
  control: Control,
): Promise<GroupsReport> {
  const { groups, unplaced } = arrangement;
  const scores = scoreArrangement(space, arrangement, settings);
  const memberLists = groups.map(({ members }) => members);
  const sampling = { seed: settings.seed, sample: settings.silhouetteSample };
  const [own, byLot] = await silhouettesOf(space, [memberLists, scores.random.groups], sampling, control);
  const anyMates = scores.alone < groups.length;
  const measures = (scored: GroupScores, silhouette: Silhouette | null): Measures => ({
    meanDistance: anyMates ? scored.meanDistance : null,
    bySignal: anyMates ? scored.bySignal : null,
    widestKm: scored.widestKm,
    silhouette,
  });
  return {
    users: memberLists.reduce((users, { length }) => users + length, unplaced.size),
    groups: groups.length,
    sizes: scores.sizes,
    ...measures(scores, own),
    distancesSampled: scores.sampled,
    alone: scores.alone,
    unplaced: unplaced.size,
    unplacedBy: Object.fromEntries(commonestReasons(arrangement)),
    unknown: arrangement.unknown.length,
    worstGroups: scores.worst.map((at) => ({
      group: groups[at].name,
      size: groups[at].members.length,
      meanDistance: scores.ofGroup[at],
    })),
    random: measures(scores.random, byLot),
  };
}
