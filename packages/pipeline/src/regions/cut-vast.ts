// No one task could cut a vast area soon enough. Its neighbours are sought branch by branch, and fewer of them.
// Friends tie every branch to most others, so these tasks share the whole problem.
import { joinNumbers } from '@convene/core';
import { searchPart } from '@convene/grouping';
import { type LeafNeighbours, Neighbours, splitIntoLeaves } from '@convene/similarity';
import { perform, type Surroundings, type TaskContext } from '@convene/tasks';
import { LEAF_USERS, NeighbourGraph, planningDistance } from '../plan/neighbour-graph.ts';
import { emptyParts, fillParts, type PlannedPart } from '../plan/parts.ts';
import type { Problem } from '../problem.ts';
import type { Run } from '../run.ts';
import type { Cut } from './cut-large.ts';
import { runOf } from './region-problem.ts';

const NEIGHBOURS = 8;
/** With one tree, the cut would only find that tree's own borders again. */
const TREES = 2;
const BRANCH_USERS = 16 * LEAF_USERS;

interface Branch {
  readonly members: Int32Array;
  /** Its number within the stage. */
  readonly index: number;
}

/** A task: the top of one tree. */
export function growBranches({ members, index }: Branch, { remembered }: Surroundings<Problem>): Int32Array[] {
  const run = remembered(runOf);
  const branches = splitIntoLeaves(planningDistance(run), members, BRANCH_USERS, run.randomFor('branches', index));
  return branches.map((branch) => branch.sort());
}

/** A task: splits a branch into leaves, and searches those. */
export function searchBranch(
  { members, index }: Branch,
  { remembered }: Surroundings<Problem>,
): [Int32Array, LeafNeighbours][] {
  const run = remembered(runOf);
  return splitIntoLeaves(planningDistance(run), members, LEAF_USERS, run.randomFor('leaves', index)).map((leaf) => [
    leaf,
    searchPart({ ...run.partOf(leaf, run.seedFor('search', index)), count: NEIGHBOURS }),
  ]);
}

async function sparseGraph(run: Run, cuts: readonly Cut[]): Promise<NeighbourGraph> {
  const context = run.context as TaskContext;
  const trees: Int32Array[][] = [];
  await perform<typeof growBranches>(context, {
    name: run.nameOf('branches'),
    step: 'growBranches',
    count: TREES * cuts.length,
    shared: run.problem,
    inputOf: (index) => ({ members: cuts[index % cuts.length].area.seated, index }),
    accept(branches, index) {
      trees[index] = branches;
    },
  });
  const branches = trees.flat();
  const neighbours = new Neighbours(run.space.size, NEIGHBOURS);
  const leavesOf = new Map<Int32Array, Int32Array[]>();
  await perform<typeof searchBranch>(context, {
    name: run.nameOf('neighbours'),
    step: 'searchBranch',
    count: branches.length,
    shared: run.problem,
    inputOf: (index) => ({ members: branches[index], index }),
    accept(leaves, index) {
      for (const [leaf, found] of leaves) neighbours.addLeaf(leaf, found);
      leavesOf.set(
        branches[index],
        leaves.map(([leaf]) => leaf),
      );
    },
  });
  // In the order of a tree's leaves, neighbours lie near each other in memory, which makes the partitioner much faster.
  const areas = cuts.map(({ area }, at) => {
    const members = joinNumbers(
      Int32Array,
      trees[at].flatMap((branch) => leavesOf.get(branch) ?? []),
    );
    return { ...area, members, seated: members };
  });
  const graph = new NeighbourGraph(run, areas);
  for (const area of areas.keys()) graph.link(area, neighbours);
  return graph;
}

/** The pieces of some vast areas, by multilevel partitioning. */
export async function cutVastAreas(run: Run, cuts: readonly Cut[]): Promise<PlannedPart[]> {
  if (cuts.length === 0) return [];
  const pieces = cuts.map(({ area, count }) => emptyParts(area, count));
  await fillParts(run, await sparseGraph(run, cuts), pieces, 'fast');
  return pieces.flat();
}
