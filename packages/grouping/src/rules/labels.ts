export function pickLabels(labels: Int32Array, members: Int32Array): Int32Array {
  return members.map((member) => labels[member]);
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
