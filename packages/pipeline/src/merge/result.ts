import type { Cell, Table } from '@convene/core';
import { countReasons, countSizes, type Distances, type RuleSet, worstGroups } from '@convene/grouping';
import type { NumberedGroup } from './numbering.ts';

/** Groups and the unplaced, with users as indexes into `userIds`. */
export interface Placement {
  readonly userIds: readonly string[];
  readonly groups: readonly NumberedGroup[];
  /** Each with the reason. */
  readonly unplaced: ReadonlyMap<number, string>;
}

/** What can be said of any grouping, whatever its distances come from. */
export interface PlacementSummary {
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
}

const WORST_GROUPS_SHOWN = 5;

export function summarisePlacement(
  { groups, unplaced }: Placement,
  distances: Distances,
  rules: RuleSet,
): PlacementSummary {
  const memberLists = groups.map(({ members }) => members);
  return {
    version: 1,
    users: memberLists.reduce((users, { length }) => users + length, unplaced.size),
    groups: groups.length,
    sizes: countSizes(memberLists),
    meanDistance: distances.meanDistance,
    unplaced: unplaced.size,
    unplacedBy: Object.fromEntries(countReasons(unplaced)),
    worstGroups: worstGroups(distances.ofGroup, WORST_GROUPS_SHOWN).map((at) => ({
      group: groups[at].number,
      meanDistance: distances.ofGroup[at],
    })),
    softRules: Object.fromEntries(
      rules.rules.flatMap(({ label, tally }) => (tally ? [[label, tally(memberLists)]] : [])),
    ),
  };
}

/** One row for each user: the groups in order, then the unplaced. The rows can be read more than once. */
export function placementTable(
  { userIds, groups, unplaced }: Placement,
  noteOn: (user: number) => string | null,
): Table {
  return {
    columns: [
      { name: 'group', type: 'integer' },
      { name: 'user', type: 'text' },
      { name: 'reason', type: 'text' },
      { name: 'note', type: 'text' },
    ],
    rows: {
      *[Symbol.iterator](): Generator<Cell[]> {
        for (const { number, members } of groups)
          for (const user of members) yield [number, userIds[user], null, noteOn(user)];
        for (const [user, reason] of [...unplaced].sort(([a], [b]) => a - b))
          yield [null, userIds[user], reason, noteOn(user)];
      },
    },
  };
}
