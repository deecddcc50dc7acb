import { countReasons, type Grouping, type InputReport, listed, memberLists } from '@convene/core';
import { countSizes, type Distances, measureSignals, type RuleSet, widestKm, worstGroups } from '@convene/grouping';
import type { GroupSettings } from '@convene/settings';
import type { BySignal, SignalSpace } from '@convene/similarity';
import type { PosedNetwork } from '../problem/pose.ts';
import { settingsForSummary } from './settings-used.ts';

/** What can be said of any run, whatever its distances come from. */
export interface DistanceSummary {
  /** Of the summary's format. */
  readonly version: 1;
  /** Everyone in the output, the unplaced too. */
  readonly users: number;
  readonly groups: number;
  /** How many groups have each size. */
  readonly sizes: Record<number, number>;
  readonly meanDistance: number;
  readonly unplaced: number;
  /** How many are unplaced for each reason. */
  readonly unplacedBy: Record<string, number>;
  readonly worstGroups: readonly { readonly group: number; readonly meanDistance: number }[];
  /** How far each soft rule was met. */
  readonly softRules: Record<string, Record<string, number>>;
  /** Things that the user should know, as sentences. */
  readonly notes: readonly string[];
  /** By stage, and in `total`. */
  readonly seconds: Readonly<Record<string, number>>;
}

export interface Summary extends DistanceSummary {
  /** The mean distance by each signal alone. */
  readonly bySignal: BySignal;
  readonly widestKm: number;
  /** The weights in use, after missing signals gave theirs to the others. */
  readonly weights: BySignal;
  readonly missingSignals: readonly string[];
  /** Of the check-ins. */
  readonly rows: {
    readonly read: number;
    readonly used: number;
    readonly setAside: number;
    readonly withoutPosition: number;
  };
  readonly tables: InputReport['tables'];
  readonly settings: Readonly<Record<string, unknown>>;
}

const WORST_GROUPS_SHOWN = 5;

export function summariseGroups(
  grouping: Grouping,
  distances: Distances,
  rules: RuleSet,
): Omit<DistanceSummary, 'notes' | 'seconds'> {
  const { groups, unplaced } = grouping;
  const members = memberLists(grouping);
  return {
    version: 1,
    users: members.reduce((users, { length }) => users + length, unplaced.length),
    groups: groups.length,
    sizes: countSizes(members),
    meanDistance: distances.meanDistance,
    unplaced: unplaced.length,
    unplacedBy: Object.fromEntries(countReasons(grouping)),
    worstGroups: worstGroups(distances.ofGroup, WORST_GROUPS_SHOWN).map((at) => ({
      group: Number(groups[at].group),
      meanDistance: distances.ofGroup[at],
    })),
    softRules: Object.fromEntries(rules.objectives.map(({ label, tally }) => [label, tally(members)])),
  };
}

function missingSignalNotes({ missing, present }: SignalSpace, asked: BySignal): string[] {
  if (present.length === 0) return ['Nothing is known about anyone, so only the rules shape the groups.'];
  const moved = missing.filter((signal) => asked[signal] !== 0);
  if (moved.length === 0) return [];
  return [
    `The input has no ${listed(moved, 'or')} signal, so ${moved.length > 1 ? 'their' : 'its'} weight went to the others.`,
  ];
}

export function summarise(grouping: Grouping, posed: PosedNetwork, settings: GroupSettings): Omit<Summary, 'seconds'> {
  const { space, traits, network, rules } = posed;
  const { report } = network;
  const { read, used, setAside } = report.tables.checkins;
  const members = memberLists(grouping);
  const distances = measureSignals(space, members);
  return {
    ...summariseGroups(grouping, distances, rules),
    bySignal: distances.bySignal,
    widestKm: widestKm(traits.points, members),
    weights: space.weights,
    missingSignals: space.missing,
    rows: { read, used, setAside, withoutPosition: report.withoutPosition },
    tables: report.tables,
    notes: [...report.notes, ...missingSignalNotes(space, settings.weights), ...posed.notes],
    settings: settingsForSummary(settings),
  };
}
