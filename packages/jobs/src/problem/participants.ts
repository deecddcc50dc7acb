import { type Network, whoTakesPart } from '@convene/core';
import type { SimilaritySettings } from '@convene/settings';
import { SignalSpace, type Traits, traitsOf } from '@convene/similarity';

export interface Participants {
  /** In rising order. */
  readonly users: Int32Array;
  /** Those who are listed in the output though they do not take part, with the reason. */
  readonly excused: Map<number, string>;
  readonly traits: Traits;
  readonly space: SignalSpace;
}

/** Who takes part, and how alike they are. People who are not on a roster are passed over in silence. */
export function participantsOf(network: Network, settings: SimilaritySettings): Participants {
  const { minCheckins } = settings;
  const takesPart = whoTakesPart(network, minCheckins);
  const excused = new Map<number, string>();
  for (const user of network.unusable) {
    if (network.roster?.listed[user] !== 0) excused.set(user, 'no usable row in the check-ins');
  }
  const taking: number[] = [];
  for (let user = 0; user < takesPart.length; user++) {
    if (takesPart[user]) taking.push(user);
    else if (network.roster?.listed[user] !== 0 && !excused.has(user))
      excused.set(user, `fewer than ${minCheckins} check-ins`);
  }
  const users = Int32Array.from(taking);
  const traits = traitsOf(network, takesPart, settings);
  return { users, excused, traits, space: SignalSpace.of({ network, traits, settings }, users) };
}
