import type { City } from '../city/city.ts';

/** Time counts as a distance along a history: this many days are one step. */
export const DAYS_PER_STEP = 5;
/** A neighbour in a history weighs 1 / (this + the steps between). */
export const STEP_OFFSET = 2;

/** The weight of one of the user's visits, by how many check-ins and days ago it was last repeated. */
export function recencyOf({ visits, history }: City, user: number, visit: number): number {
  const last = history.end[user] - 1;
  const age = last - visits.latest[visit] + (history.day[last] - history.day[visits.latest[visit]]) / DAYS_PER_STEP;
  return 1 / (STEP_OFFSET + age);
}
