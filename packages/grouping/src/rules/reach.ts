import { chordOfKm, pickPoints, squaredChord } from '@convene/core';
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
      bar: (costs) => costs.barBeyond(homes, chordOfKm(maxKm)),
      strain: (user, other) => Math.sqrt(squaredChord(homes, user, other) / limit) || 0,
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
