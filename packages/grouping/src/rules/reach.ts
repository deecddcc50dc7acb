import { chordOfKm, DEFAULT_MAX_KM, pickPoints, squaredChord } from '@convene/core';
import { clashingPairs } from './pairwise.ts';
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
  state({ settings: { maxKm }, traits, users, notes }) {
    if (typeof maxKm !== 'number' || !traits) return [];
    if (maxKm !== DEFAULT_MAX_KM && users.every((user) => Number.isNaN(traits.points[3 * user])))
      notes.push('--max-km did nothing, as no home is known. --users may give lat and lon.');
    return [{ maxKm, homes: traits.points }];
  },
  slice({ maxKm, homes }, members) {
    if (new Box(homes, members).squaredDiagonal <= chordOfKm(maxKm) ** 2) return undefined;
    return { maxKm, homes: pickPoints(homes, members) };
  },
  bind({ maxKm, homes }) {
    const limit = chordOfKm(maxKm) ** 2;
    const isKnown = (user: number): boolean => !Number.isNaN(homes[3 * user]);
    return {
      kind: 'constraint',
      label: `--max-km ${maxKm}`,
      // False for an unknown home, whose distances are NaN.
      breach: clashingPairs((user, other) => squaredChord(homes, user, other) > limit),
      whyNot: (party) =>
        party.length > 1
          ? `must be together with someone over ${maxKm} km away`
          : `nobody available lives within ${maxKm} km`,
      shortcuts: {
        bar: (costs) => costs.barBeyond(homes, chordOfKm(maxKm)),
        shareOfLimit: (user, other) => Math.sqrt(squaredChord(homes, user, other) / limit) || 0,
        separate: (users) => ({
          sets: linkedAreas(homes, users.filter(isKnown), limit),
          floating: users.filter((user) => !isKnown(user)),
        }),
      },
    };
  },
};
