import type { Control, MemberLists, VenueNetwork } from '@convene/core';
import { type Booking, COMPONENT_NAMES, cityOf, Model, Recommender } from '@convene/recommend';
import { type MeetupSettings, type ModelSettings, modelOptions, pickSettings } from '@convene/settings';
import { withEmbeddedRunner } from '@convene/threads';
import { bookGroups } from './book-groups.ts';
import { RunningModel } from './running-model.ts';

/** Fits every method and books the groups, on threads that end before it returns. The recommender needs none. */
export function fitRecommender(
  network: VenueNetwork,
  groups: MemberLists,
  settings: ModelSettings & MeetupSettings,
  control: Control = {},
): Promise<{ recommender: Recommender; bookings: Booking[]; notes: readonly string[] }> {
  return withEmbeddedRunner(settings.threads, control, async (context) => {
    const fitting = pickSettings(settings, modelOptions);
    const running = new RunningModel(context, cityOf(network, settings, settings), fitting);
    await running.fit(COMPONENT_NAMES);
    const booked = await bookGroups(network, running, groups, settings);
    await running.fitSpread();
    const { city, components, spread } = running.fitted;
    const model = Object.assign(new Model(city, fitting, components), { spread });
    return { recommender: new Recommender(network, model), ...booked };
  });
}
