import { type Draft, roomIn, seatedIn } from '@convene/grouping';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Run } from '../run.ts';
import { gatherHuddles } from './huddles.ts';
import { inUsers } from './solve.ts';

const MAX_PASSES = 4;

/** A part's borders may hide a seat from someone, or leave two short groups that would make one. This looks across them. */
export async function rescue(run: Run, graph: NeighbourGraph, solved: Draft[]): Promise<Draft[]> {
  let drafts = solved;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (seatedIn(drafts) === run.problem.users.length && drafts.every((draft) => roomIn(draft) === 0)) break;
    const huddles = gatherHuddles(run, graph, drafts, pass);
    const mended: Draft[][] = huddles.map((huddle) => huddle.drafts);
    await run.perform({
      name: `rescue-${pass + 1}`,
      step: 'rescue',
      pieces: huddles,
      usersIn: (huddle) => huddle.members.length,
      inputOf(huddle, seed) {
        const members = Int32Array.from(huddle.members);
        const position = new Map(huddle.members.map((user, at) => [user, at]));
        const local = huddle.drafts.map((draft) => ({
          seats: draft.seats,
          members: draft.members.map((user) => position.get(user) ?? -1),
        }));
        return { ...run.partOf(members, seed), drafts: local, terms: run.termsFor(members) };
      },
      accept(huddle, result, index) {
        if (seatedIn(result) >= seatedIn(huddle.drafts)) mended[index] = inUsers(result, huddle.members);
      },
    });
    const replaced = new Set(huddles.flatMap((huddle) => huddle.drafts));
    const before = drafts;
    drafts = [...drafts.filter((draft) => !replaced.has(draft)), ...mended.flat()];
    if (seatedIn(drafts) === seatedIn(before) && drafts.length >= before.length) break;
  }
  return drafts;
}
