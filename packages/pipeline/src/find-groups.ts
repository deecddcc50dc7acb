import { type Grouping, InputError, Stopwatch, sum, withUnplaced } from '@convene/core';
import { type Draft, giveWay, groupSizes, holdFast, seatedIn } from '@convene/grouping';
import { nameGroups } from './merge/naming.ts';
import { reasonsFor } from './merge/reasons.ts';
import { verify } from './merge/verify.ts';
import { type AreaPlan, guessedAreas, planAreas } from './plan/areas.ts';
import { type NeighbourGraph, neighbourGraph } from './plan/neighbour-graph.ts';
import { planParts } from './plan/parts.ts';
import type { Problem } from './problem.ts';
import { Run, type RunContext } from './run.ts';
import { refine } from './solve/refine.ts';
import { rescue } from './solve/rescue.ts';
import { type SolvedPart, solveParts } from './solve/solve.ts';

/** In a larger run, the few who were sent to the wrong area are made up for by the many. */
const MOST_JOINED = 2400;

/** Groups within the hard rules, before their distance is lowered. */
interface Attempt {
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
async function seatMost(problem: Problem, context: RunContext, stopwatch: Stopwatch): Promise<Attempt> {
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

/** Plan, solve and merge. The grouping depends on the problem alone, whatever the runner. */
export async function findGroups(
  problem: Problem,
  context: RunContext,
  stopwatch = new Stopwatch(),
): Promise<Grouping> {
  if (problem.users.length === 0) throw new InputError('There is nobody to group.');
  const { run, plan, graph, parts, drafts } = await seatMost(problem, context, stopwatch);
  await refine(run, graph, parts, drafts);
  stopwatch.lap('refine');
  const groups = drafts.map(({ members }) => members.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
  const grouping = withUnplaced({ groups: nameGroups(problem, groups), unplaced: [] }, reasonsFor(run, plan, groups));
  verify(run, plan.areas, grouping);
  stopwatch.lap('merge');
  return grouping;
}
