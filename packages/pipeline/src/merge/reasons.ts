import { sum } from '@convene/core';
import type { Area, AreaPlan } from '../plan/areas.ts';
import type { Run } from '../run.ts';

// A reason that speaks of everyone available is only given after looking at them all, so larger areas get the plain one.
const MAX_AREA_LOOKS = 50_000_000;

function whyUnplaced(run: Run, area: Area, user: number, mayLookAtAll: boolean): string {
  const { rules } = run;
  const party = rules.partyOf(user);
  if (area.members.length === 1) return area.cutOffBy?.whyNot(party) ?? 'nobody else to group with';
  if (party.length === 1 && mayLookAtAll) {
    const isolating = rules.constraints.find((rule) =>
      area.members.every((other) => other === user || rule.breach([user, other], run.groupSize - 2, 1) > 0),
    );
    if (isolating) return isolating.whyNot(party);
  }
  const seats = sum(area.sizes);
  if (seats < area.members.length || run.fullOnly) return `waitlisted: no full group of ${run.groupSize} was left`;
  return `no group has a seat within ${[...new Set(rules.limits.map(({ label }) => label))].join(', ')}`;
}

/** The reason of everyone who takes part and is in no group. */
export function reasonsFor(
  run: Run,
  { areas, refused }: AreaPlan,
  groups: readonly (readonly number[])[],
): Map<number, string> {
  const placed = new Uint8Array(run.space.size);
  for (const members of groups) for (const user of members) placed[user] = 1;
  const reasons = new Map(refused);
  for (const area of areas) {
    const unplaced = area.members.filter((user) => !placed[user]);
    const mayLookAtAll = unplaced.length * area.members.length <= MAX_AREA_LOOKS;
    for (const user of unplaced) reasons.set(user, whyUnplaced(run, area, user, mayLookAtAll));
  }
  return reasons;
}
