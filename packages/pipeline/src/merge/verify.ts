import { type Grouping, type MemberLists, memberLists, sum } from '@convene/core';
import { countSizes, groupSizes, SMALLEST_GROUP, type TableSizes } from '@convene/grouping';
import type { Area } from '../plan/areas.ts';
import { areaOfEach, floatersIn } from '../plan/separate.ts';
import type { Run } from '../run.ts';

function fail(fault: string): never {
  throw new Error(`The result failed its last check, and nothing was written: ${fault}. Please report this as a bug.`);
}

function checkEveryoneOnce({ problem, space }: Run, groups: MemberLists, unplaced: readonly number[]): void {
  const times = new Int32Array(space.size);
  for (const user of problem.users) times[user] = -1;
  for (const users of [...groups, unplaced]) for (const user of users) times[user]++;
  if (times.includes(-1)) fail('someone is missing');
  if (times.some((extra) => extra > 0)) fail('someone stands twice, or does not take part');
}

function largestFirst(groups: MemberLists): number[] {
  return groups.map((members) => members.length).sort((a, b) => b - a);
}

function checkBounds(run: Run, areas: readonly Area[], groups: MemberLists): void {
  const planned = areas.flatMap((area) => area.tables ?? area.sizes).sort((a, b) => b - a);
  const least = run.fullOnly ? run.groupSize : SMALLEST_GROUP;
  const unforeseen = areas.some(({ tables }) => tables) ? 0 : run.groupSize;
  const stray = largestFirst(groups).find(
    (size, rank) => size < least || size > Math.max(planned[rank] ?? 0, unforeseen),
  );
  if (stray !== undefined) fail(`a group has ${stray} members`);
}

/** Other sizes than the planned ones need a rule to account for them. */
function isExcused(run: Run, area: Area, groups: MemberLists, unplaced: readonly number[]): boolean {
  const { rules } = run;

  // Areas that people float between are repaired together, and a table on hand may then go from one to another.
  if (area.tables && area.floating.length > 0) return true;
  if (!rules.canBind(area.members)) return false;
  if (run.problem.settings.sizes) return true;
  // Those in short groups or in none could be dealt afresh, unless a rule stands between some of them.
  const short = groups.filter(({ length }) => length < run.groupSize);
  const loose = [...unplaced, ...short.flat()];
  const afresh = groupSizes(loose.length, { size: run.groupSize, remainder: run.fullOnly ? 'waitlist' : 'smaller' });
  const seatsMore = sum(afresh) > loose.length - unplaced.length;
  const needsFewerGroups = groups.length > area.sizes.length && afresh.length < short.length;
  return !(seatsMore || needsFewerGroups) || rules.canBind(Int32Array.from(loose));
}

function checkPlannedSizes(run: Run, areas: readonly Area[], groups: MemberLists, unplaced: Set<number>): void {
  const areaOf = areaOfEach(areas, run.space.size);
  const floats = floatersIn(areas);
  const groupsIn: (readonly number[])[][] = areas.map(() => []);
  // An area that lent or borrowed someone who floats has other people than its plan was for.
  const hasTraded = new Set<number>();
  for (const members of groups) {
    const area = areaOf[members.find((user) => !floats.has(user)) ?? members[0]];
    groupsIn[area].push(members);
    for (const user of members) if (areaOf[user] !== area) hasTraded.add(area).add(areaOf[user]);
  }
  for (const [index, area] of areas.entries()) {
    const own = groupsIn[index];
    if (hasTraded.has(index) || String(largestFirst(own)) === String(area.sizes)) continue;
    const leftOut = Array.from(area.members).filter((user) => unplaced.has(user));
    if (!isExcused(run, area, own, leftOut))
      fail(`an area's sizes are ${JSON.stringify(countSizes(own))}, which is not what was planned`);
  }
}

function checkRules({ rules }: Run, groups: MemberLists): void {
  for (const members of groups) {
    const broken = rules.brokenBy(members).find(({ label }) => !rules.softLabels.has(label));
    if (broken) fail(`a group breaks ${broken.label}`);
  }
}

/** The merger's last check, made before anything is written. It trusts nothing that came back from a worker. */
export function verify(run: Run, areas: readonly Area[], grouping: Grouping): void {
  const groups = memberLists(grouping);
  const unplaced = grouping.unplaced.map(({ user }) => user);
  checkEveryoneOnce(run, groups, unplaced);
  checkBounds(run, areas, groups);
  checkRules(run, groups);
  checkPlannedSizes(run, areas, groups, new Set(unplaced));
}

/** The same for an amended run, whose groups have the sizes of their tables and not those of a plan. */
export function verifyKept(
  run: Run,
  grouping: Grouping,
  tables: readonly { readonly sizes: TableSizes; readonly members: readonly number[] }[],
): void {
  const groups = memberLists(grouping);
  checkEveryoneOnce(
    run,
    groups,
    grouping.unplaced.map(({ user }) => user),
  );
  const stray = tables.find(({ sizes, members: { length } }) => length < sizes.fewest || length > sizes.most);
  if (stray) fail(`a group has ${stray.members.length} members`);
  checkRules(run, groups);
}
