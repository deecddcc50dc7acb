import type { AmountLists } from '@convene/core';
import type { Profiles } from '../traits/profiles.ts';
import { cosine } from './cosine.ts';
import type { SignalKind } from './signal.ts';

/** People go out on the same weekdays. */
export const days: SignalKind<Profiles, AmountLists> = {
  ...cosine,
  kind: 'days',
  state: ({ traits, settings }) => [{ name: 'days', topic: 'days', weight: settings.weights.days, data: traits.days }],
};
