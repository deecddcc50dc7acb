import { DisjointSets } from '@convene/core';

export function pickLabels(labels: Int32Array, members: Int32Array): Int32Array {
  return members.map((member) => labels[member]);
}

export function withoutLabels(labels: Int32Array, users: ReadonlySet<number>): Int32Array {
  return labels.map((label, user) => (users.has(user) ? -1 : label));
}

/** Joins users who have the same label in any of the columns. Each gets the least user of their set, or -1 if in none. */
export function joinLabels(columns: readonly Int32Array[], userCount: number): Int32Array {
  const sets = new DisjointSets(userCount);
  const classes = columns.flatMap((labels) => [...usersByLabel(labels).values()]);
  for (const users of classes) for (const user of users) sets.join(users[0], user);
  const joined = new Int32Array(userCount).fill(-1);
  for (const users of classes) for (const user of users) joined[user] = sets.find(user);
  return joined;
}

/** The users with each label, in the order given. Label -1 is left out. */
export function usersByLabel(labels: Int32Array, users: Iterable<number> = labels.keys()): Map<number, number[]> {
  const byLabel = new Map<number, number[]>();
  for (const user of users) {
    if (labels[user] < 0) continue;
    const known = byLabel.get(labels[user]);
    if (known) known.push(user);
    else byLabel.set(labels[user], [user]);
  }
  return byLabel;
}

/** How many pairs among `users` have the same label. */
export function pairsAlike(labels: Int32Array, users: Iterable<number>): number {
  let pairs = 0;
  for (const { length } of usersByLabel(labels, users).values()) pairs += (length * (length - 1)) / 2;
  return pairs;
}

export function pairsAlikeInGroups(labels: Int32Array, groups: readonly (readonly number[])[]): number {
  return groups.reduce((pairs, members) => pairs + pairsAlike(labels, members), 0);
}
