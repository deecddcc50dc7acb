import type { Cooling } from '@convene/grouping';
import type { Problem } from '../run.ts';

interface Effort {
  /** The borders between parts move after each round. */
  readonly rounds: number;
  readonly sweeps: number;
}

const EFFORTS: Record<Problem['settings']['effort'], Effort> = {
  low: { rounds: 2, sweeps: 120 },
  normal: { rounds: 5, sweeps: 800 },
  high: { rounds: 60, sweeps: 100_000 },
};

const FIRST_HEAT = 0.55;
const LAST_HEAT = 0.11;

/** The paper's method makes no exchanges, but k-medoids alone cannot meet a soft rule: it sees only pairs with a medoid. */
const FOR_SOFT_RULES: Effort = { rounds: 2, sweeps: 0 };

/** One cooling from hot to cold, cut into rounds. It counts steps, never time, so that runs repeat exactly. */
export function coolingSchedule({ settings, rules }: Problem): Cooling[] {
  if (settings.method === 'paper' && !rules.hasPrices) return [];
  const { rounds, sweeps } = settings.method === 'paper' ? FOR_SOFT_RULES : EFFORTS[settings.effort];
  const heatAt = (round: number): number => FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** (round / rounds);
  return Array.from({ length: rounds }, (_, round) => ({
    sweeps: Math.round(sweeps / rounds),
    fromHeat: heatAt(round),
    toHeat: heatAt(round + 1),
    settle: sweeps === 0 || round === rounds - 1,
  }));
}
