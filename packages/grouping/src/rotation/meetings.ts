import { usersByLabel } from '../rules/labels.ts';

/** How often and how lately pairs have met. A pair is `later * userCount + earlier`. */
export interface Meetings {
  /** Those that have met. */
  readonly pairs: number[];
  /**
   * By pair: 0 if they have not met, and otherwise rising with their meetings. Large gaps between counts are narrowed, so
   * that the few who always meet, or have only just joined, do not flatten the differences among the rest.
   */
  readonly levels: Int16Array;
  /** By pair: below half of `MEETING`, and the more the later they last met. */
  readonly recency: Uint8Array;
}

export const MEETING = 64;
const WIDEST_GAP = 3;

/** What one more meeting weighs for a pair at a level. A third weighs more than two second ones. */
export function weightAt(level: number): number {
  return (MEETING / 2) * level * (level + 1);
}

export function meetingsIn(runs: readonly Int32Array[], userCount: number): Meetings {
  const counts = new Int32Array(userCount * userCount);
  const recency = new Uint8Array(counts.length);
  const pairs: number[] = [];
  for (const [run, groupOf] of runs.entries()) {
    for (const members of usersByLabel(groupOf).values()) {
      for (let at = 1; at < members.length; at++) {
        for (let before = 0; before < at; before++) {
          const pair = members[at] * userCount + members[before];
          if (counts[pair]++ === 0) pairs.push(pair);
          recency[pair] = ((MEETING / 2) * run) / runs.length;
        }
      }
    }
  }
  const levelOf = new Map<number, number>();
  let [last, level] = [0, 0];
  for (const count of [...new Set(pairs.map((pair) => counts[pair]))].sort((a, b) => a - b)) {
    level += last === 0 ? 1 : Math.min(WIDEST_GAP, count - last);
    levelOf.set(count, level);
    last = count;
  }
  const levels = new Int16Array(counts.length);
  for (const pair of pairs) levels[pair] = levelOf.get(counts[pair]) as number;
  return { pairs, levels, recency };
}
