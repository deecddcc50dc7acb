import type { Draft } from '@convene/grouping';
import type { PlannedPart } from '../plan/parts.ts';
import type { Run } from '../run.ts';

/** Turns positions in a part back into users. */
export function inUsers(drafts: readonly Draft[], members: ArrayLike<number>): Draft[] {
  return drafts.map((draft) => ({ seats: draft.seats, members: draft.members.map((at) => members[at]) }));
}

export async function solveParts(run: Run, parts: readonly PlannedPart[]): Promise<Draft[]> {
  const solved: Draft[][] = parts.map(() => []);
  await run.perform({
    name: 'solve',
    step: 'solve',
    pieces: parts,
    usersIn: (part) => part.members.length,
    inputOf(part, seed) {
      const members = Int32Array.from(part.members);
      return { ...run.partOf(members, seed), sizes: part.sizes, terms: run.termsFor(members) };
    },
    accept(part, drafts, index) {
      solved[index] = inUsers(drafts, part.members);
    },
  });
  return solved.flat();
}
