import type { RefinementEffort } from './refine.ts';

export interface Preset {
  /** Coarsening stops at about this many vertices for each part. */
  readonly verticesPerPart: number;
  /** How many times heavier than the mean vertex a cluster may grow in one level. */
  readonly growth: number;
  /** How many times each bisection of the initial partition is grown from a new vertex. */
  readonly attempts: number;
  /** The share by which parts may miss their sizes until the last step. */
  readonly slack: number;
  readonly refinement: RefinementEffort;
}

export const PRESETS = {
  default: {
    verticesPerPart: 12,
    growth: 8,
    attempts: 4,
    slack: 0.015,
    refinement: { passes: 6, patience: 40, reach: 0.2 },
  },
  fast: { verticesPerPart: 8, growth: 8, attempts: 2, slack: 0.03, refinement: { passes: 2, patience: 1, reach: 0 } },
} satisfies Record<string, Preset>;
