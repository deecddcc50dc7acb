import { chordOfKm, pickPoints, sequence, squaredChord } from '@convene/core';
import { BARRED } from '@convene/kernels';
import { Box, linkedAreas } from './reach-areas.ts';
import type { RuleKind } from './rule.ts';

interface Reach {
  readonly maxKm: number;
  /** As `toPoints` gives them. */
  readonly homes: Float64Array;
}

/** No two homes in a group are further apart than a limit. Someone with no known home is exempt. */
export const reach: RuleKind<Reach> = {
  name: 'reach',
  state: (input) => (input.reach ? [input.reach] : []),
  slice({ maxKm, homes }, members) {
    if (new Box(homes, members).squaredDiagonal <= chordOfKm(maxKm) ** 2) return undefined;
    return { maxKm, homes: pickPoints(homes, members) };
  },
  bind({ maxKm, homes }) {
    const limit = chordOfKm(maxKm) ** 2;
    // False for an unknown home, whose distances are NaN.
    const tooFar = (a: number, b: number): boolean => squaredChord(homes, a, b) > limit;
    return {
      label: `--max-km ${maxKm}`,
      admits(user, mates) {
        for (const mate of mates) if (tooFar(user, mate)) return false;
        return true;
      },
      whyNot: (party) =>
        party.length > 1
          ? `must be together with someone over ${maxKm} km away`
          : `nobody available lives within ${maxKm} km`,
      bar({ cells, size, stride }) {
        const box = new Box(homes, sequence(size));
        for (let user = 0; user < size; user++) {
          if (box.squaredReachFrom(user) <= limit) continue;
          // With no branch, which would be mispredicted half the time: the mask is all ones for a pair too far apart.
          for (let other = 0, cell = user * stride; other < size; other++, cell++) {
            const mask = ~Number(tooFar(user, other)) + 1;
            cells[cell] = (cells[cell] & ~mask) | (BARRED & mask);
          }
        }
      },
      separate(users) {
        const isKnown = (user: number): boolean => !Number.isNaN(homes[3 * user]);
        return {
          sets: linkedAreas(homes, users.filter(isKnown), limit),
          floating: users.filter((user) => !isKnown(user)),
        };
      },
    };
  },
};
