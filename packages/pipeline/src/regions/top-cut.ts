// A vast area is cut like any other, but on a sparser graph, which whole branches of the search's trees are asked for.
import { type LeafNeighbours, Neighbours, splitIntoLeaves } from '@convene/similarity';
import { perform, type TaskContext } from '@convene/tasks';
import type { Area } from '../plan/areas.ts';
import { NeighbourGraph, planningDistance, searchNeighbours } from '../plan/neighbour-graph.ts';
import { fillParts, type PlannedPart } from '../plan/parts.ts';
import type { Problem } from '../problem.ts';
import { Run } from '../run.ts';
import { problemAmong } from './region-problem.ts';

const NEIGHBOURS = 8;
/** With one tree, the cut would only find that tree's own borders again. */
const TREES = 2;
const BRANCH_USERS = 16_384;

/** A task: splits a branch into leaves, and searches those. */
export async function searchBranch(problem: Problem): Promise<LeafNeighbours> {
  const { others, distances } = await searchNeighbours(new Run(problem, {}), [problem.users], NEIGHBOURS, 1);
  return { others: new Uint16Array(others), distances };
}

async function sparseGraph(run: Run, areas: readonly Area[]): Promise<NeighbourGraph> {
  const name = run.nameOf('neighbours');
  const distance = planningDistance(run);
  const random = run.randomFor('branches');
  const branches = areas
    .flatMap(({ members }) =>
      Array.from({ length: TREES }, () => splitIntoLeaves(distance, members, BRANCH_USERS, random)),
    )
    .flatMap((tree) => tree.map((branch) => branch.sort()));
  const neighbours = new Neighbours(run.space.size, NEIGHBOURS);
  await perform<typeof searchBranch>(run.context as TaskContext, {
    name,
    step: 'searchBranch',
    count: branches.length,
    inputOf: (index) => problemAmong(run, branches[index], run.seedFor(name, index)),
    accept: (found, index) => neighbours.addLeaf(branches[index], found),
  });
  const graph = new NeighbourGraph(run, areas);
  for (const area of areas.keys()) graph.link(area, neighbours);
  return graph;
}

/** Fills the empty pieces of some vast areas with similar people. */
export async function drawTopCut(run: Run, areas: readonly Area[], pieces: readonly PlannedPart[][]): Promise<void> {
  if (areas.length > 0) await fillParts(run, await sparseGraph(run, areas), pieces, 'fast');
}
