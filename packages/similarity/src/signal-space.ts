import { type Lists, pickLists, pickPoints } from '@convene/core';
import type { SignalSlice } from './signal-costs.ts';
import { type BySignal, type Signals, weigh } from './signals.ts';
import type { Space } from './space.ts';

/** Distance as 1 minus the weighted sum of the four signals. */
export class SignalSpace implements Space {
  readonly size: number;
  readonly friends: Lists;
  /** The weights in use, which sum to 1. */
  readonly weights: BySignal;

  constructor(
    readonly signals: Signals,
    asked: BySignal,
  ) {
    this.size = signals.size;
    this.friends = signals.social.friends;
    this.weights = signals.shareOut(asked);
  }

  distance(user: number, other: number): number {
    return 1 - weigh(this.signals.between(user, other), this.weights);
  }

  /** Leaves out walks through friends. */
  roughDistance(user: number, other: number): number {
    const { signals } = this;
    const values = {
      preference: signals.tastes.between(user, other),
      social: signals.social.tie(user, other),
      spatial: signals.nearness(user, other),
      days: signals.days.between(user, other),
    };
    return 1 - weigh(values, this.weights);
  }

  slice(members: Int32Array): SignalSlice {
    const { tastes, days, social, points } = this.signals;

    return {
      kind: 'signals',
      members,
      weights: this.weights,
      tastes: pickLists(tastes.profiles, members, tastes.profiles.amounts),
      days: pickLists(days.profiles, members, days.profiles.amounts),
      friends: pickLists(social.friends, members, social.ties),
      homes: new Float32Array(pickPoints(points, members)),
      beta: social.katz.beta,
      katzShare: social.katzShare,
    };
  }
}
