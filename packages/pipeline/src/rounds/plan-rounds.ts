import { groupOfEach, labelsOf, type Stopwatch } from '@convene/core';
import { alsoAvoiding, membersOf } from '@convene/grouping';
import { type Attempt, byParts, seatMost } from '../attempt.ts';
import { keepGroups } from '../keep/keep-groups.ts';
import { merge } from '../merge/merge.ts';
import type { EarlierRun, Problem, Solution } from '../problem.ts';
import { named, Run, type RunContext } from '../run.ts';
import { type Refinable, Refinement } from '../solve/refine.ts';
import { spreadMeetings } from './spread-meetings.ts';

/** The problem of one round. It avoids the meetings of the others, and most of all those of the nearest in time. */
function roundOf(
  problem: Problem,
  round: number,
  labels: readonly Int32Array[],
  reserved: readonly Int32Array[] = [],
): Problem {
  const others = [...labels.keys()].filter((other) => other !== round);
  others.sort((a, b) => Math.abs(b - round) - Math.abs(a - round));
  return {
    ...problem,
    rules: alsoAvoiding(problem.rules, [...reserved, ...others.map((other) => labels[other])]),
  };
}

/** After so many seatings, the matches that are left differ little. */
const SEATINGS_DEALT = 2;

/**
 * Makes the best few seatings, and deals their groups out among the rounds. Otherwise the first round would take all the
 * best matches. Gives for each round the labels of the groups that are reserved for the others.
 */
async function dealBestGroups(
  problem: Problem,
  count: number,
  context: RunContext,
  stopwatch: Stopwatch,
): Promise<Int32Array[][]> {
  const seatings: Int32Array[] = [];
  while (seatings.length < Math.min(SEATINGS_DEALT, count - 1)) {
    const best = { ...problem, rules: alsoAvoiding(problem.rules, seatings) };
    const { run, drafts } = await seatMost(best, named(context, `best-${seatings.length + 1}`), stopwatch, byParts);
    const dealt = run.randomFor('deal', seatings.length).shuffle(membersOf(drafts));
    seatings.push(labelsOf(dealt, run.space.size));
  }
  return Array.from({ length: count }, (_, round) =>
    seatings.map((labels, level) => labels.map((group) => ((group + level) % count === round ? -1 : group))),
  );
}

/** Seats the rounds one after another, so that people wait in turns, and then cools them side by side. */
export async function planRounds(
  problem: Problem,
  count: number,
  context: RunContext,
  stopwatch: Stopwatch,
): Promise<Solution[]> {
  const { users } = problem;
  const { length: size } = problem.waited;
  const labels = Array.from({ length: count }, () => new Int32Array(size).fill(-1));
  const reserved = await dealBestGroups(problem, count, context, stopwatch);
  const attempts: (Attempt & Refinable)[] = [];
  const record = (round: number): void => labels[round].set(labelsOf(membersOf(attempts[round].drafts), size));
  let { waited, claimToSeat = new Int32Array(size) } = problem;
  for (const round of labels.keys()) {
    const own = { ...roundOf(problem, round, labels, reserved[round]), waited, claimToSeat };
    attempts.push(await seatMost(own, named(context, `round-${round + 1}`), stopwatch, byParts));
    record(round);
    waited = new Uint8Array(size);
    for (const user of users) waited[user] = Number(labels[round][user] < 0);
    claimToSeat = claimToSeat.map((claim, user) => claim + waited[user]);
  }

  const refinements = attempts.map((attempt) => new Refinement(attempt));
  const order = [...labels.keys()];
  while (refinements.some(({ stepsLeft }) => stepsLeft > 0)) {
    for (const round of order.reverse().filter((round) => refinements[round].stepsLeft > 0)) {
      // By now each round has taken what it wants of its share, and the rest is free for all.
      if (refinements[round].stepsLeft === 1) for (const groupOf of reserved[round]) groupOf.fill(-1);
      await refinements[round].step();
      record(round);
    }
  }
  await spreadMeetings(new Run(problem, context), attempts);
  stopwatch.lap('refine');
  const groupings = attempts.map(merge);
  stopwatch.lap('merge');
  return groupings;
}

/** Amends each round of an earlier plan in turn. Whoever is new or is moved avoids those whom they meet in the others. */
export async function keepRounds(
  problem: Problem,
  rounds: readonly EarlierRun[],
  context: RunContext,
  stopwatch: Stopwatch,
): Promise<Solution[]> {
  const labels = rounds.map(({ groupOf }) => groupOf);
  const solutions: Solution[] = [];
  let claimToSeat = problem.claimToSeat ?? new Int32Array(problem.waited.length);
  for (const [round, earlier] of rounds.entries()) {
    const own = { ...roundOf(problem, round, labels), claimToSeat };
    const solution = await keepGroups(own, earlier, named(context, `round-${round + 1}`), stopwatch);
    solutions.push(solution);
    const groupOf = groupOfEach(solution, earlier.groupOf.length);
    labels[round] = groupOf;
    claimToSeat = claimToSeat.map((claim, user) => claim + Number(groupOf[user] < 0) - earlier.waited[user]);
  }
  return solutions;
}
