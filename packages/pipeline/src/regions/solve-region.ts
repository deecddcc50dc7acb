import { type Lists, packLists, Stopwatch } from '@convene/core';
import { type Draft, membersOf, roomIn, signalsOfGroups } from '@convene/grouping';
import type { SignalSpace } from '@convene/similarity';
import type { Surroundings } from '@convene/tasks';
import { byParts } from '../attempt.ts';
import type { Area } from '../plan/areas.ts';
import { neighbourGraph } from '../plan/neighbour-graph.ts';
import { planParts } from '../plan/parts.ts';
import type { Problem } from '../problem.ts';
import type { Run } from '../run.ts';
import { refine } from '../solve/refine.ts';
import { type SolvedPart, solveParts } from '../solve/solve.ts';
import { type AreaOutline, areasOf, problemAmong, runOf } from './region-problem.ts';

/** Some small areas, one large area, or a piece of a vast one. */
export interface Region {
  readonly areas: readonly AreaOutline[];
  /** It has everyone of its areas, so nobody elsewhere could fill a seat that it cannot. */
  readonly isWhole: boolean;
}

export interface SolvedRegion {
  /** None if the region is whole. Each has so many of the groups that follow, and those for whom it found no seat. */
  readonly parts: readonly (Pick<SolvedPart, 'sizes' | 'tables'> & { groups: number; standing: number[] })[];
  readonly groups: Lists;
  readonly seats: Int32Array;
  /** As `signalsOfGroups` gives them. */
  readonly signals: Float64Array;
}

interface Seated {
  readonly drafts: Draft[];
  readonly parts: readonly SolvedPart[];
}

async function seatWhole(run: Run, areas: Area[]): Promise<Seated> {
  const attempt = await byParts(run, { areas, refused: new Map() }, new Stopwatch());
  await refine(attempt);
  return { drafts: attempt.drafts, parts: [] };
}

/** Leaves the seats that it cannot fill to the coordinator, which can look beyond the region. */
async function seatPiece(run: Run, areas: Area[]): Promise<Seated> {
  const graph = await neighbourGraph(run, areas);
  const parts = await solveParts(run, graph, await planParts(run, graph));
  // A group with a free seat may lack whom a rule demands, and annealing starts only from sound groups.
  const full = parts.map((part) => ({ ...part, drafts: part.drafts.filter((draft) => roomIn(draft) === 0) }));
  await refine({ run, graph, parts: full, drafts: full.flatMap((part) => part.drafts) });
  return { drafts: parts.flatMap((part) => part.drafts), parts };
}

/** Plans, solves, refines and measures a region, all on this thread. */
export async function solveRegion(
  { of, ...region }: Region & { readonly of: Problem | { readonly members: Int32Array; readonly seed: number } },
  { remembered }: Surroundings<Problem>,
): Promise<SolvedRegion> {
  const run = runOf('members' in of ? problemAmong(remembered(runOf), of.members, of.seed) : of);
  const { drafts, parts } = await (region.isWhole ? seatWhole : seatPiece)(run, areasOf(region.areas));

  const groups = membersOf(drafts).map((members) => members.sort((a, b) => a - b));
  const isSeated = new Uint8Array(run.space.size);
  for (const members of groups) for (const user of members) isSeated[user] = 1;
  return {
    parts: parts.map(({ members, drafts: own, sizes, tables }) => ({
      sizes,
      tables,
      groups: own.length,
      standing: members.filter((user) => !isSeated[user]),
    })),
    groups: packLists(groups),
    seats: Int32Array.from(drafts, ({ seats }) => seats),
    signals: signalsOfGroups(run.space as SignalSpace, groups),
  };
}
