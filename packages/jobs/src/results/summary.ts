import {
  countReasons,
  DEFAULT_MAX_KM,
  type Grouping,
  type GroupName,
  type InputReport,
  listed,
  memberLists,
  nameWriter,
} from '@convene/core';
import { type RuleReport, reportOnRules } from '@convene/evaluate/rules';
import { countSizes, type Distances, measureSignals, widestKm, worstGroups } from '@convene/grouping';
import { forecast } from '@convene/pipeline';
import type { GroupSettings } from '@convene/settings';
import type { BySignal } from '@convene/similarity';
import type { Posed, PosedNetwork } from '../problem/pose.ts';
import { settingsForSummary } from './settings-used.ts';
import { unusedColumnNotes } from './unused-columns.ts';

/** What can be said of any run, whatever its distances come from. Its `rules` are those that `--soft` names. */
export interface DistanceSummary<Name = number> extends RuleReport<Name> {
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
  readonly worstGroups: readonly { readonly group: Name; readonly meanDistance: number }[];
  /** Things that the user should know, as sentences. */
  readonly notes: readonly string[];
  /** By stage, and in `total`. */
  readonly seconds: Readonly<Record<string, number>>;
}

export interface Summary<Name = number> extends DistanceSummary<Name> {
  /** The mean distance by each signal alone. */
  readonly bySignal: BySignal;
  readonly widestKm: number;
  /** The weights in use, after missing signals gave theirs to the others. */
  readonly weights: BySignal;
  readonly missingSignals: readonly string[];
  /** For each column of the roster that a signal or a rule reads, how many of those who take part left it blank. */
  readonly blanks: Record<string, number>;
  /** What the rules cannot have with these people, as sentences. */
  readonly shortfalls: readonly string[];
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
  posed: Posed,
): Omit<DistanceSummary<GroupName>, 'notes' | 'seconds'> {
  const { groups, unplaced } = grouping;
  const members = memberLists(grouping);
  const written = nameWriter(grouping);
  return {
    version: 1,
    users: members.reduce((users, { length }) => users + length, unplaced.length),
    groups: groups.length,
    sizes: countSizes(members),
    meanDistance: distances.meanDistance,
    unplaced: unplaced.length,
    unplacedBy: Object.fromEntries(countReasons(grouping)),
    worstGroups: worstGroups(distances.ofGroup, WORST_GROUPS_SHOWN).map((at) => ({
      group: written(groups[at].group),
      meanDistance: distances.ofGroup[at],
    })),
    // The merger has verified the hard rules.
    ...reportOnRules(posed, grouping, written, posed.rules.softLabels),
  };
}

function missingSignalNotes({ space, lacking, network }: PosedNetwork, asked: BySignal): string[] {
  if (space.present.length === 0) {
    const cause = network.roster?.columns.size ? 'No signal says who is alike' : 'Nothing is known about anyone';
    return [`${cause}, so only the rules shape the groups.`];
  }
  const moved = lacking.filter((signal) => asked[signal] !== 0);
  if (moved.length === 0) return [];
  return [
    `The input has no ${listed(moved, 'or')} signal, so ${moved.length > 1 ? 'their' : 'its'} weight went to the others.`,
  ];
}

/** Counting means planning again, which a run with no rules of its own is spared. */
function shortfallsOf({ problem, rules }: Posed): readonly string[] {
  return rules.limits.some(({ label }) => label !== `--max-km ${DEFAULT_MAX_KM}`) ? forecast(problem).shortfalls : [];
}

export function summarise(
  grouping: Grouping,
  posed: PosedNetwork,
  settings: GroupSettings,
): Omit<Summary<GroupName>, 'seconds'> {
  const { space, traits, network, answers } = posed;
  const { report } = network;
  const { read, used, setAside } = report.tables.checkins;
  const members = memberLists(grouping);
  const distances = measureSignals(space, members);
  return {
    ...summariseGroups(grouping, distances, posed),
    bySignal: distances.bySignal,
    widestKm: widestKm(traits.points, members),
    weights: space.weights,
    missingSignals: space.missing,
    blanks: Object.fromEntries(answers.blanks),
    shortfalls: shortfallsOf(posed),
    rows: { read, used, setAside, withoutPosition: report.withoutPosition },
    tables: report.tables,
    notes: [
      ...report.notes,
      ...missingSignalNotes(posed, settings.weights),
      ...posed.notes,
      ...unusedColumnNotes(posed),
    ],
    settings: settingsForSummary(settings),
  };
}
