import type { Draft } from '@convene/grouping';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { PlannedPart } from '../plan/parts.ts';
import type { Run } from '../run.ts';
import { inUsers } from './gathering.ts';
import { mendAcrossParts, troubleIn } from './mend-across.ts';

export interface SolvedPart extends PlannedPart {
  drafts: Draft[];
}

/** Seats whoever the planned sizes had no place for within their part, in smaller groups if need be. */
export function repairParts(run: Run, parts: readonly SolvedPart[]): Promise<void> {
  const unsound = troubleIn(run, parts).map(({ part, standing }) => ({
    part,
    members: [...part.drafts.flatMap((draft) => draft.members), ...standing],
  }));
  // From here on, a table's spare seats may be taken.
  for (const { drafts, tables } of parts)
    for (const [at, draft] of drafts.entries()) draft.seats = tables?.[at] ?? draft.seats;
  return run.perform({
    name: 'repair',
    step: 'repair',
    pieces: unsound,
    usersIn: ({ members }) => members.length,
    inputOf: ({ part, members }, seed) => run.draftedPartOf(members, part.drafts, part.tables !== undefined, seed),
    accept({ part, members }, drafts) {
      part.drafts = inUsers(drafts, members);
    },
  });
}

/** The planned groups of each part, full wherever a way was found. The others still need repair. */
export async function solveParts(
  run: Run,
  graph: NeighbourGraph,
  planned: readonly PlannedPart[],
): Promise<SolvedPart[]> {
  const parts = planned.map((part) => ({ ...part, drafts: [] as Draft[] }));
  await run.perform({
    name: 'solve',
    step: 'solve',
    pieces: parts,
    usersIn: (part) => part.members.length,
    inputOf: (part, seed) => ({
      ...run.partOf(Int32Array.from(part.members), seed),
      sizes: part.sizes,
      waited: run.firstAmong(part.members),
    }),
    accept(part, drafts) {
      part.drafts = inUsers(drafts, part.members);
    },
  });
  await mendAcrossParts(run, graph, parts);
  return parts;
}
