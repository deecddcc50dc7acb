import type { Network } from '@convene/core';
import { type RuleInput, RuleSet, stateRules, usualSize } from '@convene/grouping';
import type { IdTables, Input } from '@convene/ingest';
import type { Problem } from '@convene/pipeline';
import type { GroupSettings, PairRuleSettings, RuleSettings, SearchSettings, SizeSettings } from '@convene/settings';
import type { SpaceData } from '@convene/similarity';
import { type Participants, participantsOf } from './participants.ts';
import { IdMatcher, type MatchedLabels } from './rule-tables.ts';

export interface Posed {
  readonly problem: Problem;
  readonly rules: RuleSet;
  readonly pins: Problem['pins'];
  /** What the organiser should hear of the signals and the rules. */
  readonly notes: string[];
}

/** A problem, with all that is needed to measure and explain its groups. */
export interface PosedNetwork extends Posed, Participants {
  readonly network: Network;
}

type People = Pick<RuleInput, 'userIds' | 'users' | 'answers' | 'traits' | 'friends' | 'gaps' | 'notes'> & {
  readonly space: SpaceData;
};
type Settings = SizeSettings & SearchSettings & PairRuleSettings & Partial<RuleSettings>;

/**
 * One for each run in which the user waited: with the same seed every week, the lot alone would fall on the same people.
 * A place in a group that is kept outweighs them all.
 */
function claimsToSeats(runs: readonly MatchedLabels[], userCount: number, kept: MatchedLabels | undefined): Int32Array {
  const claims = new Int32Array(userCount);
  for (const { waited } of runs) for (let user = 0; user < userCount; user++) claims[user] += waited[user];
  return kept ? claims.map((claim, user) => (kept.groupOf[user] >= 0 ? claim + runs.length : claim)) : claims;
}

/** Puts a problem together, and checks its rules. */
export function pose({ space, ...people }: People, tables: IdTables, settings: Settings): Posed {
  const { userIds, users, notes } = people;
  const matcher = new IdMatcher(userIds, users, notes);
  const together = tables.together && matcher.pairs('--together', tables.together);
  const apart = tables.apart && matcher.pairs('--apart', tables.apart);
  const pins = tables.pin && matcher.groups(tables.pin, '--pin');
  if (pins?.names.length === 0) notes.push('--pin did nothing, as it gives nobody a group.');
  // People leave, so older runs are expected to name strangers.
  const runs = tables.previous.map((run, at) =>
    matcher.groups(run, at === tables.previous.length - 1 ? '--previous' : undefined),
  );
  if (settings.continuity && runs.length === 0) notes.push('--continuity did nothing, as there is no earlier run.');
  const kept = settings.continuity === 'keep' ? runs.at(-1) : undefined;
  const previous = runs.map(({ groupOf }) => groupOf);
  const rules = stateRules({
    ...people,
    settings,
    together,
    apart,
    pins,
    previous,
    largestGroup: usualSize(settings),
  });
  const { size, remainder, sizes, minSize, method, effort, seed } = settings;
  const problem = {
    space,
    users,
    rules,
    waited: runs.at(-1)?.waited ?? new Uint8Array(userIds.length),
    claimToSeat: claimsToSeats(runs, userIds.length, kept),
    pins: pins && { groupOf: pins.groupOf, names: pins.names },
    earlier: kept && { groupOf: kept.groupOf, names: kept.names },
    settings: { size, remainder, sizes, minSize, method, effort, seed },
  };
  return { problem, rules: new RuleSet(rules, userIds.length), pins: problem.pins, notes };
}

export function poseNetwork(input: Input, settings: GroupSettings): PosedNetwork {
  const { network, idTables } = input;
  const people = participantsOf(input, settings);
  const { users, space } = people;
  const known = {
    ...people,
    userIds: network.userIds,
    friends: network.friends,
    gaps: space.gapsAmong(users),
    space: space.data,
  };
  return { ...people, ...pose(known, idTables, settings), network };
}
