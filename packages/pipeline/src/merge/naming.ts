import { type Group, inNameOrder } from '@convene/core';
import { usersByLabel } from '@convene/grouping';
import type { Problem } from '../problem.ts';

const GROUP_NUMBER = /^[1-9]\d{0,8}$/;

/** Numbers groups from 1, in order. A group that is mostly an earlier one takes that one's number. */
export function nameGroups({ earlier }: Problem, groups: readonly number[][]): Group[] {
  const taken = new Set<string>();
  const inherited = groups.map((users) => {
    if (!earlier) return undefined;
    const [label] = [...usersByLabel(earlier.groupOf, users)].find(([, kept]) => 2 * kept.length >= users.length) ?? [
      -1,
    ];
    const name = earlier.names[label] ?? '';
    if (!GROUP_NUMBER.test(name) || taken.has(name)) return undefined;
    taken.add(name);
    return name;
  });
  let last = 0;
  const nextFree = (): string => {
    do last++;
    while (taken.has(String(last)));
    return String(last);
  };
  return inNameOrder(groups.map((users, at) => ({ group: inherited[at] ?? nextFree(), users })));
}
