import { countEach, indexesByLabel, unpackLists } from '@convene/core';
import { usersByLabel } from '@convene/grouping';
import { type AreaPlan, planAreas } from '../plan/areas.ts';
import { areaOfEach, floatersIn } from '../plan/separate.ts';
import type { EarlierRun } from '../problem.ts';
import type { Run } from '../run.ts';

/** The first of the values that come most often. */
export function commonest(values: readonly number[]): number | undefined {
  if (values.every((value) => value === values[0])) return values[0];
  return [...countEach(values)].sort((a, b) => b[1] - a[1])[0][0];
}

/** The areas of the hard rules, with those who could join any of them planned where their earlier group is. */
export function planKeptAreas(run: Run, { groupOf }: EarlierRun): AreaPlan {
  const firm = run.withProblem({ ...run.problem, rules: run.problem.rules.filter(({ isSoft }) => !isSoft) });
  return planAreas(firm, (populations) => {
    const floats = floatersIn(populations);
    if (floats.size === 0 || populations.length < 2) return populations;
    const areaOf = areaOfEach(populations, groupOf.length);
    const planned = run.problem.users.filter((user) => areaOf[user] >= 0);
    for (const members of usersByLabel(groupOf, planned).values()) {
      const area =
        commonest(members.filter((user) => !floats.has(user)).map((user) => areaOf[user])) ?? areaOf[members[0]];
      for (const user of members) {
        const party = run.rules.partyOf(user);
        const mayFollow = populations[areaOf[user]].floating === populations[area].floating;
        if (mayFollow && party.every((one) => floats.has(one))) for (const one of party) areaOf[one] = area;
      }
    }
    return unpackLists(indexesByLabel(areaOf, populations.length))
      .map((members, area) => ({ ...populations[area], members }))
      .filter(({ members }) => members.length > 0);
  });
}
