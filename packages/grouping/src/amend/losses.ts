// What an amendment may cost, on one scale. Each loss outweighs any likely number of the next.
// Sums over a part stay below 2 ** 53, so they are exact.

export const LOSS = {
  pinnedLeftOut: 2 ** 39,
  keptLeftOut: 2 ** 38,
  leftOut: 2 ** 30,
  /** On top of `leftOut`, for each time that someone has waited. */
  claim: 2 ** 24,
  short: 2 ** 12,
  move: 2 ** 6,
  /** For someone who was unplaced and for whom nobody is to be moved. */
  stillWaiting: 1,
} as const;

export const MOST_CLAIMS = 63;
const MOST_SQUARED = 256;

/** Squared, so that 4 and 4 are better than 5 and 3. */
export function lossOfShortfall(seats: number): number {
  return LOSS.short * seats * Math.min(seats, MOST_SQUARED);
}
