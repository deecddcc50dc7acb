import { type Jam, jamOf } from './jam.ts';
import { type AssignmentProblem, seatInTurn } from './shortest-chains.ts';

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
  const sittingOf = seatInTurn({
    groupCount: problem.groupCount,
    sittingCount: problem.sittingCount,
    capacityOf: (sitting) => (jam.isJammed[sitting] ? 0 : problem.capacityOf(sitting)),
    eachOption(group, visit) {
      if (!inJam.has(group)) problem.eachOption(group, visit);
    },
  });
  fillJam(problem, jam, sittingOf);
  return sittingOf;
}
