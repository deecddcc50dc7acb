import type { Control, MemberLists, VenueNetwork } from '@convene/core';
import { type Booking, COMPONENT_NAMES, cityOf, Model, Recommender } from '@convene/recommend';
import { type MeetupSettings, type ModelSettings, modelOptions, pickSettings } from '@convene/settings';
import { bookGroups } from './book-groups.ts';
import { ThreadedModel, withThreads } from './threaded-model.ts';

/** Fits every method and books the groups, on threads that end before it returns. The recommender needs none. */
export function fitRecommender(
  network: VenueNetwork,
  groups: MemberLists,
  settings: ModelSettings & MeetupSettings,
  control: Control = {},
): Promise<{ recommender: Recommender; bookings: Booking[]; notes: readonly string[] }> {
  return withThreads(settings.threads, async (pool) => {
    const fitting = pickSettings(settings, modelOptions);
    const threaded = new ThreadedModel(pool, cityOf(network, settings, settings), fitting, control);
    await threaded.fit(COMPONENT_NAMES);
    const booked = await bookGroups(network, threaded, groups, settings);
    await threaded.fitSpread();
    const { city, components, spread } = threaded.fitted;
    const model = Object.assign(new Model(city, fitting, components), { spread });
    return { recommender: new Recommender(network, model), ...booked };
  });
}
