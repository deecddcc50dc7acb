import { eachPairAmong, findInList, type Lists, listAt, listCount, undirectedLists } from '@convene/core';
import { clashingPairs } from './pairwise.ts';
import type { Constraint, RuleKind } from './rule.ts';

/** The pairs among `members` that pass `counts`, by their positions, or nothing if there are none. */
export function avoidedAmong(
  avoided: Lists,
  members: Int32Array,
  counts: (first: number, second: number) => boolean = () => true,
): Lists | undefined {
  const first: number[] = [];
  const second: number[] = [];
  eachPairAmong(avoided, members, (one, other) => {
    if (!counts(one, other)) return;
    first.push(one);
    second.push(other);
  });
  return first.length > 0 ? undirectedLists(members.length, first, second) : undefined;
}

/** Nobody shares a group with anyone on their sorted list. */
export function avoiding(avoided: Lists, words: Pick<Constraint, 'label' | 'whyNot'>): Constraint {
  return {
    kind: 'constraint',
    ...words,
    breach: clashingPairs((user, other) => findInList(avoided, user, other) >= 0),
    shortcuts: {
      bar(costs) {
        for (let user = 0; user < listCount(avoided); user++)
          for (const other of listAt(avoided, user)) costs.bar(user, other);
      },
    },
  };
}

/** Pairs who must not share a group. */
export const apart: RuleKind<Lists> = {
  name: 'apart',
  state: ({ apart: pairs, userIds }) => (pairs ? [undirectedLists(userIds.length, pairs.first, pairs.second)] : []),
  slice: (avoided, members) => avoidedAmong(avoided, members),
  bind: (avoided) =>
    avoiding(avoided, {
      label: '--apart',
      whyNot: (party) =>
        party.length > 1 ? 'must be both together and apart' : 'must be apart from everyone available',
    }),
};
