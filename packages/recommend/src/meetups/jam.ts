import { indexesByLabel, listAt } from '@convene/core';
import { type AssignmentProblem, UNSEATED } from './shortest-chains.ts';

/**
 * The groups that some fullest seating leaves out, and the sittings that they could take. In every fullest seating
 * those sittings are full, and with those groups alone (Dulmage and Mendelsohn).
 */
export interface Jam {
  /** In rising order, so that the earlier of two equal groups gets a table. */
  readonly groups: readonly number[];
  readonly isJammed: Uint8Array;
  /** One such seating, which ignores costs. */
  readonly sittingOf: Int32Array;
}

/**
 * Searches from all the groups that are left out at once, each through sittings that no other has reached, and seats
 * those that find a free table. If none does, what they have reached is the jam.
 */
function sweep(problem: AssignmentProblem, sittingOf: Int32Array): Jam | undefined {
  const guests = indexesByLabel(sittingOf, problem.sittingCount);
  const taken = guests.start.subarray(1).map((end, sitting) => end - guests.start[sitting]);
  const groups = [...sittingOf.keys()].filter((group) => sittingOf[group] === UNSEATED);
  const isJammed = new Uint8Array(problem.sittingCount);
  /** By group: the one left out whose search reached it, and the one that would take its table. */
  const seeker = sittingOf.map((_, group) => group);
  const successor = new Int32Array(problem.groupCount);
  const hasFound = new Uint8Array(problem.groupCount);
  for (const group of groups) {
    if (hasFound[seeker[group]]) continue;
    let free = UNSEATED;
    const full: number[] = [];
    problem.eachOption(group, (sitting) => {
      if (free !== UNSEATED || isJammed[sitting]) return;
      if (taken[sitting] < problem.capacityOf(sitting)) free = sitting;
      else full.push(sitting);
    });
    if (free !== UNSEATED) {
      hasFound[seeker[group]] = 1;
      taken[free]++;
      for (let mover = group; free !== UNSEATED; mover = successor[mover]) {
        [sittingOf[mover], free] = [free, sittingOf[mover]];
      }
      continue;
    }
    for (const sitting of full) {
      if (isJammed[sitting]) continue;
      isJammed[sitting] = 1;
      for (const guest of listAt(guests, sitting)) {
        seeker[guest] = seeker[group];
        successor[guest] = group;
        groups.push(guest);
      }
    }
  }
  return hasFound.includes(1) ? undefined : { groups: groups.sort((a, b) => a - b), isJammed, sittingOf };
}

/** It is quicker from the `earlier` jam of a problem that has only gained options since. */
export function jamOf(problem: AssignmentProblem, earlier?: Jam): Jam {
  const sittingOf = earlier?.sittingOf.slice() ?? new Int32Array(problem.groupCount).fill(UNSEATED);
  for (;;) {
    const jam = sweep(problem, sittingOf);
    if (jam) return jam;
  }
}
