import { type Draft, roomIn, seatedIn } from '@convene/grouping';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Run } from '../run.ts';
import { gatherRescueParts } from './rescue-parts.ts';
import { inUsers } from './solve.ts';

const MAX_PASSES = 4;

/** A part's borders may hide a seat from someone, or leave two short groups that would make one. This looks across them. */
export async function rescue(run: Run, graph: NeighbourGraph, solved: Draft[]): Promise<Draft[]> {
  let drafts = solved;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (seatedIn(drafts) === run.problem.users.length && drafts.every((draft) => roomIn(draft) === 0)) break;
    const parts = gatherRescueParts(run, graph, drafts, pass);
    const mended: Draft[][] = parts.map((part) => part.drafts);
    await run.perform({
      name: `rescue-${pass + 1}`,
      step: 'rescue',
      pieces: parts,
      usersIn: (part) => part.members.length,
      inputOf(part, seed) {
        const members = Int32Array.from(part.members);
        const position = new Map(part.members.map((user, at) => [user, at]));
        const local = part.drafts.map((draft) => ({
          seats: draft.seats,
          members: draft.members.map((user) => position.get(user) ?? -1),
        }));
        return { ...run.partOf(members, seed), drafts: local, terms: run.termsFor(members) };
      },
      accept(part, result, index) {
        if (seatedIn(result) >= seatedIn(part.drafts)) mended[index] = inUsers(result, part.members);
      },
    });
    const replaced = new Set(parts.flatMap((part) => part.drafts));
    const before = drafts;
    drafts = [...drafts.filter((draft) => !replaced.has(draft)), ...mended.flat()];
    if (seatedIn(drafts) === seatedIn(before) && drafts.length >= before.length) break;
  }
  return drafts;
}
