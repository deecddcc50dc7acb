import { findInList, type Lists, listAt, listCount, listLength, undirectedLists } from '@convene/core';
import { BARRED } from '@convene/kernels';
import { clashingPairs } from './pairwise.ts';
import type { RuleKind } from './rule.ts';

/** Pairs who must not share a group, as each user's sorted list of those to avoid. */
export const apart: RuleKind<Lists> = {
  name: 'apart',
  state: ({ apart: pairs, userIds }) => (pairs ? [undirectedLists(userIds.length, pairs.first, pairs.second)] : []),
  slice(avoided, members) {
    const position = new Map<number, number>();
    for (const [at, member] of members.entries()) if (listLength(avoided, member) > 0) position.set(member, at);
    const first: number[] = [];
    const second: number[] = [];
    for (const [member, at] of position) {
      for (let next = avoided.start[member]; next < avoided.start[member + 1] && avoided.items[next] < member; next++) {
        const other = position.get(avoided.items[next]);
        if (other === undefined) continue;
        first.push(at);
        second.push(other);
      }
    }
    return first.length > 0 ? undirectedLists(members.length, first, second) : undefined;
  },
  bind: (avoided) => ({
    kind: 'constraint',
    label: '--apart',
    breach: clashingPairs((user, other) => findInList(avoided, user, other) >= 0),
    whyNot: () => 'must be apart from everyone available',
    shortcuts: {
      bar(costs) {
        for (let user = 0; user < listCount(avoided); user++) {
          for (const other of listAt(avoided, user)) costs.cells[user * costs.stride + other] = BARRED;
        }
      },
    },
  }),
};
