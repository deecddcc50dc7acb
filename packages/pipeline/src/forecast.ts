import { planAreas } from './plan/areas.ts';
import type { Problem } from './problem.ts';
import { Run } from './run.ts';

/** What can be told before any search, by counting. */
export interface Forecast {
  /** The sizes of the groups that are planned. */
  readonly sizes: readonly number[];
  /** How many people the plan has no seat for. */
  readonly withoutSeat: number;
  /** What the rules cannot have, as sentences. */
  readonly shortfalls: readonly string[];
}

export function forecast(problem: Problem): Forecast {
  const runner = { run: () => Promise.reject(new Error('A forecast runs no tasks.')) };
  const { areas } = planAreas(new Run(problem, { runner }));
  const sizes = areas.flatMap((area) => area.sizes);
  return { sizes, withoutSeat: problem.users.length - sizes.reduce((seats, size) => seats + size, 0), shortfalls: [] };
}
