/** A group in the making. Until it has been repaired, it may need its free seats filled to keep the rules. */
export interface Draft {
  seats: number;
  members: number[];
}

export function roomIn(draft: Draft): number {
  return draft.seats - draft.members.length;
}

export function without(members: readonly number[], leaving: readonly number[]): number[] {
  return members.filter((member) => !leaving.includes(member));
}

export function membersOf(drafts: readonly Draft[]): number[][] {
  return drafts.map(({ members }) => members);
}

export function seatedIn(drafts: readonly Draft[]): number {
  return drafts.reduce((count, { members }) => count + members.length, 0);
}
