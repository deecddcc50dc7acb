/** The members of each group in the command's CSV, for ids that need no quotes. */
export function groupsIn(csv) {
  const groups = new Map();
  for (const line of csv.trimEnd().split('\n').slice(1)) {
    const [group, user] = line.split(',');
    if (group) groups.set(group, [...(groups.get(group) ?? []), user]);
  }
  return [...groups.values()];
}

/** Each pair of group mates, as two sorted ids with a space between. */
export function pairsIn(groups) {
  return new Set(
    groups.flatMap((members) => members.flatMap((a, at) => members.slice(0, at).map((b) => [a, b].sort().join(' ')))),
  );
}
