import { type BySignal, SIGNALS, type Signals } from '@convene/similarity';
import type { Groups } from '../score/score.ts';
import { Silhouettes } from '../score/silhouette.ts';

/** The four signals of every pair of a sample, worked out once, so that any weighting's silhouette is quick. */
export class PairTable {
  private readonly alike: Float32Array;
  readonly positionOf: Map<number, number>;

  constructor(signals: Signals, people: Int32Array) {
    this.positionOf = new Map(Array.from(people, (user, at) => [user, at]));
    this.alike = new Float32Array(SIGNALS.length * people.length ** 2);
    let next = 0;
    for (const user of people) {
      for (const other of people) {
        const { preference, social, spatial, days } = signals.between(user, other);
        this.alike[next++] = preference;
        this.alike[next++] = social;
        this.alike[next++] = spatial;
        this.alike[next++] = days;
      }
    }
  }

  /** Of groups that hold the whole sample, under weights that sum to 1. Null with fewer than two groups. */
  silhouette(groups: Groups, { preference, social, spatial, days }: BySignal): number | null {
    if (groups.length < 2) return null;
    const { alike, positionOf } = this;
    const { size } = positionOf;
    const positions = groups.map((members) => members.map((user) => positionOf.get(user) ?? -1));
    const silhouettes = new Silhouettes(positions, size);
    const distances = new Float64Array(size);
    let total = 0;
    for (let user = 0, at = 0; user < size; user++) {
      for (let other = 0; other < size; other++, at += SIGNALS.length)
        distances[other] =
          1 - preference * alike[at] - social * alike[at + 1] - spatial * alike[at + 2] - days * alike[at + 3];
      distances[user] = 0;
      total += silhouettes.of(user, distances);
    }
    return total / size;
  }
}
