import type { Control, VenueNetwork } from '@convene/core';
import { COMPONENT_NAMES, cityOf, Model, Recommender } from '@convene/recommend';
import { type ModelSettings, modelOptions, pickSettings } from '@convene/settings';
import { ThreadedModel, withThreads } from './threaded-model.ts';

/** Fits every method on threads, which end before it returns. The result answers on the calling thread. */
export function fitRecommender(
  network: VenueNetwork,
  settings: ModelSettings & { readonly threads?: number },
  control: Control = {},
): Promise<Recommender> {
  return withThreads(settings.threads, async (pool) => {
    const threaded = new ThreadedModel(pool, cityOf(network, settings), pickSettings(settings, modelOptions), control);
    await threaded.fit(COMPONENT_NAMES);
    const { city, components, settings: used } = threaded.fitted;
    return new Recommender(network, new Model(city, used, components));
  });
}
