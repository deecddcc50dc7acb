import { listed, type MemberLists, sum } from '@convene/core';
import { RuleSet } from '@convene/grouping';
import type { Area, AreaPlan } from '../plan/areas.ts';
import type { Run } from '../run.ts';

// A reason that speaks of everyone available is only given after looking at them all, so larger areas get the plain one.
const MAX_AREA_LOOKS = 50_000_000;
const RULES_NAMED = 2;
const NO_TABLE = 'waitlisted: no seat was left at the tables on hand';
/** Groups files hold these words, and a later run reads them, so they are part of that format. */
const NO_SEAT = 'no group has a seat within';

/** Whether a reason says that the rules refused someone the seats of the plan, and not that it had none for them. */
export function fittedNowhere(reason: string): boolean {
  return reason.startsWith(NO_SEAT);
}

/** Why the plan had no seat for some of an area. It may differ for those who hold a quota. */
function whyNoSeat(run: Run, { sizes, quotas, groupsWanted, tables, members }: Area): (user: number) => string {
  const crowded = quotas.filter(({ holders, most }) => holders.length > sizes.length * most);
  const tooMany = new Map(crowded.flatMap(({ holders, called }) => holders.map((user) => [user, called.many])));
  const scarce = quotas.find(({ holders, least }) => holders.length < groupsWanted * least);
  let general = `waitlisted: no full group of ${run.groupSize} was left`;
  if (scarce) general = `too few ${scarce.called.many} for another group`;
  else if (tables && members.length >= run.sizeRule.minSize) general = NO_TABLE;
  else if (!run.fullOnly && run.sizeRule.minSize > 2)
    general = `too few people are left for a group of ${run.sizeRule.minSize}`;
  return (user) =>
    tooMany.has(user) && groupsWanted > 0 ? `there are more ${tooMany.get(user)} than the groups can take` : general;
}

/** The rule, if any, that leaves the user nobody at all to sit with. */
function whyAlone(run: Run, area: Area, user: number, mayLookAtAll: boolean): string | undefined {
  const party = run.rules.partyOf(user);
  if (area.members.length === 1) return area.cutOffBy?.whyNot(party) ?? 'nobody else to group with';
  if (party.length > 1 || !mayLookAtAll) return undefined;
  return run.rules.constraints
    .find((rule) =>
      area.members.every((other) => other === user || rule.breach([user, other], run.groupSize - 2, 1) > 0),
    )
    ?.whyNot(party);
}

/** Names the hard rules that can affect the area, if they are few. */
function whyByRules(run: Run, { members, tables }: Area): string {
  const { bonds, constraints } = new RuleSet(run.rules.slice(members), members.length);
  const ties = bonds.filter(({ labels }) => labels.some((label) => label >= 0));
  const labels = [...new Set([...ties, ...constraints].map(({ label }) => label))];
  if (labels.length === 0 && tables) return NO_TABLE;
  return `${NO_SEAT} ${labels.length > RULES_NAMED || labels.length === 0 ? 'all the rules' : listed(labels)}`;
}

/** The reason of everyone who takes part and is in no group. */
export function reasonsFor(run: Run, { areas, refused }: AreaPlan, groups: MemberLists): Map<number, string> {
  const placed = new Uint8Array(run.space.size);
  for (const members of groups) for (const user of members) placed[user] = 1;

  const reasons = new Map(refused);
  for (const area of areas) {
    const unplaced = area.members.filter((user) => !placed[user]);
    if (unplaced.length === 0) continue;
    const mayLookAtAll = unplaced.length * area.members.length <= MAX_AREA_LOOKS;
    const byPlan = sum(area.sizes) < area.members.length || run.fullOnly ? whyNoSeat(run, area) : undefined;
    const byRules = whyByRules(run, area);
    // Where planned seats stayed empty, it is the rules that kept out those whom they were for.
    const isFilled = run.fullOnly || area.members.length - unplaced.length >= sum(area.sizes);
    const hadSeat = new Set(isFilled ? [] : area.seated);
    for (const user of unplaced) {
      const general = hadSeat.has(user) ? byRules : (byPlan?.(user) ?? byRules);
      reasons.set(user, whyAlone(run, area, user, mayLookAtAll) ?? general);
    }
  }
  return reasons;
}
