import { counted, examples, type Grouping, InputError, shownId, withUnplaced } from '@convene/core';
import type { Participants } from './participants.ts';

export interface MatchedGroups {
  /** Has everyone who takes part or was excused. No group is empty. */
  readonly grouping: Grouping;
  /** Sorted ids in the file that match none of them. They count for nothing. */
  readonly unknown: readonly string[];
  readonly notes: readonly string[];
}

const IDS_SHOWN = 5;

function notesOn(unknown: readonly string[], absent: number, withdrawn: number): string[] {
  const notes: [number, string][] = [
    [
      unknown.length,
      `Passed over ${counted(unknown.length, 'id')} of --groups matching nobody here: ${examples(unknown, shownId, IDS_SHOWN)}.`,
    ],
    [absent, `--groups leaves out ${counted(absent, 'user')}, counted as unplaced.`],
    [withdrawn, `--groups places ${counted(withdrawn, 'user')} not taking part here, counted as unplaced.`],
  ];
  return notes.filter(([count]) => count > 0).map(([, note]) => note);
}

/** Matches the ids of a groups file to the users. */
export function matchGroups(
  file: Grouping<string>,
  userIds: readonly string[],
  { users, excused }: Pick<Participants, 'users' | 'excused'>,
): MatchedGroups {
  const numberOf = new Map([...users, ...excused.keys()].map((user) => [userIds[user], user]));
  const reasons = new Map(excused);
  const absent = new Set(users);
  const unknown: string[] = [];
  let withdrawn = 0;
  /** The user, if they take part. Whoever else the id names is accounted for here. */
  const match = (id: string, isPlaced: boolean): number[] => {
    const user = numberOf.get(id);
    if (user === undefined) unknown.push(id);
    else if (absent.delete(user)) return [user];
    else if (isPlaced) {
      reasons.set(user, `in a group of the file, but not counted: ${excused.get(user)}`);
      withdrawn++;
    }
    return [];
  };
  const groups = file.groups.map(({ group, users: ids }) => ({ group, users: ids.flatMap((id) => match(id, true)) }));
  const unplaced = file.unplaced.flatMap(({ user: id, reason }) => match(id, false).map((user) => ({ user, reason })));
  unknown.sort();
  if (absent.size > 0 && absent.size === users.length) {
    const id = file.groups[0]?.users[0] ?? file.unplaced[0]?.user;
    const sample = id === undefined ? 'It is empty' : `It has ${shownId(id)}`;
    throw new InputError(
      `--groups names nobody who takes part. ${sample}; the input has ids like ${shownId(userIds[users[0]])}.`,
    );
  }
  for (const user of absent) reasons.set(user, 'not in the groups file');
  const grouping = withUnplaced({ groups: groups.filter((group) => group.users.length > 0), unplaced }, reasons);
  return { grouping, unknown, notes: notesOn(unknown, absent.size, withdrawn) };
}
