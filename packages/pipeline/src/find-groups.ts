import { InputError, Stopwatch } from '@convene/core';
import { reasonsFor } from './merge/reasons.ts';
import { type Outcome, verify } from './merge/verify.ts';
import { planAreas } from './plan/areas.ts';
import { neighbourGraph } from './plan/neighbour-graph.ts';
import { planParts } from './plan/parts.ts';
import { type Problem, Run, type RunContext } from './run.ts';
import { refine } from './solve/refine.ts';
import { rescue } from './solve/rescue.ts';
import { solveParts } from './solve/solve.ts';

/** Plan, solve and merge. The outcome depends on the problem alone, whatever the runner. */
export async function findGroups(problem: Problem, context: RunContext, stopwatch = new Stopwatch()): Promise<Outcome> {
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
  const outcome = { groups, unplaced: reasonsFor(run, plan, groups) };
  verify(run, plan.areas, outcome);
  stopwatch.lap('merge');
  return outcome;
}
