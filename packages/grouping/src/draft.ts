/** A group in the making. It has fewer members than seats only where the rules leave no full group. */
export interface Draft {
  seats: number;
  members: number[];
}

export function roomIn(draft: Draft): number {
  return draft.seats - draft.members.length;
}

export function seatedIn(drafts: readonly Draft[]): number {
  return drafts.reduce((count, { members }) => count + members.length, 0);
}
