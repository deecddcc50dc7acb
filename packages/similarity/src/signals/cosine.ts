import { type AmountLists, listLength, pickLists } from '@convene/core';
import type { Profiles } from '../traits/profiles.ts';
import type { SignalKind, Similarity } from './signal.ts';

/** Cosines of one user with many: that user's vector is spread out once, and each other is read against it. */
class Cosines implements Similarity {
  private readonly spread: Float64Array;
  private user = -1;

  constructor(private readonly profiles: Profiles) {
    this.spread = new Float64Array(profiles.termCount);
  }

  knows(user: number): boolean {
    return listLength(this.profiles, user) > 0;
  }

  between(user: number, other: number): number {
    if (user !== this.user) this.turnTo(user);
    const { start, items, amounts } = this.profiles;
    let product = 0;
    for (let at = start[other]; at < start[other + 1]; at++) product += amounts[at] * this.spread[items[at]];
    return Math.min(1, product);
  }

  roughly(user: number, other: number): number {
    return this.between(user, other);
  }

  private turnTo(user: number): void {
    const { start, items, amounts } = this.profiles;
    if (this.user >= 0) for (let at = start[this.user]; at < start[this.user + 1]; at++) this.spread[items[at]] = 0;
    for (let at = start[user]; at < start[user + 1]; at++) this.spread[items[at]] = amounts[at];
    this.user = user;
  }
}

/** All of a signal that is the cosine of the users' profiles, except which profiles. */
export const cosine: Omit<SignalKind<Profiles, AmountLists>, 'kind' | 'state'> = {
  bind: (profiles) => new Cosines(profiles),
  pick: (profiles, members) => ({ ...profiles, ...pickLists(profiles, members) }),
  slice: pickLists,
  addCosts: (builder, profiles, weight) => builder.addProducts(profiles, weight),
};
