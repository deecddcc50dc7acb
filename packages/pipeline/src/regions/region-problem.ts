import { sequence } from '@convene/core';
import type { SignalSpace } from '@convene/similarity';
import type { Problem } from '../problem.ts';
import type { Run } from '../run.ts';

/** The problem of some users alone, who are then known by their position in `members`. */
export function problemAmong(run: Run, members: Int32Array, seed: number): Problem {
  const { users, settings } = run.problem;
  return {
    space: (run.space as SignalSpace).pick(members),
    users: sequence(members.length),
    usersInAll: users.length,
    rules: run.rules.slice(members),
    waited: run.firstAmong(members),
    settings: { ...settings, seed },
  };
}
