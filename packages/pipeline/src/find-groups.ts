import { InputError, memberLists, Stopwatch } from '@convene/core';
import { byParts, seatMost } from './attempt.ts';
import { keepGroups } from './keep/keep-groups.ts';
import { merge } from './merge/merge.ts';
import type { Problem, Solution } from './problem.ts';
import { byRegions, suitsRegions } from './regions/by-regions.ts';
import { keepRounds, planRounds } from './rounds/plan-rounds.ts';
import { spreadMeetings } from './rounds/spread-meetings.ts';
import type { RunContext } from './run.ts';
import { refine } from './solve/refine.ts';

function refuseNobody({ users }: Problem): void {
  if (users.length === 0) throw new InputError('There is nobody to group.');
}

/** Plan, solve and merge. The grouping depends on the problem alone, whatever the runner. */
export async function findGroups(
  problem: Problem,
  context: RunContext,
  stopwatch = new Stopwatch(),
): Promise<Solution> {
  refuseNobody(problem);
  const earlier = problem.earlier?.at(-1);
  if (earlier) return keepGroups(problem, earlier, context, stopwatch);
  if (suitsRegions(problem)) {
    const attempt = await seatMost(problem, context, stopwatch, byRegions);
    await spreadMeetings(attempt.run, [attempt]);
    const grouping = merge(attempt);
    stopwatch.lap('merge');
    return { ...grouping, signals: attempt.signalsOf(memberLists(grouping)) };
  }
  const attempt = await seatMost(problem, context, stopwatch, byParts);
  await refine(attempt);
  await spreadMeetings(attempt.run, [attempt]);
  stopwatch.lap('refine');
  const grouping = merge(attempt);
  stopwatch.lap('merge');
  return grouping;
}

/** As `findGroups`, for so many rounds, in which as few pairs as can be meet twice. */
export async function findRounds(
  problem: Problem,
  count: number,
  context: RunContext,
  stopwatch = new Stopwatch(),
): Promise<Solution[]> {
  if (count === 1) return [await findGroups(problem, context, stopwatch)];
  refuseNobody(problem);
  return problem.earlier
    ? keepRounds(problem, problem.earlier, context, stopwatch)
    : planRounds(problem, count, context, stopwatch);
}
