import { type Group, inNameOrder } from '@convene/core';
import { type NamedLabels, usersByLabel } from '@convene/grouping';
import type { Problem } from '../problem.ts';

const GROUP_NUMBER = /^[1-9]\d{0,8}$/;

/** For each name, the groups with any of its people, and how many: those with the most first. */
function claims(
  groups: readonly number[][],
  { groupOf, names }: NamedLabels,
): { group: number; name: string; people: number }[] {
  return groups
    .flatMap((users, group) =>
      Array.from(usersByLabel(groupOf, users), ([label, { length }]) => ({
        group,
        name: names[label],
        people: length,
      })),
    )
    .sort((a, b) => b.people - a.people);
}

/** Numbers groups from 1, in order. A pin names its group, and a group that is mostly an earlier one takes its number. */
export function nameGroups({ pins, earlier }: Problem, groups: readonly number[][]): Group[] {
  const inherited = (earlier ? claims(groups, earlier) : []).filter(
    ({ group, name, people }) => 2 * people >= groups[group].length && GROUP_NUMBER.test(name),
  );
  const names = new Map<number, string>();
  const taken = new Set<string>();
  for (const { group, name } of [...(pins ? claims(groups, pins) : []), ...inherited]) {
    if (names.has(group) || taken.has(name)) continue;
    names.set(group, name);
    taken.add(name);
  }
  for (const name of pins?.names ?? []) taken.add(name);
  let last = 0;
  const nextFree = (): string => {
    do last++;
    while (taken.has(String(last)));
    return String(last);
  };
  return inNameOrder(groups.map((users, at) => ({ group: names.get(at) ?? nextFree(), users })));
}
