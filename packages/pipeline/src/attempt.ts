import { type Stopwatch, sum } from '@convene/core';
import { type Draft, giveWay, groupSizes, holdFast, seatedIn } from '@convene/grouping';
import { type AreaPlan, guessedAreas, planAreas } from './plan/areas.ts';
import { neighbourGraph } from './plan/neighbour-graph.ts';
import { planParts } from './plan/parts.ts';
import type { Problem } from './problem.ts';
import { Run, type RunContext } from './run.ts';
import type { Refinable } from './solve/refine.ts';
import { rescue } from './solve/rescue.ts';
import { repairParts, solveParts } from './solve/solve.ts';

/** In a larger run, the few who were sent to the wrong area are made up for by the many. */
const MOST_JOINED = 2400;

/** Groups within the hard rules. */
export interface Attempt {
  readonly run: Run;
  readonly plan: AreaPlan;
  readonly drafts: Draft[];
}

/** Hands each part to the runner, and leaves the groups to be refined. */
export async function byParts(run: Run, plan: AreaPlan, stopwatch: Stopwatch): Promise<Attempt & Refinable> {
  const graph = await neighbourGraph(run, plan.areas);
  stopwatch.lap('neighbours');
  const planned = await planParts(run, graph);
  stopwatch.lap('partition');
  const parts = await solveParts(run, graph, planned);
  await repairParts(run, parts);
  const drafts = await rescue(
    run,
    graph,
    parts.flatMap((part) => part.drafts),
  );
  stopwatch.lap('solve');
  return { run, plan, graph, parts, drafts };
}

/**
 * If someone is left out, areas that people float between are tried as one, and then the soft rules give way. A further
 * attempt stands only if it seats more people.
 */
export async function seatMost<Made extends Attempt>(
  problem: Problem,
  context: RunContext,
  stopwatch: Stopwatch,
  seat: (run: Run, plan: AreaPlan, stopwatch: Stopwatch) => Promise<Made>,
): Promise<Made> {
  const attempt = (run: Run): Promise<Made> => {
    const plan = planAreas(run);
    stopwatch.lap('plan');
    return seat(run, plan, stopwatch);
  };
  const { users, rules, settings } = problem;
  const held = { ...problem, rules: holdFast(rules) };
  let best = await attempt(new Run(held, context));
  const mostSeats = best.run.fullOnly ? sum(groupSizes(users.length, settings)) : users.length;
  const retry = async (run: Run): Promise<void> => {
    const next = await attempt(run);
    if (seatedIn(next.drafts) > seatedIn(best.drafts)) best = next;
  };
  const mayJoin = users.length <= MOST_JOINED && guessedAreas(best.plan).size > 0;
  if (seatedIn(best.drafts) < mostSeats && mayJoin) await retry(new Run(held, context, { isJoined: true }));
  if (seatedIn(best.drafts) < mostSeats && rules.some(({ isSoft }) => isSoft)) {
    const leftOutBefore = new Set(users);
    for (const { members } of best.drafts) for (const user of members) leftOutBefore.delete(user);
    const relaxed = { ...problem, rules: giveWay(rules, leftOutBefore) };
    await retry(new Run(relaxed, context, { ...best.run.retry, leftOutBefore }));
  }
  return best;
}
