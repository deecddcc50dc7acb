import { listAt, type MemberLists, type Stopwatch } from '@convene/core';
import { type Draft, signalsOfGroups } from '@convene/grouping';
import type { SignalSpace } from '@convene/similarity';
import { perform, type TaskContext } from '@convene/tasks';
import type { Attempt } from '../attempt.ts';
import type { AreaPlan } from '../plan/areas.ts';
import { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Problem } from '../problem.ts';
import type { Run } from '../run.ts';
import { mendAcrossParts } from '../solve/mend-across.ts';
import { polish } from '../solve/refine.ts';
import { rescue } from '../solve/rescue.ts';
import { repairParts, type SolvedPart } from '../solve/solve.ts';
import { planRegions, regionUsersOf } from './plan-regions.ts';
import { problemAmong } from './region-problem.ts';
import type { SolvedRegion, solveRegion } from './solve-region.ts';

/** A smaller run would have too few regions to keep many threads busy, and hands out its parts. */
const LEAST_REGIONS = 12.5;

export function suitsRegions(problem: Problem): boolean {
  return problem.space.kind === 'signals' && problem.users.length >= LEAST_REGIONS * regionUsersOf(problem);
}

interface RegionalAttempt extends Attempt {
  /** As `signalsOfGroups`. It measures only the groups that have changed since a worker did. */
  signalsOf(groups: MemberLists): Float64Array;
}

interface Outcome {
  readonly drafts: Draft[];
  readonly parts: SolvedPart[];
}

/** Turns positions in the region back into users. */
function outcomeOf({ groups, seats, parts }: SolvedRegion, users: Int32Array): Outcome {
  const drafts = Array.from(seats, (count, group) => ({
    seats: count,
    members: [...listAt(groups, group).map((at) => users[at])],
  }));
  let next = 0;
  return {
    drafts,
    parts: parts.map(({ sizes, tables, groups: count, standing }) => {
      next += count;
      const own = drafts.slice(next - count, next);
      const members = standing.map((at) => users[at]).concat(...own.map((draft) => draft.members));
      return { sizes, tables, drafts: own, members };
    }),
  };
}

/** The groups by the part that their first member was in, for each part that has a group which `isWanted`. */
function partsWith(
  run: Run,
  parts: readonly SolvedPart[],
  drafts: readonly Draft[],
  isWanted: (draft: Draft) => boolean,
): Draft[][] {
  const partOf = new Int32Array(run.space.size).fill(-1);
  for (const [part, { members }] of parts.entries()) for (const user of members) partOf[user] = part;
  const byPart = parts.map((): Draft[] => []);
  for (const draft of drafts) byPart[partOf[draft.members[0]]]?.push(draft);
  return byPart.filter((own) => own.length > 1 && own.some(isWanted));
}

/** Hands each region to the runner, and gets refined groups back. Only the people left over are seen to here. */
export async function byRegions(run: Run, plan: AreaPlan, stopwatch: Stopwatch): Promise<RegionalAttempt> {
  const space = run.space as SignalSpace;
  const { regions, isShared } = await planRegions(run, plan.areas);
  stopwatch.lap('partition');
  const name = run.nameOf('regions');
  const outcomes: Outcome[] = [];
  // Whatever changes a group gives it a new list of members, so the list stands for the group as it was measured.
  const measured = new Map<readonly number[], number>();
  const signals: Float64Array[] = [];
  await perform<typeof solveRegion>(run.context as TaskContext, {
    name,
    step: 'solveRegion',
    count: regions.length,
    shared: isShared ? run.problem : undefined,
    inputOf(index) {
      const { members, ...region } = regions[index];
      const seed = run.seedFor(name, index);
      return { ...region, of: isShared ? { members, seed } : problemAmong(run, members, seed) };
    },
    accept(solved, index) {
      outcomes[index] = outcomeOf(solved, regions[index].members);
      signals[index] = solved.signals;
      for (const [group, { members }] of outcomes[index].drafts.entries())
        measured.set(members, group * regions.length + index);
    },
  });
  const graph = new NeighbourGraph(run, plan.areas);
  const parts = outcomes.flatMap((outcome) => outcome.parts);
  await mendAcrossParts(run, graph, parts);
  await repairParts(run, parts);
  const settled = [...outcomes.filter((_, index) => regions[index].isWhole), ...parts];
  const drafts = await rescue(
    run,
    graph,
    settled.flatMap((own) => own.drafts),
  );
  const touched = partsWith(run, parts, drafts, (draft) => !measured.has(draft.members));
  for (const own of touched) for (const { members } of own) measured.delete(members);
  await polish(run, touched);
  stopwatch.lap('solve');
  const known = (members: readonly number[]): Float64Array | undefined => {
    const place = measured.get(members);
    if (place === undefined) return undefined;
    const first = Math.floor(place / regions.length) * space.names.length;
    return signals[place % regions.length].subarray(first, first + space.names.length);
  };
  return { run, plan, drafts, signalsOf: (groups) => signalsOfGroups(space, groups, known) };
}
