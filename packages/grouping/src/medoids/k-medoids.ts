import { type MemberLists, type Random, sum } from '@convene/core';
import { BARRED, type CostMatrix, FORBIDDEN } from '@convene/kernels';
import { type Draft, roomIn } from '../draft.ts';

import { Assignment } from './assignment.ts';
import { seatParties } from './seat-parties.ts';
import { seedMedoids } from './seeding.ts';

export interface Clustering {
  readonly drafts: Draft[];
  readonly medoids: number[];
  /** Whoever found no seat, because parties do not pack or the part has too few. */
  readonly standing: number[];
}

function fillCosts(
  assignment: Assignment,
  costs: CostMatrix,
  users: number[],
  medoids: number[],
  barred: number,
): void {
  const { cells, stride } = costs;
  for (let row = 0; row < users.length; row++) {
    const from = users[row] * stride;
    const to = row * assignment.stride;
    for (let group = 0; group < medoids.length; group++) {
      const cost = cells[from + medoids[group]];
      assignment.costs[to + group] = cost === BARRED ? barred : cost;
    }
  }
}

/** The member with the least cost to the others. On a tie the medoid stays. */
export function centreOf(costs: CostMatrix, members: number[], medoid: number): number {
  let centre = members.includes(medoid) ? medoid : (members[0] ?? medoid);
  let least = costs.toAll(centre, members);
  for (const member of members) {
    const total = costs.toAll(member, members);
    if (total < least) [centre, least] = [member, total];
  }
  return centre;
}

/**
 * Algorithm 1 of the grouping paper, for one part: assign users to the medoids' fixed slots at the least cost, move
 * each medoid, and repeat until none moves. `parties` holds every user once. There are no more `sizes` than users.
 */
export function kMedoids(
  costs: CostMatrix,
  parties: MemberLists,
  sizes: readonly number[],
  random: Random,
): Clustering {
  const largestFirst = parties.toSorted((a, b) => b.length - a.length);
  const assignment = new Assignment(costs.size, sizes.length);
  let medoids = seedMedoids(costs, sizes.length, random);
  let barred = FORBIDDEN;
  for (let previousTotal = Number.POSITIVE_INFINITY; ; ) {
    const { drafts, singles, standing } = seatParties(costs, largestFirst, sizes, medoids);
    const room = drafts.map(roomIn);
    standing.push(...singles.splice(sum(room)));
    fillCosts(assignment, costs, singles, medoids, barred);
    const groupOf = assignment.solve(singles.length, room);
    if (groupOf === 'infeasible') {
      // These medoids cannot all be served within the rules. Barred pairs become merely dear, and repair parts them.
      barred = BARRED;
      continue;
    }
    for (let row = 0; row < singles.length; row++) drafts[groupOf[row]].members.push(singles[row]);

    const before = medoids;
    medoids = drafts.map(({ members }, group) => centreOf(costs, members, before[group]));
    const total = drafts.reduce((sum, { members }, group) => sum + costs.toAll(medoids[group], members), 0);
    // Among equal costs medoids could trade places for ever, so a pass that gains nothing is the last as well.
    if (total >= previousTotal || medoids.every((medoid, group) => medoid === before[group])) {
      return { drafts, medoids, standing };
    }
    previousTotal = total;
  }
}
