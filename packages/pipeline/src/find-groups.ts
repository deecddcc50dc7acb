import { type Grouping, InputError, Stopwatch, withUnplaced } from '@convene/core';
import { nameGroups } from './merge/naming.ts';
import { reasonsFor } from './merge/reasons.ts';
import { verify } from './merge/verify.ts';
import { planAreas } from './plan/areas.ts';
import { neighbourGraph } from './plan/neighbour-graph.ts';
import { planParts } from './plan/parts.ts';
import type { Problem } from './problem.ts';
import { Run, type RunContext } from './run.ts';
import { refine } from './solve/refine.ts';
import { rescue } from './solve/rescue.ts';
import { solveParts } from './solve/solve.ts';

/** Plan, solve and merge. The grouping depends on the problem alone, whatever the runner. */
export async function findGroups(
  problem: Problem,
  context: RunContext,
  stopwatch = new Stopwatch(),
): Promise<Grouping> {
  if (problem.users.length === 0) throw new InputError('There is nobody to group.');
  const run = new Run(problem, context);
  const plan = planAreas(run);
  stopwatch.lap('plan');
  const graph = await neighbourGraph(run, plan.areas);
  stopwatch.lap('neighbours');
  const parts = await planParts(run, graph);
  stopwatch.lap('partition');
  const drafts = await rescue(run, graph, await solveParts(run, parts));
  stopwatch.lap('solve');
  await refine(run, graph, parts, drafts);
  stopwatch.lap('refine');
  const groups = drafts.map(({ members }) => members.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
  const grouping = withUnplaced({ groups: nameGroups(problem, groups), unplaced: [] }, reasonsFor(run, plan, groups));
  verify(run, plan.areas, grouping);
  stopwatch.lap('merge');
  return grouping;
}
