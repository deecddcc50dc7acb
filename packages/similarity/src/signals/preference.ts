import type { AmountLists } from '@convene/core';
import type { Profiles } from '../traits/profiles.ts';
import { cosine } from './cosine.ts';
import type { SignalKind } from './signal.ts';

/** People go to the same kinds of place. */
export const preference: SignalKind<Profiles, AmountLists> = {
  ...cosine,
  kind: 'preference',
  state: ({ traits, settings }) => [
    { name: 'preference', topic: 'tastes', weight: settings.weights.preference, data: traits.tastes },
  ],
};
