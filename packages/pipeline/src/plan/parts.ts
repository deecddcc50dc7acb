import { sum } from '@convene/core';
import type { PartitionOptions } from '@convene/partition';
import type { Run } from '../run.ts';
import type { Area } from './areas.ts';
import { shareFairly } from './fair-shares.ts';
import type { NeighbourGraph } from './neighbour-graph.ts';

/** Users who are solved together, and the whole groups that they will form. */
export interface PlannedPart {
  readonly members: number[];
  /** Largest first. */
  readonly sizes: number[];
  /** Beside them, the seats of their tables, if no other tables may be used. */
  readonly tables: number[] | undefined;
}

/** Deals the area's groups out to so many parts, so that partitioning never adds an odd size. */
export function emptyParts({ seated, sizes, tables }: Area, wanted: number): PlannedPart[] {
  const count = Math.min(sizes.length, wanted);
  const dealt = (all: readonly number[], part: number): number[] =>
    Array.from({ length: Math.ceil((all.length - part) / count) }, (_, turn) => all[part + turn * count]);
  return Array.from({ length: count }, (_, part) => ({
    members: count === 1 ? Array.from(seated) : [],
    sizes: dealt(sizes, part),
    tables: tables && dealt(tables, part),
  }));
}

/** How many of the area's users each of its parts should get. */
export function usersWanted({ seated }: Area, parts: readonly PlannedPart[]): number[] {
  const sizes = parts.map((part) => sum(part.sizes));
  // Parties may leave the lot unable to seat an exact number. Repair then settles who waits.
  sizes[0] += seated.length - sum(sizes);
  return sizes;
}

/** Fills the empty parts of each of the graph's areas with similar users. Those who must stay together are one vertex. */
export async function fillParts(
  run: Run,
  graph: NeighbourGraph,
  partsOf: readonly PlannedPart[][],
  preset?: PartitionOptions['preset'],
): Promise<void> {
  const { rules } = run;
  const plans = graph.areas.map((area, index) => ({ area, index, parts: partsOf[index] }));
  // Worked out twice, and not kept, because a million parties at once would crowd the heap.
  const partiesIn = (area: Area): (readonly number[])[] => rules.partiesAmong(area.seated);
  await run.perform({
    name: 'partition',
    step: 'cut',
    pieces: plans.filter(({ parts }) => parts.length > 1),
    usersIn: ({ area }) => area.seated.length,
    inputOf({ area, index, parts }, seed) {
      return {
        ...graph.contraction(index, partiesIn(area)),
        options: { sizes: usersWanted(area, parts), seed, preset },
      };
    },
    accept({ area, parts }, partOf, index) {
      for (const [vertex, party] of partiesIn(area).entries()) parts[partOf[vertex]].members.push(...party);
      shareFairly(run, parts, run.randomFor('shares', index));
    },
  });
}

/** Cuts each area into parts that one thread can solve. */
export async function planParts(run: Run, graph: NeighbourGraph): Promise<PlannedPart[]> {
  const partsOf = graph.areas.map((area) => emptyParts(area, run.partCount(area.seated.length)));
  await fillParts(run, graph, partsOf);
  const planned = partsOf.flat().filter(({ members }) => members.length > 0);
  // The solver settles ties by position, and users are numbered in the order of their ids.
  const random = run.randomFor('ties');
  for (const { members } of planned) random.shuffle(members);
  return planned;
}
