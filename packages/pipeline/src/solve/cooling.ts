import type { Cooling } from '@convene/grouping';
import { restartsFor, sweepsFor } from '../effort.ts';
import type { Run } from '../run.ts';
import type { SolvedPart } from './solve.ts';

// Hotter than the first, groups melt. Colder than the last, nothing moves.
const FIRST_HEAT = 0.55;
const LAST_HEAT = 0.1;
// New borders cost about as much as this many sweeps, so rounds grow as the square root of the sweeps.
const SWEEPS_PER_BORDER = 40;
const LEAST_ROUNDS = 2;
const SWAPS_SAMPLED = 1000;
// Rules that refuse more than the first share of swaps are tight. Past the second, the search also gets more moves.
const TIGHT_SHARE = 0.6;
const WASTEFUL_SHARE = 0.9;
/** Under tight rules, few of a person's possible mates are in their part, so borders are drawn this much more often. */
const TIGHT_BORDERS = 4;
/** Among so few people, any rule can wall one good seating off from another. */
const A_FEW = 24;
const SWEEPS_PER_RESTART = 1000;
const TOUCH_UPS_IN_COOLING = 4;

/** The share of the swaps within the parts that the rules refuse. */
function refusedShare(run: Run, parts: readonly SolvedPart[]): number {
  const { rules } = run;
  const choices = parts.filter(({ drafts }) => drafts.length > 1);
  if (rules.allConstraints.length === 0 || choices.length === 0) return 0;
  const random = run.randomFor('tightness');
  const draw = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const fits = (user: number, members: readonly number[], leaver: number): boolean =>
    rules.couldComplete(
      [user],
      members.filter((member) => member !== leaver),
      members.length,
    );
  let refused = 0;
  for (let swap = 0; swap < SWAPS_SAMPLED; swap++) {
    const { drafts } = draw(choices);
    const { members: home } = draw(drafts);
    const { members: away } = draw(drafts.filter(({ members }) => members !== home));
    const [user, other] = [draw(home), draw(away)];
    if (!fits(user, away, other) || !fits(other, home, user)) refused++;
  }
  return refused / SWAPS_SAMPLED;
}

/** A short cooling that seats a few newcomers well, and is too cold to melt the groups around them. */
export function touchUp({ problem }: Run): Cooling | undefined {
  const sweeps = Math.round(sweepsFor(problem, false) / TOUCH_UPS_IN_COOLING);
  const cooling = { sweeps, fromHeat: 2 * LAST_HEAT, toHeat: LAST_HEAT, settle: true, isTight: true, restarts: 0 };
  return sweeps > 0 ? cooling : undefined;
}

/** One cooling from hot to cold, cut into rounds. Under tight rules, a small run then cools again from other starts. */
export function coolingSchedule(run: Run, parts: readonly SolvedPart[]): Cooling[] {
  const { problem, rules } = run;
  const refused = refusedShare(run, parts);
  const isTight = refused > TIGHT_SHARE;
  const sweeps = sweepsFor(problem, refused > WASTEFUL_SHARE);
  // k-medoids sees only pairs with a medoid, so even the paper's method needs exchanges to meet a soft rule.
  if (sweeps === 0 && !rules.hasPrices) return [];
  const rounds = Math.max(
    LEAST_ROUNDS,
    Math.round(Math.sqrt(((isTight ? TIGHT_BORDERS : 1) * sweeps) / SWEEPS_PER_BORDER)),
  );
  const heatAt = (round: number): number => FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** (round / rounds);
  const schedule = Array.from({ length: rounds }, (_, round) => ({
    sweeps: Math.round(sweeps / rounds),
    fromHeat: heatAt(round),
    toHeat: heatAt(round + 1),
    // Soft rules are met in full before the borders first move.
    settle: (round === 0 && rules.hasPrices) || round === rounds - 1,
    isTight,
    restarts: 0,
  }));
  const isPenned = refused > (problem.users.length > A_FEW ? WASTEFUL_SHARE : 0);
  const restarts = isPenned ? restartsFor(problem, SWEEPS_PER_RESTART) : 0;
  const again = {
    sweeps: SWEEPS_PER_RESTART,
    fromHeat: FIRST_HEAT,
    toHeat: LAST_HEAT,
    settle: true,
    isTight,
    restarts,
  };
  return restarts > 0 ? [...schedule, again] : schedule;
}
