// Lays out the earlier groups, with those who are still there.
import { sum } from '@convene/core';
import type { Run } from '../run.ts';
import type { Floor, FloorTable } from './floor.ts';
import { commonest } from './kept-areas.ts';

type Party = readonly number[];

/** Those who can stay without overfilling the table or clashing: the pinned, then those who clash least, then the central. */
function whoCanStay(
  { rules, space }: Run,
  parties: readonly Party[],
  most: number,
  isPinned: (party: Party) => boolean,
): number[] {
  const everyone = parties.flat();
  if (everyone.length <= most && rules.admits(everyone, [], most)) return everyone;
  const ranked = parties.map((party) => ({
    party,
    pinned: Number(isPinned(party)),
    clashes: sum(parties.map((other) => (other === party || rules.admits(party, other, most) ? 0 : other.length))),
    distance: sum(everyone.map((other) => space.roughDistance(party[0], other))),
  }));
  ranked.sort((a, b) => b.pinned - a.pinned || a.clashes - b.clashes || a.distance - b.distance);
  const staying: number[] = [];
  for (const { party } of ranked)
    if (staying.length + party.length <= most && rules.admits(party, staying, most)) staying.push(...party);
  return staying;
}

/** The search is better at choosing which one or two tables should close. */
const LEAST_CLOSED_AT_ONCE = 3;

/**
 * Where an area has too few people for many of its tables, as after a larger `--size`, closes as many as must close:
 * those that break a rule first, and then the smallest.
 */
function closeSurplus(floor: Floor, tables: readonly FloorTable[], people: number): void {
  const { rules } = floor.run;
  let lacking = sum(tables.map(({ sizes }) => sizes.least)) - people;
  if (lacking <= 0) return;
  const surplus = tables
    .filter(({ sizes, members }) => members.length < sizes.least && members.every((user) => floor.pinnedTo[user] < 0))
    .map((table) => ({ table, isSound: Number(rules.admits(table.members)) }))
    .sort((a, b) => a.isSound - b.isSound || a.table.members.length - b.table.members.length)
    .filter(({ table }) => {
      const isSurplus = lacking > 0;
      lacking -= table.sizes.least;
      return isSurplus;
    });
  if (surplus.length >= LEAST_CLOSED_AT_ONCE) for (const { table } of surplus) floor.seat(table, []);
}

/** A new group that is largely one which was closed is that group again, so that its people have not moved. */
export function reopenTables(floor: Floor): void {
  const { groupOf } = floor.earlier;
  for (const table of floor.tables.flat().filter(({ label }) => label < 0)) {
    const { members } = table;
    const closed = members
      .map((user) => groupOf[user])
      .filter((label) => floor.byLabel.get(label)?.members.length === 0);
    const home = floor.byLabel.get(commonest(closed) ?? -1);
    if (!home || home.area !== table.area || floor.isFaulty({ ...home, members })) continue;
    floor.seat(table, []);
    floor.seat(home, members);
  }
}

/** Seats each party where it is pinned, or else where most of it sat. A table may then still lack someone. */
export function seatAsBefore(floor: Floor): void {
  const { run, earlier, areaOf, pinnedTo } = floor;
  const partiesAt = earlier.names.map((): Party[] => []);
  for (const party of run.rules.partiesAmong(run.problem.users)) {
    const [first] = party;
    const sat =
      party.length === 1
        ? earlier.groupOf[first]
        : commonest(party.map((user) => earlier.groupOf[user]).filter((label) => label >= 0));
    const label = pinnedTo[first] >= 0 ? pinnedTo[first] : (sat ?? -1);
    if (label >= 0 && areaOf[first] >= 0) partiesAt[label].push(party);
  }
  const isPinned = ([user]: Party): boolean => pinnedTo[user] >= 0;
  const groups = partiesAt.flatMap((all, label) => {
    const area = commonest((all.find(isPinned) ?? all.flat()).map((user) => areaOf[user]));
    const parties = all.filter(([user]) => areaOf[user] === area);
    return area === undefined ? [] : [{ area, label, parties, members: parties.flat() }];
  });
  for (const [at, sizes] of floor.stock.forKept(groups).entries()) {
    const { area, label, parties } = groups[at];
    const table: FloorTable | undefined = sizes && {
      area,
      label,
      sizes,
      members: whoCanStay(run, parties, sizes.most, isPinned),
    };
    if (table) floor.add(table);
  }
  for (const [area, { members }] of floor.areas.entries()) closeSurplus(floor, floor.tables[area], members.length);
}
