import { type AmountLists, eachPairAmong, findInList, listsAmong, undirectedLists } from '@convene/core';
import { ANSWER_WEIGHT } from '@convene/settings';
import type { SignalInput, SignalKind, Similarity } from './signal.ts';

/** The signal of a pair that is not listed. A score of 1 or -1 moves it by as much again. */
const NEUTRAL = 0.5;

interface Scores extends AmountLists {
  /** Whether any pair of the whole run has one. */
  readonly hasAny: boolean;
}

interface Slice {
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly scores: Float32Array;
}

/** A pair that is listed twice, in either direction, has the mean. */
function meanScores({ first, second, scores }: NonNullable<SignalInput['affinity']>, userCount: number): Scores {
  const lists = undirectedLists(userCount, first, second);
  // Whole numbers, so that the sums do not depend on the order of the rows.
  const scale = 2 ** 30;
  const sums = new Float64Array(lists.items.length);
  const times = new Int32Array(lists.items.length);
  for (let pair = 0; pair < first.length; pair++) {
    for (const at of [findInList(lists, first[pair], second[pair]), findInList(lists, second[pair], first[pair])]) {
      sums[at] += Math.round(scores[pair] * scale);
      times[at]++;
    }
  }
  const amounts = Float32Array.from(sums, (sum, at) => sum / scale / times[at]);
  return { ...lists, amounts, hasAny: amounts.length > 0 };
}

class Affinity implements Similarity {
  constructor(readonly ties: Scores) {}

  /** No score is a score of 0, so nobody lacks the signal unless everyone does. */
  knows(): boolean {
    return this.ties.hasAny;
  }

  between(user: number, other: number): number {
    const at = findInList(this.ties, user, other);
    return at < 0 ? NEUTRAL * Number(this.knows()) : NEUTRAL * (1 + this.ties.amounts[at]);
  }

  roughly(user: number, other: number): number {
    return this.between(user, other);
  }
}

/** The organiser's own scores for pairs. */
export const affinity: SignalKind<Scores, Slice> = {
  kind: 'affinity',
  state({ affinity: pairs, network, settings: { affinityWeight = ANSWER_WEIGHT } }) {
    return pairs
      ? [
          {
            name: 'affinity',
            topic: 'affinity',
            weight: affinityWeight,
            data: meanScores(pairs, network.userIds.length),
          },
        ]
      : [];
  },
  bind: (scores) => new Affinity(scores),
  pick: (scores, members) => ({ ...scores, ...listsAmong(scores, members) }),
  slice(lists, members) {
    const first: number[] = [];
    const second: number[] = [];
    const scores: number[] = [];
    eachPairAmong(lists, members, (one, other, at) => {
      first.push(one);
      second.push(other);
      scores.push(lists.amounts[at]);
    });
    return { first: Int32Array.from(first), second: Int32Array.from(second), scores: Float32Array.from(scores) };
  },
  addCosts(builder, { first, second, scores }, weight) {
    builder.addConstant(NEUTRAL, weight);
    builder.addPairs((add) => {
      for (let pair = 0; pair < first.length; pair++) add(first[pair], second[pair], NEUTRAL * scores[pair]);
    }, weight);
  },
};
