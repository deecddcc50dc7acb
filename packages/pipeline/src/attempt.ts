import { type Stopwatch, sum } from '@convene/core';
import { type Draft, giveWay, groupSizes, holdFast, seatedIn } from '@convene/grouping';
import { type AreaPlan, guessedAreas, planAreas } from './plan/areas.ts';
import { type NeighbourGraph, neighbourGraph } from './plan/neighbour-graph.ts';
import { planParts } from './plan/parts.ts';
import type { Problem } from './problem.ts';
import { Run, type RunContext } from './run.ts';
import { rescue } from './solve/rescue.ts';
import { type SolvedPart, solveParts } from './solve/solve.ts';

/** In a larger run, the few who were sent to the wrong area are made up for by the many. */
const MOST_JOINED = 2400;

/** Groups within the hard rules, before their distance is lowered. */
export interface Attempt {
  readonly run: Run;
  readonly plan: AreaPlan;
  readonly graph: NeighbourGraph;
  readonly parts: readonly SolvedPart[];
  readonly drafts: Draft[];
}

async function attempt(run: Run, stopwatch: Stopwatch): Promise<Attempt> {
  const plan = planAreas(run);
  stopwatch.lap('plan');
  const graph = await neighbourGraph(run, plan.areas);
  stopwatch.lap('neighbours');
  const planned = await planParts(run, graph);
  stopwatch.lap('partition');
  const parts = await solveParts(run, graph, planned);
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
export async function seatMost(problem: Problem, context: RunContext, stopwatch: Stopwatch): Promise<Attempt> {
  const { users, rules, settings } = problem;
  const held = { ...problem, rules: holdFast(rules) };
  let best = await attempt(new Run(held, context), stopwatch);
  const mostSeats = best.run.fullOnly ? sum(groupSizes(users.length, settings)) : users.length;
  const retry = async (run: Run): Promise<void> => {
    const next = await attempt(run, stopwatch);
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
