// No one task could cut a vast area soon enough. Two trees are searched branch by branch, and only a coarse graph is cut.
import { joinNumbers } from '@convene/core';
import { Neighbours } from '@convene/similarity';
import { perform, type TaskContext } from '@convene/tasks';
import { shareFairly } from '../plan/fair-shares.ts';
import { emptyParts, type PlannedPart, usersWanted } from '../plan/parts.ts';
import type { Run } from '../run.ts';
import type { Contraction } from '../tasks/cut-links.ts';
import {
  BRANCH_NEIGHBOURS,
  type cutCells,
  type growBranches,
  type LinkedBranch,
  type linkBranch,
  type searchBranch,
} from './branch-steps.ts';
import type { Cut } from './cut-large.ts';

type Tree = Int32Array[];

function stageOf(run: Run, name: string, step: string, count: number) {
  return { name: run.nameOf(name), step, count, shared: run.problem };
}

/** Two for each area, because a cut would only find the borders of a single tree again. */
async function growTrees(run: Run, cuts: readonly Cut[]): Promise<[Tree[], Tree[]]> {
  const trees: Tree[] = [];
  await perform<typeof growBranches>(run.context as TaskContext, {
    ...stageOf(run, 'branches', 'growBranches', 2 * cuts.length),
    inputOf: (index) => ({ members: cuts[index % cuts.length].area.seated, seed: index }),
    accept(branches, index) {
      trees[index] = branches;
    },
  });
  return [trees.slice(0, cuts.length), trees.slice(cuts.length)];
}

/** Of each branch of the second trees. */
async function linkBranches(run: Run, first: Tree, second: Tree): Promise<Map<Int32Array, LinkedBranch>> {
  const all = new Neighbours(run.space.size, BRANCH_NEIGHBOURS);
  await perform<typeof searchBranch>(run.context as TaskContext, {
    ...stageOf(run, 'neighbours', 'searchBranch', first.length),
    inputOf: (index) => ({ members: first[index], seed: index }),
    accept(rows, index) {
      for (let at = 0; at < first[index].length; at++) all.copyRow(first[index][at], rows, at);
    },
  });
  const linked = new Map<Int32Array, LinkedBranch>();
  await perform<typeof linkBranch>(run.context as TaskContext, {
    ...stageOf(run, 'links', 'linkBranch', second.length),
    inputOf(index) {
      const members = second[index];
      const own = new Neighbours(members.length, BRANCH_NEIGHBOURS);
      for (let at = 0; at < members.length; at++) own.copyRow(at, all, members[at]);
      return { members, seed: first.length + index, known: { others: own.others, distances: own.distances } };
    },
    accept: (branch, index) => void linked.set(second[index], branch),
  });
  return linked;
}

/** The graph of one area's branches. Its vertices are their cells, and the parties. */
function graphOf({ space, rules }: Run, members: Int32Array, branches: readonly LinkedBranch[]): Contraction {
  // A link out of the area leads to one further position, which is in no vertex.
  const positionOf = new Int32Array(space.size).fill(members.length);
  for (let at = 0; at < members.length; at++) positionOf[members[at]] = at;
  const vertexOf = new Int32Array(members.length + 1).fill(-1);
  const vertexWeights = new Int32Array(members.length);
  const start = new Int32Array(members.length + 1);
  let [position, vertices] = [0, 0];
  for (const { links, cells } of branches) {
    for (let at = 0, first = position; at < cells.length; at++, position++) {
      const party = rules.partyOf(members[position]);
      const head = party.length > 1 ? positionOf[party[0]] : first + cells[at];
      if (vertexOf[head] < 0) vertexOf[head] = vertices++;
      vertexOf[position] = vertexOf[head];
      vertexWeights[vertexOf[head]]++;
      start[position + 1] = start[first] + links.start[at + 1];
    }
  }
  const items = joinNumbers(
    Int32Array,
    branches.map(({ links }) => links.items),
  );
  for (let at = 0; at < items.length; at++) items[at] = positionOf[items[at]];
  const weights = joinNumbers(
    Uint8Array,
    branches.map(({ links }) => links.weights),
  );
  return { links: { start, items, weights }, vertexOf, vertexWeights: vertexWeights.subarray(0, vertices) };
}

/** The pieces of some vast areas, by multilevel partitioning. */
export async function cutVastAreas(run: Run, cuts: readonly Cut[]): Promise<PlannedPart[]> {
  if (cuts.length === 0) return [];
  const [first, second] = await growTrees(run, cuts);
  const linked = await linkBranches(run, first.flat(), second.flat());
  const members = second.map((tree) => joinNumbers(Int32Array, tree));
  const graphs = second.map((tree, at) =>
    graphOf(
      run,
      members[at],
      tree.map((branch) => linked.get(branch) as LinkedBranch),
    ),
  );
  linked.clear();
  const pieces = cuts.map(({ area, count }) => emptyParts(area, count));
  await perform<typeof cutCells>(run.context as TaskContext, {
    ...stageOf(run, 'partition', 'cutCells', cuts.length),
    shared: graphs,
    inputOf: (area) => ({
      area,
      sizes: usersWanted(cuts[area].area, pieces[area]),
      seed: run.seedFor('top-cut', area),
    }),
    accept(pieceOf, area) {
      for (let at = 0; at < members[area].length; at++)
        pieces[area][pieceOf[graphs[area].vertexOf[at]]].members.push(members[area][at]);
      shareFairly(run, pieces[area], run.randomFor('shares', area));
    },
  });
  return pieces.flat();
}
