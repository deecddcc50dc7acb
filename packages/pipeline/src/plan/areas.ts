import { countEach, InputError, sum } from '@convene/core';
import { type AreaSizes, type Quota, seatsListed, sizesOfAreas } from '@convene/grouping';
import type { Run } from '../run.ts';
import { seatByLot } from './lot.ts';
import { type Population, separate } from './separate.ts';

/** People who are planned and sized on their own, because the rules let nobody else share their groups. */
export interface Area extends Population, AreaSizes {
  /** The members for whom `sizes` has seats. */
  readonly seated: Int32Array;
  /** Of the hard rules. */
  readonly quotas: readonly Quota[];
}

export interface AreaPlan {
  readonly areas: readonly Area[];
  /** Those whom a rule refuses even a group of their own, with the reason. */
  readonly refused: Map<number, string>;
}

const NOBODY: readonly number[] = [];

function refuseImpossibleParties({ problem, rules, groupSize }: Run): Map<number, string> {
  const refused = new Map<number, string>();
  for (const user of problem.users) {
    const party = rules.partyOf(user);
    if (party[0] !== user) continue;
    const vacancies = groupSize - party.length;
    const reason =
      vacancies < 0
        ? 'must be together with more people than a group holds'
        : rules.objector(party, NOBODY, vacancies)?.whyNot(party);
    if (reason) for (const member of party) refused.set(member, reason);
  }
  return refused;
}

/** The areas for which the plan had to guess who of those who float would join them. */
export function guessedAreas({ areas }: AreaPlan): Set<Area> {
  const sharers = countEach(areas.map(({ floating }) => floating));
  return new Set(areas.filter(({ floating }) => floating.length > 0 && sharers.get(floating) !== 1));
}

/** `regroup` may send people to other areas before those are sized. */
export function planAreas(run: Run, regroup = (populations: Population[]): Population[] => populations): AreaPlan {
  const { users, settings } = run.problem;
  if (settings.sizes && seatsListed(settings.sizes) < users.length && settings.remainder !== 'waitlist') {
    throw new InputError(
      `--sizes adds up to ${seatsListed(settings.sizes)} seats, but ${users.length} people take part. ` +
        'Add tables, or let the rest wait with --remainder waitlist.',
    );
  }
  const refused = refuseImpossibleParties(run);
  const admitted = users.filter((user) => !refused.has(user));
  const populations = regroup(separate(run, admitted));
  const headcounts = populations.map(({ members }) => ({
    people: members.length,
    quotas: run.rules.constraints.flatMap(({ shortcuts }) => shortcuts.quotas?.(members) ?? []),
  }));
  const random = run.randomFor('lot');
  const areas = sizesOfAreas(headcounts, run.sizeRule, users.length).map((plan, index) => {
    const area = { ...populations[index], ...plan, quotas: headcounts[index].quotas };
    return { ...area, seated: sum(plan.sizes) === area.members.length ? area.members : seatByLot(run, area, random) };
  });
  return { areas, refused };
}
