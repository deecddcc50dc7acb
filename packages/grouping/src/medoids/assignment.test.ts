import { Random } from '@convene/core';
import { FORBIDDEN, withScratch } from '@convene/kernels';
import fc from 'fast-check';
import { linearSumAssignment } from 'linear-sum-assignment';
import { describe, expect, it } from 'vitest';
import { Assignment } from './assignment.ts';

/** The least total for each matrix in turn, from one solver, so that all but the first start from earlier prices. */
function totals(matrices, capacities) {
  return withScratch(() => {
    const assignment = new Assignment(matrices[0].length, capacities.length);
    return matrices.map((costs) => {
      for (const [row, cells] of costs.entries()) assignment.costs.set(cells, row * assignment.stride);
      const columnOf = assignment.solve(costs.length, capacities);
      if (columnOf === 'infeasible') return Number.POSITIVE_INFINITY;
      for (const [column, capacity] of capacities.entries()) {
        expect(columnOf.filter((chosen) => chosen === column).length).toBeLessThanOrEqual(capacity);
      }
      return costs.reduce((total, cells, row) => total + cells[columnOf[row]], 0);
    });
  });
}

function bruteForce([cells, ...rest], room) {
  if (!cells) return 0;
  const options = cells.map((cost, column) =>
    cost === FORBIDDEN || room[column] === 0
      ? Number.POSITIVE_INFINITY
      : cost + bruteForce(rest, room.with(column, room[column] - 1)),
  );
  return Math.min(...options);
}

describe('the assignment', () => {
  it('matches brute force, with capacities, spare slots, negative costs and forbidden pairs', () => {
    const cost = fc.oneof(fc.integer({ min: -32_766, max: 32_766 }), fc.nat(3), fc.constant(FORBIDDEN));
    const problems = fc
      .tuple(fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }), fc.integer({ min: 1, max: 7 }))
      .chain(([capacities, rows]) => {
        const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
        return fc.tuple(fc.constant(capacities), exactly(exactly(exactly(cost, capacities.length), rows), 2));
      });
    fc.assert(
      fc.property(problems, ([capacities, matrices]) => {
        expect(totals(matrices, capacities)).toEqual(matrices.map((costs) => bruteForce(costs, capacities)));
      }),
      { numRuns: 600 },
    );
  });

  it('matches the linear-sum-assignment package on repeated columns', () => {
    const random = new Random(5);
    const matrices = [1, 2, 3].map(() =>
      Array.from({ length: 120 }, () => Array.from({ length: 20 }, () => 1 + random.below(5000))),
    );
    const expected = matrices.map((costs) => {
      const slots = costs.map((cells) => cells.flatMap((cost) => new Array(6).fill(cost)));
      const { rowAssignments } = linearSumAssignment(slots, { maximaze: false });
      return slots.reduce((total, cells, row) => total + cells[rowAssignments[row]], 0);
    });
    expect(totals(matrices, new Array(20).fill(6))).toEqual(expected);
  });

  it('says that two users with one slot between them are infeasible', () => {
    expect(
      totals(
        [
          [
            [1, FORBIDDEN],
            [2, FORBIDDEN],
          ],
        ],
        [1, 1],
      ),
    ).toEqual([Number.POSITIVE_INFINITY]);
  });
});
