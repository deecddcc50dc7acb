import { type Control, countReasons, type Grouping, type MemberLists, memberLists } from '@convene/core';
import { widestKm } from '@convene/grouping';
import type { EvaluateGroupsSettings } from '@convene/settings';
import type { BySignal, SignalSpace, Traits } from '@convene/similarity';
import { type GroupScores, scoreGroups } from './score.ts';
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

  readonly worstGroups: readonly { readonly group: string; readonly size: number; readonly meanDistance: number }[];
  /** The same people, dealt by lot into groups of the same sizes. */
  readonly random: Measures;
}

export async function reportOn(
  { space, traits }: { readonly space: SignalSpace; readonly traits: Traits },
  grouping: Grouping,
  settings: Pick<EvaluateGroupsSettings, 'seed' | 'worst' | 'silhouetteSample'>,
  control: Control,
): Promise<GroupsReport> {
  const { groups, unplaced } = grouping;
  const members = memberLists(grouping);
  const scores = scoreGroups(space, members, settings);
  const sampling = { seed: settings.seed, sample: settings.silhouetteSample };
  const [own, byLot] = await silhouettesOf(space, [members, scores.random.groups], sampling, control);
  const anyMates = scores.alone < groups.length;
  const measures = (scored: GroupScores, lists: MemberLists, silhouette: Silhouette | null): Measures => ({
    meanDistance: anyMates ? scored.meanDistance : null,
    bySignal: anyMates ? scored.bySignal : null,
    widestKm: widestKm(traits.points, lists),
    silhouette,
  });
  return {
    users: members.reduce((users, { length }) => users + length, unplaced.length),
    groups: groups.length,
    sizes: scores.sizes,
    ...measures(scores, members, own),
    distancesSampled: scores.sampled,
    alone: scores.alone,
    unplaced: unplaced.length,
    unplacedBy: Object.fromEntries(countReasons(grouping)),
    worstGroups: scores.worst.map((at) => ({
      group: groups[at].group,
      size: groups[at].users.length,
      meanDistance: scores.ofGroup[at],
    })),
    random: measures(scores.random, scores.random.groups, byLot),
  };
}
