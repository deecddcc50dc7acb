import { InputError, type Random, sum } from '@convene/core';
import { type Constraint, seatsListed, sizesOfAreas } from '@convene/grouping';
import type { Run } from '../run.ts';
import { anchor } from './floating.ts';

/** People who are planned and sized on their own, because the rules let nobody else share their groups. */
export interface Area {
  /** In rising order. */
  readonly members: Int32Array;
  /** The members for whom `sizes` has seats. */
  readonly seated: Int32Array;
  /** Largest first. */
  readonly sizes: readonly number[];
  /** People with no known home, who could join this area's groups wherever they were planned. Areas share the array. */
  readonly floating: Int32Array;
  /** The last rule that cut this area off from others. */
  readonly cutOffBy?: Constraint | undefined;
}

export interface AreaPlan {
  readonly areas: readonly Area[];
  /** Those whom a rule refuses even a group of their own, with the reason. */
  readonly refused: Map<number, string>;
}

const NOBODY: readonly number[] = [];

type Population = Pick<Area, 'members' | 'floating' | 'cutOffBy'>;

function refuseImpossibleParties({ problem, rules, groupSize }: Run): Map<number, string> {
  const refused = new Map<number, string>();
  for (const user of problem.users) {
    const party = rules.partyOf(user);
    const rule = party[0] === user ? rules.objector(party, NOBODY, groupSize - party.length) : undefined;
    if (rule) for (const member of party) refused.set(member, rule.whyNot(party));
  }
  return refused;
}

function separate(run: Run, users: Int32Array): Population[] {
  let populations: Population[] = [{ members: users, floating: new Int32Array(0) }];
  for (const rule of run.rules.constraints) {
    populations = populations.flatMap((whole) => {
      if (!rule.shortcuts.separate) return [whole];
      const { sets, floating = whole.floating } = rule.shortcuts.separate(whole.members);
      const cutOffBy = sets.length > 1 ? rule : whole.cutOffBy;
      return anchor(run, sets, floating).map((members) => ({ members, floating, cutOffBy }));
    });
  }
  return populations;
}

/** Who waits is drawn by lot among the lowest claims, never by how well they would fit. Those who waited last time are drawn last. */
function seatByLot(
  { rules, problem: { waited, claimToSeat } }: Run,
  members: Int32Array,
  seats: number,
  random: Random,
): Int32Array {
  if (seats === members.length) return members;
  const turnOf = (party: readonly number[]): number => (party.some((user) => waited[user]) ? 1 : 0);
  const claimOf = (party: readonly number[]): number => Math.max(...party.map((user) => claimToSeat?.[user] ?? 0));
  const drawn = random
    .shuffle(rules.partiesAmong(members))
    .sort((a, b) => turnOf(a) - turnOf(b) || claimOf(a) - claimOf(b));
  const waiting = new Set<number>();
  for (const party of drawn) {
    if (waiting.size + party.length <= members.length - seats) for (const user of party) waiting.add(user);
  }
  return members.filter((user) => !waiting.has(user));
}

export function planAreas(run: Run): AreaPlan {
  const { users, settings } = run.problem;
  if (settings.sizes && seatsListed(settings.sizes) !== users.length) {
    throw new InputError(
      `--sizes adds up to ${seatsListed(settings.sizes)} seats, but ${users.length} people take part.`,
    );
  }
  const refused = refuseImpossibleParties(run);
  const populations = separate(
    run,
    users.filter((user) => !refused.has(user)),
  );
  const plans = sizesOfAreas(
    populations.map(({ members }) => members.length),
    settings,
  );
  const random = run.randomFor('lot');
  const areas = populations.map((population, index) => {
    const sizes = plans[index];
    const seats = sum(sizes);
    return { ...population, sizes, seated: seatByLot(run, population.members, seats, random) };
  });
  return { areas, refused };
}
