import type { Group } from '@convene/core';
import { type NamedLabels, usersByLabel } from '@convene/grouping';
import type { Problem } from '../problem.ts';

/** The names of an earlier run, and for each group the index of the one that it had, or -1. */
interface Inheritance {
  readonly names: readonly string[];
  readonly labels: readonly number[];
}

/** For each pin's name, the groups with any of its people: those with the most first. */
function claims(groups: readonly number[][], { groupOf, names }: NamedLabels): { group: number; name: string }[] {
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

/** A pin names its group, and a kept group keeps its name. The rest get, in order, the numbers that never were a name. */
export function nameGroups({ pins }: Problem, groups: readonly number[][], earlier?: Inheritance): Group[] {
  const inherited = earlier?.labels.flatMap((label, group) =>
    label < 0 ? [] : [{ group, name: earlier.names[label] }],
  );
  const names = new Map<number, string>();
  const taken = new Set<string>();
  for (const { group, name } of [...(pins ? claims(groups, pins) : []), ...(inherited ?? [])]) {
    if (names.has(group) || taken.has(name)) continue;
    names.set(group, name);
    taken.add(name);
  }
  for (const name of [...(pins?.names ?? []), ...(earlier?.names ?? [])]) taken.add(name);
  let last = 0;
  const nextFree = (): string => {
    do last++;
    while (taken.has(String(last)));
    return String(last);
  };
  return groups.map((users, at) => ({ group: names.get(at) ?? nextFree(), users }));
}
