import { Answers, indexesByLabel, sum, whoTakesPart } from '@convene/core';
import type { Input, SummedInput } from '@convene/ingest';
import type { AnswerSettings, SimilaritySettings } from '@convene/settings';
import { habitsIn, SignalSpace, type Traits, traitsOf } from '@convene/similarity';
import { IdMatcher } from './rule-tables.ts';

export interface Participants {
  /** In rising order. */
  readonly users: Int32Array;
  /** Those who are listed in the output though they do not take part, with the reason. */
  readonly excused: Map<number, string>;
  readonly traits: Traits;
  readonly answers: Answers;
  readonly space: SignalSpace;
  /** The signals of `--weights` that the input lacks, as far as that is news. */
  readonly lacking: readonly string[];
  /** What the organiser should hear of the signals. Reading more answers may add to it. */
  readonly notes: string[];
}

/** Who takes part, and how alike they are. People who are not on a roster are passed over in silence. */
export function participantsOf(
  input: Input | SummedInput,
  settings: SimilaritySettings & Partial<AnswerSettings>,
): Participants {
  const { network, idTables } = input;
  const habits = 'takeHabits' in input ? input.takeHabits() : habitsIn(input.network, settings);
  const { minCheckins } = settings;
  const takesPart = whoTakesPart(network, minCheckins);
  const excused = new Map<number, string>();
  for (const user of network.unusable) {
    if (network.roster?.listed[user] !== 0) excused.set(user, 'no usable row in the check-ins');
  }
  for (let user = 0; user < takesPart.length; user++) {
    if (!takesPart[user] && network.roster?.listed[user] !== 0 && !excused.has(user))
      excused.set(user, `fewer than ${minCheckins} check-ins`);
  }
  const users = indexesByLabel(takesPart, 2).items.subarray(takesPart.length - sum(takesPart));
  const notes: string[] = [];
  const traits = traitsOf(network, habits, takesPart, settings);
  const answers = new Answers(network.roster, network.userIds, users, notes);
  const rows = idTables.affinity;
  const pairs = rows && new IdMatcher(network.userIds, users, notes).pairs('--affinity', rows);
  const affinity = pairs && { ...pairs, scores: pairs.rows.map((row) => rows.scores[row]) };
  const space = SignalSpace.of({ network, habits, traits, answers, affinity, settings }, users);
  const isAnswer = (signal: string): boolean => !(signal in settings.weights);
  for (const signal of space.missing.filter(isAnswer))
    notes.push(`--${signal} did nothing, as it has nothing to compare.`);
  // Whoever seats a guest list by its answers knows that it has no check-ins.
  const isGuestList = network.report.tables.checkins.read === 0 && space.present.some(isAnswer);
  const lacking = isGuestList ? [] : space.missing.filter((signal) => !isAnswer(signal));
  return { users, excused, traits, answers, notes, space, lacking };
}
