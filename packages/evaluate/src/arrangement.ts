import { type Control, counted, InputError, shownId } from '@convene/core';
import { countReasons } from '@convene/grouping';
import { type GroupRows, readGroups } from '@convene/ingest';
import type { NetworkProblem } from '@convene/pipeline';
import type { InputSettings, TableSource } from '@convene/settings';

export interface NamedGroup {
  /** As the file has it: a number or any text. */
  readonly name: string;
  /** User numbers in rising order. There is at least one. */
  readonly members: readonly number[];
}

/** Who is in which group. It is the same for any order of the file's rows. */
export interface Arrangement {
  /** Those named by whole numbers first, by value; then the others, by name. */
  readonly groups: readonly NamedGroup[];
  /** By user: an index into `groups`, or -1. */
  readonly groupOf: Int32Array;
  /** Everyone who takes part or was excused and is in no group, with the reason. */
  readonly unplaced: ReadonlyMap<number, string>;
  /** Sorted ids in the file that match nobody who takes part or was excused. They count for nothing. */
  readonly unknown: readonly string[];
  readonly notes: readonly string[];
}

type People = Pick<NetworkProblem, 'excused'> & { readonly users: Int32Array };

const IDS_SHOWN = 5;
const WHOLE_NUMBER = /^\d{1,15}$/;

function inNameOrder(groups: NamedGroup[]): NamedGroup[] {
  const keyed = groups.map((group) => ({ group, value: WHOLE_NUMBER.test(group.name) ? Number(group.name) : 2 ** 53 }));
  return keyed.sort((a, b) => a.value - b.value || (a.group.name < b.group.name ? -1 : 1)).map(({ group }) => group);
}

/** The row that speaks for each id: one that names a group, or else the one with the last reason in sorted order. */
function rowOfEachId({ user: ids, group, reason, where }: GroupRows): Map<string, number> {
  const rowOf = new Map<string, number>();
  for (const [row, id] of ids.entries()) {
    const earlier = rowOf.get(id);
    if (earlier === undefined) rowOf.set(id, row);
    else if (group[earlier] === null) {
      if (group[row] !== null || (reason[row] ?? '') > (reason[earlier] ?? '')) rowOf.set(id, row);
    } else if (group[row] !== null && group[row] !== group[earlier]) {
      const [user, first, second] = [id, group[earlier], group[row]].map((text) => shownId(text ?? ''));
      throw new InputError(`${where(row)}: ${user} is in two groups, ${first} (${where(earlier)}) and ${second}.`);
    }
  }
  return rowOf;
}

function notesOn(unknown: readonly string[], absent: number, withdrawn: number): string[] {
  const shown = unknown.slice(0, IDS_SHOWN).map((id) => shownId(id));
  const examples = `${shown.join(', ')}${unknown.length > IDS_SHOWN ? ', …' : '.'}`;
  const notes: [number, string][] = [
    [unknown.length, `Passed over ${counted(unknown.length, 'id')} of --groups matching nobody here: ${examples}`],
    [absent, `--groups leaves out ${counted(absent, 'user')}, counted as unplaced.`],
    [withdrawn, `--groups places ${counted(withdrawn, 'user')} not taking part here, counted as unplaced.`],
  ];
  return notes.filter(([count]) => count > 0).map(([, note]) => note);
}

/** Of groups that are already in user numbers. */
export function arrangementOf(
  named: NamedGroup[],
  unplaced: ReadonlyMap<number, string>,
  userCount: number,
): Arrangement {
  const groups = inNameOrder(named);
  const groupOf = new Int32Array(userCount).fill(-1);
  for (const [index, { members }] of groups.entries()) for (const user of members) groupOf[user] = index;
  return { groups, groupOf, unplaced, unknown: [], notes: [] };
}

/** Each reason for being unplaced, with its number of people, the commonest first. */
export function commonestReasons({ unplaced }: Arrangement): [reason: string, users: number][] {
  return [...countReasons(unplaced)].sort((a, b) => b[1] - a[1]);
}

/** Matches the rows of a groups file, Convene's or anyone's, to the users. A user in two groups is an error. */
export function arrange(rows: GroupRows, userIds: readonly string[], { users, excused }: People): Arrangement {
  const rowOf = rowOfEachId(rows);
  const membersOf = new Map<string, number[]>();
  const unplaced = new Map<number, string>();
  let absent = 0;
  let withdrawn = 0;
  for (const user of Int32Array.from([...users, ...excused.keys()]).sort()) {
    const row = rowOf.get(userIds[user]);
    rowOf.delete(userIds[user]);
    const name = row === undefined ? null : rows.group[row];
    const excuse = excused.get(user);
    if (excuse !== undefined) {
      unplaced.set(user, name === null ? excuse : `in a group of the file, but not counted: ${excuse}`);
      if (name !== null) withdrawn++;
    } else if (row === undefined) {
      unplaced.set(user, 'not in the groups file');
      absent++;
    } else if (name === null) unplaced.set(user, rows.reason[row] ?? 'the groups file gives no group and no reason');
    else if (!membersOf.get(name)?.push(user)) membersOf.set(name, [user]);
  }
  if (absent > 0 && absent === users.length) {
    const sample = rows.user.length > 0 ? `It has ${shownId(rows.user[0])} (${rows.where(0)})` : 'It is empty';
    throw new InputError(
      `--groups names nobody who takes part. ${sample}; the input has ids like ${shownId(userIds[users[0]])}.`,
    );
  }
  const groups = Array.from(membersOf, ([name, members]) => ({ name, members }));
  const unknown = [...rowOf.keys()].sort();
  return { ...arrangementOf(groups, unplaced, userIds.length), unknown, notes: notesOn(unknown, absent, withdrawn) };
}

/** Reads a groups file, or rows in memory. `people` comes from `participantsOf`. */
export async function readArrangement(
  source: TableSource,
  userIds: readonly string[],
  people: People,
  settings: Partial<InputSettings> = {},
  control: Control = {},
): Promise<Arrangement> {
  return arrange(await readGroups(source, settings, control), userIds, people);
}
