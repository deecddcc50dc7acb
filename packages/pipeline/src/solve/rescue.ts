import { type Draft, roomIn, seatedIn } from '@convene/grouping';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import { rivalsAmong } from '../plan/separate.ts';
import type { Run } from '../run.ts';
import { Gathering, inUsers } from './gathering.ts';

const MAX_PASSES = 4;

/** A part's borders may hide a seat from someone, or leave two short groups that would make one. This looks across them. */
export async function rescue(run: Run, graph: NeighbourGraph, solved: Draft[]): Promise<Draft[]> {
  const isOnHand = graph.areas.some(({ tables }) => tables);
  let drafts = solved;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const standing = run.problem.users.length - seatedIn(drafts);
    if (standing === 0 && (isOnHand || drafts.every((draft) => roomIn(draft) === 0))) break;
    const gathering = new Gathering(run, graph, drafts, pass, standing);
    for (const areas of rivalsAmong(graph.areas)) gathering.addUnseated(areas);
    const { parts } = gathering;
    const repaired: Draft[][] = parts.map((part) => part.drafts);
    await run.perform({
      name: `rescue-${pass + 1}`,
      step: 'repair',
      pieces: parts,
      usersIn: (part) => part.members.length,
      inputOf: (part, seed) => run.draftedPartOf(part.members, part.drafts, isOnHand, seed),
      accept(part, result, index) {
        if (seatedIn(result) >= seatedIn(part.drafts)) repaired[index] = inUsers(result, part.members);
      },
    });
    const replaced = new Set(parts.flatMap((part) => part.drafts));
    const before = drafts;
    drafts = [...drafts.filter((draft) => !replaced.has(draft)), ...repaired.flat()];
    if (seatedIn(drafts) === seatedIn(before) && drafts.length >= before.length) break;
  }
  return drafts;
}
