import { DEFAULT_MAX_KM, type GroupName, type InputReport, listed, memberLists } from '@convene/core';
import { type Distances, measureSignals, widestKm } from '@convene/grouping';
import { forecast, type Solution } from '@convene/pipeline';
import type { PlanSettings } from '@convene/settings';
import type { BySignal } from '@convene/similarity';
import type { Posed, PosedNetwork } from '../problem/pose.ts';
import { allRounds, type RunFigures, runFigures } from './rounds.ts';
import { settingsForSummary } from './settings-used.ts';
import { unusedColumnNotes } from './unused-columns.ts';

/** What can be said of any run, whatever its distances come from.  */
export interface DistanceSummary<Name = number> extends RunFigures<Name> {
  /** Of the summary's format. */
  readonly version: 1;
  /** Everyone in the output, the unplaced too. */
  readonly users: number;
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

/** `distances` are those of `allRounds`. */
export function summariseGroups(
  rounds: readonly Solution[],
  distances: Distances,
  posed: Posed,
  settings: Pick<PlanSettings, 'rounds'>,
): Omit<DistanceSummary<GroupName>, 'notes' | 'seconds'> {
  const [{ groups, unplaced }] = rounds;
  return {
    version: 1,
    users: groups.reduce((count, { users }) => count + users.length, unplaced.length),
    ...runFigures(rounds, distances, posed, settings.rounds !== undefined),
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
  rounds: readonly Solution[],
  posed: PosedNetwork,
  settings: PlanSettings,
): Omit<Summary<GroupName>, 'seconds'> {
  const { space, traits, network, answers } = posed;
  const { report } = network;
  const { read, used, setAside } = report.tables.checkins;
  const members = memberLists(allRounds(rounds));
  const distances = measureSignals(space, members, rounds[0].signals);
  return {
    ...summariseGroups(rounds, distances, posed, settings),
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
