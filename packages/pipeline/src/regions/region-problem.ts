import { sequence } from '@convene/core';
import type { SignalSpace } from '@convene/similarity';
import type { Area } from '../plan/areas.ts';
import type { Problem } from '../problem.ts';
import { Run } from '../run.ts';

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

/** The run of a thread that has the whole problem as shared data. */
export function runOf(problem: Problem): Run {
  return new Run(problem, {});
}

/** An area of such a problem. Its users follow those of the area before it. */
export interface AreaOutline extends Pick<Area, 'sizes' | 'tables'> {
  readonly users: number;
}

export function areasOf(outlines: readonly AreaOutline[]): Area[] {
  let first = 0;
  return outlines.map(({ users, sizes, tables }) => {
    const members = sequence(users).map((at) => first + at);
    first += users;
    const floating = new Int32Array(0);
    return { members, seated: members, sizes, tables, groupsWanted: sizes.length, floating, quotas: [] };
  });
}
