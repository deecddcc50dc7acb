// The tasks that cut a vast area. Friends tie every branch to most others, so they share the whole problem.
import { DisjointSets, sequence } from '@convene/core';
import { searchPart } from '@convene/grouping';
import { Neighbours, splitIntoLeaves } from '@convene/similarity';
import type { Surroundings } from '@convene/tasks';
import { linksOf } from '../plan/links.ts';
import { LEAF_USERS, planningDistance } from '../plan/neighbour-graph.ts';
import type { Problem } from '../problem.ts';
import type { Run } from '../run.ts';
import { type Contraction, cutLinks, type Links } from '../tasks/cut-links.ts';
import { runOf } from './region-problem.ts';

/** Half as many as usual, since all of them pass through the coordinator. */
export const BRANCH_NEIGHBOURS = 8;
const BRANCH_USERS = 16 * LEAF_USERS;
const MOST_IN_CELL = 3;

interface Branch {
  readonly members: Int32Array;
  readonly seed: number;
}

/** A row for each member of a branch. */
type Rows = Pick<Neighbours, 'others' | 'distances'>;

/** The top of one tree of the neighbour search. */
export function growBranches({ members, seed }: Branch, { remembered }: Surroundings<Problem>): Int32Array[] {
  const run = remembered(runOf);
  const branches = splitIntoLeaves(planningDistance(run), members, BRANCH_USERS, run.randomFor('branches', seed));
  return branches.map((branch) => branch.sort());
}

function positionsIn(members: Int32Array): Map<number, number> {
  return new Map(Array.from(members, (user, at) => [user, at]));
}

function searchLeaves(run: Run, { members, seed }: Branch, known?: Rows): Neighbours {
  const neighbours = Object.assign(new Neighbours(members.length, BRANCH_NEIGHBOURS), known);
  const positions = positionsIn(members);
  for (const leaf of splitIntoLeaves(planningDistance(run), members, LEAF_USERS, run.randomFor('leaves', seed))) {
    const found = searchPart({ ...run.partOf(leaf, seed), count: BRANCH_NEIGHBOURS });
    neighbours.addLeaf(
      leaf,
      found,
      leaf.map((user) => positions.get(user) as number),
    );
  }
  return neighbours;
}

/** Searches a branch of the first tree. */
export function searchBranch(branch: Branch, { remembered }: Surroundings<Problem>): Rows {
  const { others, distances } = searchLeaves(remembered(runOf), branch);
  return { others, distances };
}

/** The first level of coarsening: each member joins the other member with the heaviest link whose cell has room. */
function cellsOf({ rules }: Run, members: Int32Array, { start, items, weights }: Links): Int32Array {
  const positions = positionsIn(members);
  const cells = new DisjointSets(members.length);
  // A party is a vertex of its own, and may reach into other branches.
  const sizes = members.map((user) => (rules.partyOf(user).length > 1 ? MOST_IN_CELL : 1));
  for (let position = 0; position < members.length; position++) {
    if (sizes[cells.find(position)] > 1) continue;
    let [best, heaviest] = [-1, 0];
    for (let at = start[position]; at < start[position + 1]; at++) {
      const other = weights[at] > heaviest ? positions.get(items[at]) : undefined;
      if (other !== undefined && sizes[cells.find(other)] < MOST_IN_CELL) [best, heaviest] = [other, weights[at]];
    }
    if (best < 0) continue;
    const size = sizes[cells.find(best)] + 1;
    cells.join(position, best);
    sizes[cells.find(best)] = size;
  }
  return members.map((_, position) => cells.find(position));
}

export interface LinkedBranch {
  readonly links: Links;
  /** For each member, the position of the first in their cell. */
  readonly cells: Int32Array;
}

/** Searches a branch of the second tree, links its members to the best of both trees, and gathers them into cells. */
export function linkBranch(branch: Branch & { known: Rows }, { remembered }: Surroundings<Problem>): LinkedBranch {
  const run = remembered(runOf);
  const { members, known } = branch;
  const links = linksOf(run, members, searchLeaves(run, branch, known), sequence(members.length));
  return { links, cells: cellsOf(run, members, links) };
}

/** The piece of each cell. The graphs are shared data only because that can be larger than Redis. */
export function cutCells(
  { area, sizes, seed }: { area: number; sizes: number[]; seed: number },
  { shared }: Surroundings<Contraction[]>,
): Int32Array {
  return cutLinks({ ...shared[area], options: { sizes, seed, preset: 'fast' } });
}
