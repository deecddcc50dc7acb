import { indexesByLabel, listAt } from '@convene/core';
import { type AssignmentProblem, seatInTurn, UNSEATED } from './shortest-chains.ts';

/**
 * The groups that some fullest seating leaves out, and the sittings that they could take. In every fullest seating
 * those sittings are full, and with those groups alone (Dulmage and Mendelsohn).
 */
export interface Jam {
  readonly groups: readonly number[];
  readonly isJammed: Uint8Array;
}

function withOptions(problem: AssignmentProblem, eachOption: AssignmentProblem['eachOption']): AssignmentProblem {
  const { groupCount, sittingCount } = problem;
  return { groupCount, sittingCount, capacityOf: (sitting) => problem.capacityOf(sitting), eachOption };
}

export function jamOf(problem: AssignmentProblem): Jam {
  // Without costs, a search that fails rules out all that it reached for good.
  const sittingOf = seatInTurn(
    withOptions(problem, (group, visit) => problem.eachOption(group, (sitting) => visit(sitting, 0))),
  );
  const guests = indexesByLabel(sittingOf, problem.sittingCount);
  const groups = [...sittingOf.keys()].filter((group) => sittingOf[group] === UNSEATED);
  const isJammed = new Uint8Array(problem.sittingCount);
  for (const group of groups) {
    problem.eachOption(group, (sitting) => {
      if (isJammed[sitting]) return;
      isJammed[sitting] = 1;
      for (const guest of listAt(guests, sitting)) groups.push(guest);
    });
  }
  return { groups, isJammed };
}

/** In a jam the roles are swapped: each table seeks a group. There are groups to spare, so its search is short. */
function fillJam(problem: AssignmentProblem, { groups, isJammed }: Jam, sittingOf: Int32Array): void {
  const start = new Int32Array(problem.sittingCount + 1);
  for (const group of groups) problem.eachOption(group, (sitting) => start[sitting + 1]++);
  const tables: number[] = [];
  for (let sitting = 0; sitting < problem.sittingCount; sitting++) {
    start[sitting + 1] += start[sitting];
    for (let left = isJammed[sitting] * problem.capacityOf(sitting); left > 0; left--) tables.push(sitting);
  }
  const next = start.slice();
  const suitors = new Int32Array(start[problem.sittingCount]);
  const costs = new Int32Array(suitors.length);
  for (const group of groups) {
    problem.eachOption(group, (sitting, cost) => {
      suitors[next[sitting]] = group;
      costs[next[sitting]++] = cost;
    });
  }
  const groupAt = seatInTurn({
    groupCount: tables.length,
    sittingCount: problem.groupCount,
    capacityOf: () => 1,
    eachOption(table, visit) {
      for (let at = start[tables[table]]; at < start[tables[table] + 1]; at++) visit(suitors[at], costs[at]);
    },
  });
  for (const [table, group] of groupAt.entries()) sittingOf[group] = tables[table];
}

/** Each group's sitting, or `UNSEATED`. It seats as many as can be, and at the least total cost of all such ways. */
export function assign(problem: AssignmentProblem, jam = jamOf(problem)): Int32Array {
  const inJam = new Set(jam.groups);
  const sittingOf = seatInTurn(
    withOptions(problem, (group, visit) => {
      if (inJam.has(group)) return;
      problem.eachOption(group, (sitting, cost) => {
        if (!jam.isJammed[sitting]) visit(sitting, cost);
      });
    }),
  );
  fillJam(problem, jam, sittingOf);
  return sittingOf;
}
