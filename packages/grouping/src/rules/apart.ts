import { findInList, type Lists, listAt, listCount, packLists, undirectedLists } from '@convene/core';
import { BARRED } from '@convene/kernels';
import type { RuleKind } from './rule.ts';

/** Pairs who must not share a group, as each user's sorted list of those to avoid. */
export const apart: RuleKind<Lists> = {
  name: 'apart',
  state: ({ apart: pairs, userIds }) => (pairs ? [undirectedLists(userIds.length, pairs.first, pairs.second)] : []),
  slice(avoided, members) {
    const position = new Map(Array.from(members, (member, at) => [member, at]));
    const within = (member: number): number[] => {
      const others: number[] = [];
      for (let at = avoided.start[member]; at < avoided.start[member + 1]; at++) {
        const other = position.get(avoided.items[at]);
        if (other !== undefined) others.push(other);
      }
      return others.sort((a, b) => a - b);
    };
    const lists = packLists(Array.from(members, within));
    return lists.items.length > 0 ? lists : undefined;
  },
  bind: (avoided) => ({
    label: '--apart',
    admits(user, mates) {
      if (avoided.start[user] === avoided.start[user + 1]) return true;
      for (const mate of mates) if (findInList(avoided, user, mate) >= 0) return false;
      return true;
    },
    whyNot: () => 'must be apart from everyone available',
    bar(costs) {
      for (let user = 0; user < listCount(avoided); user++) {
        for (const other of listAt(avoided, user)) costs.cells[user * costs.stride + other] = BARRED;
      }
    },
  }),
};
