import type { Cooling } from '@convene/grouping';
import { sweepsFor } from '../effort.ts';
import type { Run } from '../run.ts';

// Hotter than the first, groups melt. Colder than the last, nothing moves.
const FIRST_HEAT = 0.55;
const LAST_HEAT = 0.1;
// New borders cost about as much as this many sweeps, so rounds grow as the square root of the sweeps.
const SWEEPS_PER_BORDER = 40;
const LEAST_ROUNDS = 2;

/** One cooling from hot to cold, cut into rounds. */
export function coolingSchedule({ problem, rules }: Run): Cooling[] {
  const sweeps = sweepsFor(problem);
  // k-medoids sees only pairs with a medoid, so even the paper's method needs exchanges to meet a soft rule.
  if (sweeps === 0 && !rules.hasPrices) return [];
  const rounds = Math.max(LEAST_ROUNDS, Math.round(Math.sqrt(sweeps / SWEEPS_PER_BORDER)));
  const heatAt = (round: number): number => FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** (round / rounds);
  return Array.from({ length: rounds }, (_, round) => ({
    sweeps: Math.round(sweeps / rounds),
    fromHeat: heatAt(round),
    toHeat: heatAt(round + 1),
    // Soft rules are met in full before the borders first move.
    settle: (round === 0 && rules.hasPrices) || round === rounds - 1,
  }));
}
