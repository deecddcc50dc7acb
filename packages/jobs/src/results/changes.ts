// What an amended run tells the organiser of its changes.
import { type GroupName, groupOfEach, nameWriter } from '@convene/core';
import type { EarlierRun, Move, Solution } from '@convene/pipeline';

export interface Changes<Name = number> {
  /** How many are in the group that they were in. */
  readonly stayed: number;
  /** How many of the earlier groups' members no longer take part. */
  readonly left: number;
  /** Those who have a group and had none. */
  readonly joined: readonly { readonly user: string; readonly to: Name }[];
  /** Those who had another group, or had one and now have none. */
  readonly moved: readonly Move<string, Name>[];
}

export function changesOf(solution: Solution, earlier: EarlierRun, userIds: readonly string[]): Changes<GroupName> {
  const { groups, moves = [] } = solution;
  const written = nameWriter(solution);
  // A group that was dissolved may have had a name that is no number.
  const named = (name: string): GroupName =>
    written === Number ? nameWriter({ groups: [{ group: name, users: [] }] })(name) : name;
  const remaining = earlier.groupOf.filter((group) => group >= 0).length;
  return {
    stayed: remaining - moves.length,
    left: earlier.sizes.reduce((people, size) => people + size, -remaining),
    joined: groups.flatMap(({ group, users }) =>
      users.filter((user) => earlier.groupOf[user] < 0).map((user) => ({ user: userIds[user], to: written(group) })),
    ),
    moved: moves.map(({ user, from, to, why }) => ({
      user: userIds[user],
      from: named(from),
      to: to === null ? null : written(to),
      why,
    })),
  };
}

/** For the column `note`: who is new, and who moved from where. */
export function changeNotes(solution: Solution, earlier: EarlierRun | undefined): (user: number) => string | undefined {
  if (!earlier) return () => undefined;
  const groupOf = groupOfEach(solution, earlier.groupOf.length);
  const notes = new Map(
    solution.moves?.map(({ user, from, to }) => [user, `${to === null ? 'was in' : 'moved from'} group ${from}`]),
  );
  return (user) => (earlier.groupOf[user] < 0 && groupOf[user] >= 0 ? 'new' : notes.get(user));
}
