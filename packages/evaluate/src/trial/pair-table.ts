import type { MemberLists } from '@convene/core';
import type { SignalSpace } from '@convene/similarity';
import { Silhouettes } from '../score/silhouette.ts';

/** Every signal of every pair of a sample, worked out once, so that any weighting's silhouette is quick. */
export class PairTable {
  private readonly similarities: Float32Array;
  private readonly positionOf: Map<number, number>;

  constructor(space: SignalSpace, people: Int32Array) {
    const values = new Float64Array(space.names.length);
    this.positionOf = new Map(Array.from(people, (user, at) => [user, at]));
    this.similarities = new Float32Array(values.length * people.length ** 2);
    let next = 0;
    for (const user of people) {
      for (const other of people) {
        for (const value of space.valuesBetween(user, other, values)) this.similarities[next++] = value;
      }
    }
  }

  /** Of groups that hold the whole sample, under the weights of `space`. Null with fewer than two groups. */
  silhouette(groups: MemberLists, space: SignalSpace): number | null {
    if (groups.length < 2) return null;
    const { similarities, positionOf } = this;
    const { size } = positionOf;
    const signalCount = space.names.length;
    const positions = groups.map((members) => members.map((user) => positionOf.get(user) ?? -1));
    const silhouettes = new Silhouettes(positions, size);
    const distances = new Float64Array(size);
    let total = 0;
    for (let user = 0, at = 0; user < size; user++) {
      for (let other = 0; other < size; other++, at += signalCount)
        distances[other] = 1 - space.weigh(similarities, at);
      distances[user] = 0;
      total += silhouettes.of(user, distances);
    }
    return total / size;
  }
}
