// The figures of a run's groups: of each round, and of all together.
import { countReasons, type Grouping, type GroupName, groupOfEach, memberLists, nameWriter } from '@convene/core';
import { type RuleReport, reportOnRules } from '@convene/evaluate/rules';
import { countSizes, type Distances, earlierMeetings, repeatsIn, worstGroups } from '@convene/grouping';
import type { Solution } from '@convene/pipeline';
import type { Posed } from '../problem/pose.ts';
import { type Changes, changesOf } from './changes.ts';

/** Its `rules` are those that `--soft` names. */
export interface GroupFigures<Name = number> extends RuleReport<Name> {
  readonly groups: number;
  /** How many groups have each size. */
  readonly sizes: Record<number, number>;
  readonly meanDistance: number;
  readonly unplaced: number;
  /** How many are unplaced for each reason. */
  readonly unplacedBy: Record<string, number>;
  readonly worstGroups: readonly { readonly round?: number; readonly group: Name; readonly meanDistance: number }[];
  /** With `continuity: 'keep'`. */
  readonly changes?: Changes<Name>;
}

export interface RunFigures<Name = number> extends GroupFigures<Name> {
  /** With `rounds`, the figures of each. Those above are then of all rounds together, and `changes` stands only here. */
  readonly rounds?: readonly GroupFigures<Name>[];
}

const WORST_GROUPS_SHOWN = 5;

function figuresOf(solution: Solution, distances: Distances, posed: Posed): GroupFigures<GroupName> {
  const { groups, unplaced } = solution;
  const written = nameWriter(solution);
  return {
    groups: groups.length,
    sizes: countSizes(memberLists(solution)),
    meanDistance: distances.meanDistance,
    unplaced: unplaced.length,
    unplacedBy: Object.fromEntries(countReasons(solution)),
    worstGroups: worstGroups(distances.ofGroup, WORST_GROUPS_SHOWN).map((at) => ({
      group: written(groups[at].group),
      meanDistance: distances.ofGroup[at],
    })),
    // The merger has verified the hard rules.
    ...reportOnRules(posed, solution, written, posed.rules.softLabels),
  };
}

/** The groups of all rounds, one after another. */
export function allRounds<User, Name>(rounds: readonly Grouping<User, Name>[]): Grouping<User, Name> {
  return { groups: rounds.flatMap(({ groups }) => groups), unplaced: rounds.flatMap(({ unplaced }) => unplaced) };
}

/** A round's share of the distances of all rounds. */
function distancesOf({ groups }: Solution, ofGroup: Float64Array): Distances {
  const people = groups.reduce((count, { users }) => count + users.length, 0);
  return {
    ofGroup,
    meanDistance: groups.reduce((mean, { users }, at) => mean + (users.length * ofGroup[at]) / people, 0),
  };
}

/** `distances` are those of `allRounds`. */
export function runFigures(
  rounds: readonly Solution[],
  distances: Distances,
  posed: Posed,
  isNumbered: boolean,
): RunFigures<GroupName> {
  const { problem, userIds } = posed;
  const changesIn = (round: number): Pick<RunFigures<GroupName>, 'changes'> =>
    problem.earlier ? { changes: changesOf(rounds[round], problem.earlier[round], userIds) } : {};
  const whole = figuresOf(allRounds(rounds), distances, posed);
  if (!isNumbered) return { ...whole, ...changesIn(0) };

  // The rules' own tallies of history know nothing of the other rounds.
  const apartFromHistory = (tallies: RuleReport['softRules']): RuleReport['softRules'] =>
    Object.fromEntries(
      Object.entries(tallies).filter(([, tally]) => !('repeatedPairs' in tally || 'keptPairs' in tally)),
    );
  const met = [...earlierMeetings(problem.rules).runs];
  let [first, repeatedPairs] = [0, 0];
  const each = rounds.map((solution, round) => {
    const ofGroup = distances.ofGroup.subarray(first, first + solution.groups.length);
    first += ofGroup.length;
    const figures = figuresOf(solution, distancesOf(solution, ofGroup), posed);
    const repeats = repeatsIn(memberLists(solution), met);
    repeatedPairs += repeats;
    met.push(groupOfEach(solution, userIds.length));
    const softRules = { ...apartFromHistory(figures.softRules), '--rounds': { repeatedPairs: repeats } };
    return { ...figures, softRules, ...changesIn(round) };
  });
  const worst = each.flatMap((figures, at) => figures.worstGroups.map((group) => ({ round: at + 1, ...group })));
  return {
    ...whole,
    worstGroups: worst.sort((a, b) => b.meanDistance - a.meanDistance).slice(0, WORST_GROUPS_SHOWN),
    rules: [],
    softRules: { ...apartFromHistory(whole.softRules), '--rounds': { repeatedPairs } },
    rounds: each,
  };
}
