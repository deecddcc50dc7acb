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
  /** Rules that refuse nearly every swap get this many times `moves` and `mostSweeps`. */
  readonly timesIfWasteful: number;
  /** For each round, the trades that the search for fewer repeats prices in vain before it ends. */
  readonly trades: number;
  /** How long the search for fewer moves goes on when groups are kept, in a large run and in a small one. */
  readonly amending: readonly [large: number, small: number];
}

const EFFORTS: Record<Problem['settings']['effort'], Effort> = {
  low: { trees: 3, leastSweeps: 150, mostSweeps: 150, moves: 0, timesIfWasteful: 1, trades: 5e5, amending: [0.5, 0.5] },
  normal: {
    trees: 3,
    leastSweeps: 1000,
    mostSweeps: 4000,
    moves: 4e6,
    timesIfWasteful: 4,
    trades: 3e6,
    amending: [1, 3],
  },
  high: {
    trees: 8,
    leastSweeps: 10_000,
    mostSweeps: 300_000,
    moves: 900e6,
    timesIfWasteful: 1,
    trades: 3e7,
    amending: [10, 30],
  },
};

export function treesFor({ settings }: Problem): number {
  return EFFORTS[settings.effort].trees;
}

export function sweepsFor({ settings, users, usersInAll = users.length }: Problem, isWasteful: boolean): number {
  const { leastSweeps, mostSweeps, moves, timesIfWasteful } = EFFORTS[settings.effort];
  const sweeps = Math.min(mostSweeps, moves / usersInAll) * (isWasteful ? timesIfWasteful : 1);
  return settings.method === 'paper' ? 0 : Math.max(leastSweeps, sweeps);
}

const MOST_OF_SMALL_RUN = 10_000;

export function amendingPatienceFor({ settings, users }: Problem): number {
  const [large, small] = EFFORTS[settings.effort].amending;
  return users.length > MOST_OF_SMALL_RUN ? large : small;
}

/** Of the trades that a search is allowed, a few people can use only about this many for each pair of seats. */
const TRADES_PER_PAIR = 1 / 2000;

/** The patience of the search for fewer repeats among some people, if there are `searches` such searches. */
export function patienceFor({ settings }: Problem, people: number, rounds: number, searches: number): number {
  const { trades } = EFFORTS[settings.effort];
  return trades * Math.min(rounds / searches, TRADES_PER_PAIR * (people * rounds) ** 2);
}

// Among more people than this, swaps alone reach the seatings that a fresh start would.
const MOST_RESTARTED = 500;
/** Of `moves`. */
const RESTARTS_SHARE = 0.2;

/** How many further coolings of so many sweeps a run under tight rules can afford. */
export function restartsFor({ settings, users, usersInAll = users.length }: Problem, sweeps: number): number {
  const { moves, timesIfWasteful } = EFFORTS[settings.effort];
  if (settings.method === 'paper' || usersInAll > MOST_RESTARTED) return 0;
  // A handful of people have few seatings, and soon see them all.
  const most = (users.length * users.length) / 10;
  return Math.floor(Math.min(most, (RESTARTS_SHARE * moves * timesIfWasteful) / users.length / sweeps));
}
