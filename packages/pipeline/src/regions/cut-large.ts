import { perform, type TaskContext } from '@convene/tasks';
import type { Area } from '../plan/areas.ts';
import { neighbourGraph } from '../plan/neighbour-graph.ts';
import { emptyParts, fillParts, type PlannedPart } from '../plan/parts.ts';
import type { Problem } from '../problem.ts';
import type { Run } from '../run.ts';
import { type AreaOutline, areasOf, problemAmong, runOf } from './region-problem.ts';

export interface Cut {
  readonly area: Area;
  /** How many pieces are wanted. */
  readonly count: number;
}

/** @public A task, called by name: cuts one area into pieces, just as a small one is cut into parts. */
export async function cutArea(input: {
  problem: Problem;
  outline: AreaOutline;
  count: number;
}): Promise<PlannedPart[]> {
  const run = runOf(input.problem);
  const areas = areasOf([input.outline]);
  const pieces = emptyParts(areas[0], input.count);
  await fillParts(run, await neighbourGraph(run, areas), [pieces], 'fast');
  return pieces;
}

/** The pieces of some areas, each of which one task can cut. */
export async function cutLargeAreas(run: Run, cuts: readonly Cut[]): Promise<PlannedPart[]> {
  const name = run.nameOf('area-cuts');
  const pieces: PlannedPart[][] = [];
  await perform<typeof cutArea>(run.context as TaskContext, {
    name,
    step: 'cutArea',
    count: cuts.length,
    inputOf(index) {
      const {
        area: { seated, sizes, tables },
        count,
      } = cuts[index];
      return {
        problem: problemAmong(run, seated, run.seedFor(name, index)),
        outline: { users: seated.length, sizes, tables },
        count,
      };
    },
    accept(own, index) {
      pieces[index] = own.map((piece) => ({
        ...piece,
        members: piece.members.map((at) => cuts[index].area.seated[at]),
      }));
    },
  });
  return pieces.flat();
}
