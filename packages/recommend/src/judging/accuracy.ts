import { findInList, type Lists, listAt, listLength } from '@convene/core';

export interface Accuracy {
  /** The length of list that was judged. */
  readonly at: number;
  readonly precision: number;
  readonly recall: number;
  readonly ndcg: number;
}

/**
 * Equations 9 and 10, and the mean NDCG. List `i` of `suggested` belongs to `users[i]`, and `truth` holds a sorted,
 * non-empty list for each of them. A list that is too short counts as wrong in its empty places.
 */
export function accuracyAt(at: number, users: Int32Array, suggested: Lists, truth: Lists): Accuracy {
  let hits = 0;
  let wanted = 0;
  let ndcg = 0;
  for (const [index, user] of users.entries()) {
    const list = listAt(suggested, index);
    let gain = 0;
    let idealGain = 0;
    for (let rank = 0; rank < at; rank++) {
      const worth = 1 / Math.log2(rank + 2);
      if (rank < listLength(truth, user)) idealGain += worth;
      if (rank >= list.length || findInList(truth, user, list[rank]) < 0) continue;
      hits++;
      gain += worth;
    }
    wanted += listLength(truth, user);
    ndcg += gain / idealGain;
  }
  return { at, precision: hits / (at * users.length), recall: hits / wanted, ndcg: ndcg / users.length };
}
