import type { Census } from '@convene/core';
import { type RuleInput, RuleSet, stateRules, usualSize } from '@convene/grouping';
import type { IdTables, Input, SummedInput } from '@convene/ingest';
import type { Problem } from '@convene/pipeline';
import type { PairRuleSettings, PlanSettings, RuleSettings, SearchSettings, SizeSettings } from '@convene/settings';
import type { SpaceData } from '@convene/similarity';
import { historyOf } from './history.ts';
import { type Participants, participantsOf } from './participants.ts';
import { IdMatcher } from './rule-tables.ts';

export interface Posed {
  readonly problem: Problem;
  readonly userIds: readonly string[];
  readonly rules: RuleSet;
  readonly pins: Problem['pins'];
  /** What the organiser should hear of the signals and the rules. */
  readonly notes: string[];
}

/** A problem, with all that is needed to measure and explain its groups. */
export interface PosedNetwork extends Posed, Participants {
  readonly network: Census;
}

type People = Pick<RuleInput, 'userIds' | 'users' | 'answers' | 'traits' | 'friends' | 'gaps' | 'notes'> & {
  readonly space: SpaceData;
};
type Settings = SizeSettings & SearchSettings & PairRuleSettings & Partial<RuleSettings> & Pick<PlanSettings, 'rounds'>;

/** Puts a problem together, and checks its rules. */
export function pose({ space, ...people }: People, tables: IdTables, settings: Settings): Posed {
  const { userIds, users, notes } = people;
  const matcher = new IdMatcher(userIds, users, notes);
  const together = tables.together && matcher.pairs('--together', tables.together);
  const apart = tables.apart && matcher.pairs('--apart', tables.apart);
  const pins = tables.pin && matcher.groups(tables.pin, '--pin');
  if (pins?.names.length === 0) notes.push('--pin did nothing, as it gives nobody a group.');
  const { previous, earlier, waited, claimToSeat } = historyOf(
    tables.previous.flat(),
    matcher,
    settings,
    userIds.length,
    notes,
  );
  const rules = stateRules({
    ...people,
    settings,
    together,
    apart,
    pins,
    previous,
    kept: earlier?.at(-1)?.groupOf,
    largestGroup: usualSize(settings),
  });
  const { size, remainder, sizes, minSize, method, effort, seed, keepMargin } = settings;
  const problem = {
    space,
    users,
    rules,
    waited,
    claimToSeat,
    pins: pins && { groupOf: pins.groupOf, names: pins.names },
    earlier,
    settings: { size, remainder, sizes, minSize, method, effort, seed, keepMargin },
  };
  return { problem, userIds, rules: new RuleSet(rules, userIds.length), pins: problem.pins, notes };
}

export function poseNetwork(input: Input | SummedInput, settings: PlanSettings): PosedNetwork {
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
