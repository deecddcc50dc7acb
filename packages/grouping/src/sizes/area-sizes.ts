import { sum } from '@convene/core';
import type { Quota } from '../rules/rule.ts';
import { groupSizes, isFullOnly, type SizeRule, SMALLEST_GROUP, seatsListed, sizesOfSoMany } from './sizes.ts';
import { exactTables, fillEvenly, tablesOnHand } from './tables.ts';

interface Headcount {
  readonly people: number;
  readonly quotas: readonly Quota[];
}

export interface AreaSizes {
  /** Largest first. Their sum falls short if some must wait. */
  readonly sizes: readonly number[];
  /** Beside them, the seats of each group's table, if no other tables may be used. */
  readonly tables?: readonly number[] | undefined;
  /** How many groups there would be without the quotas. */
  readonly groupsWanted: number;
}

/** How many can be seated in so many groups: all but the holders of a quota who are too many for them. */
function seatable({ people, quotas }: Headcount, groups: number): number {
  return people - sum(quotas.map(({ holders, most }) => Math.max(0, holders.length - groups * most)));
}

/** The most groups, up to `wanted`, that have enough holders of each quota and enough people in all. */
function feasibleCount(area: Headcount, wanted: number, smallest: number): number {
  let groups = wanted;
  for (const { holders, least } of area.quotas)
    if (least > 0) groups = Math.min(groups, Math.floor(holders.length / least));
  while (groups > 0 && seatable(area, groups) < groups * smallest) groups--;
  return groups;
}

/** More groups, and so smaller ones, make room for more holders. */
function groupsForHolders({ quotas }: Headcount): number {
  return quotas.reduce((count, { holders, most }) => Math.max(count, Math.ceil(holders.length / most) || 0), 0);
}

function bySize(area: Headcount, rule: SizeRule): AreaSizes {
  const sizes = groupSizes(area.people, rule);
  const isFull = isFullOnly(rule);

  const smallest = isFull ? rule.size : (rule.minSize ?? SMALLEST_GROUP);
  const groups = feasibleCount(
    area,
    isFull ? sizes.length : Math.min(area.people, Math.max(sizes.length, groupsForHolders(area))),
    smallest,
  );
  const people = seatable(area, groups);
  const isAsWanted = groups === sizes.length && people >= sum(sizes);
  return { sizes: isAsWanted ? sizes : sizesOfSoMany(people, groups, rule), groupsWanted: sizes.length };
}

function atTables(area: Headcount, offered: readonly number[], smallest: number): Required<AreaSizes> {
  const tables = offered.slice(0, feasibleCount(area, offered.length, smallest));
  return { sizes: fillEvenly(tables, seatable(area, tables.length)), tables, groupsWanted: offered.length };
}

/** The sizes of each area's groups, as far as its quotas allow. `people` counts everyone who takes part. */
export function sizesOfAreas(areas: readonly Headcount[], rule: SizeRule, people: number): AreaSizes[] {
  if (!rule.sizes) return areas.map((area) => bySize(area, rule));
  const { minSize = SMALLEST_GROUP } = rule;
  const isExact = seatsListed(rule.sizes) === people && rule.sizes.every(({ size }) => size >= minSize);
  if (isExact) {
    const exact = exactTables(
      areas.map((area) => area.people),
      rule,
    );
    return exact.map((offered, area) => ({ ...atTables(areas[area], offered, minSize), tables: undefined }));
  }
  const demands = areas.map((area) => ({
    people: area.people,
    leastTables: groupsForHolders(area),
    mostTables: feasibleCount(area, Math.floor(area.people / minSize), minSize),
  }));
  // What would be wanted if hosts were no object, so that a shortfall of them can be told.
  const unhosted = areas.map(({ people }) => ({ people, leastTables: 0, mostTables: Math.floor(people / minSize) }));
  const wanted = tablesOnHand(unhosted, rule);
  return tablesOnHand(demands, rule).map((offered, area) => {
    const plan = atTables(areas[area], offered, minSize);
    return sum(plan.sizes) < areas[area].people ? { ...plan, groupsWanted: wanted[area].length } : plan;
  });
}
