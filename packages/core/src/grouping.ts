import { countEach } from './counting.ts';

export interface Group<User = number, Name = string> {
  /** Its name, which is a whole number unless it was given another. */
  readonly group: Name;
  readonly users: User[];
}

/**
 * Who is in which group, and who is in none. Users are numbers within a run, and ids in a file or a library's result.
 * Groups are in the order of their names, and users in that of their ids.
 */
export interface Grouping<User = number, Name = string> {
  readonly groups: Group<User, Name>[];
  readonly unplaced: { readonly user: User; readonly reason: string }[];
}

/** Groups with no names. */
export type MemberLists = readonly (readonly number[])[];

const WHOLE_NUMBER = /^\d{1,15}$/;

/** A group's name in a result. */
export type GroupName = number | string;

/** Names are numbers in a result if all of them are plain whole numbers, as they are unless a pin gives another. */
export function nameWriter({ groups }: Pick<Grouping, 'groups'>): (name: string) => GroupName {
  return groups.every(({ group }) => WHOLE_NUMBER.test(group) && String(Number(group)) === group) ? Number : String;
}

export function memberLists({ groups }: Pick<Grouping, 'groups'>): number[][] {
  return groups.map(({ users }) => users);
}

/** By user: an index into the lists, or -1. */
export function labelsOf(groups: MemberLists, userCount: number): Int32Array {
  const groupOf = new Int32Array(userCount).fill(-1);
  for (const [index, members] of groups.entries()) for (const user of members) groupOf[user] = index;
  return groupOf;
}

/** By user: an index into `groups`, or -1. */
export function groupOfEach(grouping: Pick<Grouping, 'groups'>, userCount: number): Int32Array {
  return labelsOf(memberLists(grouping), userCount);
}

/** Those named by whole numbers first, by value; then the others, with `Table 2` before `Table 10`. */
export function inNameOrder<User>(groups: readonly Group<User>[]): Group<User>[] {
  const keyed = groups.map((group) => ({
    group,
    value: WHOLE_NUMBER.test(group.group) ? Number(group.group) : 2 ** 53,
  }));
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(16, '0')) + name;
  return keyed
    .sort((a, b) => a.value - b.value || (padded(a.group.group) < padded(b.group.group) ? -1 : 1))
    .map(({ group }) => group);
}

/** The same groups with more people unplaced. */
export function withUnplaced<Given extends Grouping>(grouping: Given, reasons: ReadonlyMap<number, string>): Given {
  const added = Array.from(reasons, ([user, reason]) => ({ user, reason }));
  return { ...grouping, unplaced: [...grouping.unplaced, ...added].sort((a, b) => a.user - b.user) };
}

/** How many are unplaced for each reason, the commonest first. Not an object, since a reason may be `constructor`. */
export function countReasons({ unplaced }: Pick<Grouping, 'unplaced'>): [reason: string, users: number][] {
  const counts = countEach(unplaced.map(({ reason }) => reason));
  return [...counts].sort((a, b) => b[1] - a[1]);
}
