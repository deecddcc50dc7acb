import type { Problem } from './problem.ts';

/** What `--effort` stands for. It counts steps, never time, so that runs repeat exactly. */
interface Effort {
  /** Of the neighbour search. */
  readonly trees: number;
  /** Bounds on the moves offered to each user. */
  readonly leastSweeps: number;
  readonly mostSweeps: number;
  /** Between those, the moves for all users together: starting up costs a small network more than extra sweeps do. */
  readonly moves: number;
}

const EFFORTS: Record<Problem['settings']['effort'], Effort> = {
  low: { trees: 3, leastSweeps: 150, mostSweeps: 150, moves: 0 },
  normal: { trees: 3, leastSweeps: 1000, mostSweeps: 4000, moves: 4e6 },
  high: { trees: 8, leastSweeps: 10_000, mostSweeps: 300_000, moves: 900e6 },
};

export function treesFor({ settings }: Problem): number {
  return EFFORTS[settings.effort].trees;
}

export function sweepsFor({ settings, users }: Problem): number {
  const { leastSweeps, mostSweeps, moves } = EFFORTS[settings.effort];
  return settings.method === 'paper' ? 0 : Math.max(leastSweeps, Math.min(mostSweeps, moves / users.length));
}
