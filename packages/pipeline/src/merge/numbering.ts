import { usersByLabel } from '@convene/grouping';
import type { RuleTables } from '../input/rule-tables.ts';

export interface NumberedGroup {
  readonly number: number;
  readonly members: readonly number[];
}

const GROUP_NUMBER = /^[1-9]\d{0,8}$/;

/** Numbers groups from 1, in order. With `keep`, a group that is mostly an earlier one takes that one's number. */
export function numberGroups(groups: readonly (readonly number[])[], tables: RuleTables): NumberedGroup[] {
  const lastRun = tables.continuity === 'keep' ? tables.previous?.at(-1) : undefined;
  const taken = new Set<number>();
  const inherited = groups.map((members) => {
    if (!lastRun) return undefined;
    const [label] = [...usersByLabel(lastRun, members)].find(([, kept]) => 2 * kept.length >= members.length) ?? [-1];
    const name = tables.lastNames[label] ?? '';
    if (!GROUP_NUMBER.test(name) || taken.has(Number(name))) return undefined;
    taken.add(Number(name));
    return Number(name);
  });
  let last = 0;
  const nextFree = (): number => {
    do last++;
    while (taken.has(last));
    return last;
  };
  return groups
    .map((members, at) => ({ number: inherited[at] ?? nextFree(), members }))
    .sort((a, b) => a.number - b.number);
}
