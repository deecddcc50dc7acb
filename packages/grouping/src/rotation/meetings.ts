import { usersByLabel } from '../rules/labels.ts';

/** How unwelcome another meeting is, for each pair that has met. */
export interface Meetings {
  /** As `later * userCount + earlier`. */
  readonly pairs: number[];
  /** By pair. One more meeting weighs `MEETING` more. A pair that has not met has 0. */
  readonly weights: Int32Array;
  readonly heaviest: number;
}

export const MEETING = 64;

/**
 * Those who have met least weigh least, and of those, the ones who met longest ago. Counts weigh by their rank, so
 * that the few who always meet, or have only just joined, do not flatten the differences among the rest.
 */
export function weighMeetings(runs: readonly Int32Array[], userCount: number): Meetings {
  const weights = new Int32Array(userCount * userCount);
  const pairs: number[] = [];
  // Until the end, a weight is the count of meetings times `span`, plus the index of the last.
  const span = runs.length;
  for (const [run, groupOf] of runs.entries()) {
    for (const members of usersByLabel(groupOf).values()) {
      for (let at = 1; at < members.length; at++) {
        for (let before = 0; before < at; before++) {
          const pair = members[at] * userCount + members[before];
          if (weights[pair] === 0) pairs.push(pair);
          weights[pair] += span + run - (weights[pair] % span);
        }
      }
    }
  }
  const counts = new Set<number>();
  for (const pair of pairs) counts.add(Math.floor(weights[pair] / span));
  const rankOf = new Map([...counts].sort((a, b) => a - b).map((count, rank) => [count, rank + 1]));
  let heaviest = 0;
  for (const pair of pairs) {
    const recency = Math.floor(((MEETING / 2) * (weights[pair] % span)) / span);
    weights[pair] = MEETING * (rankOf.get(Math.floor(weights[pair] / span)) as number) + recency;
    heaviest = Math.max(heaviest, weights[pair]);
  }
  return { pairs, weights, heaviest };
}
