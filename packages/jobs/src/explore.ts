import { type Control, type Grouping, memberLists, type VenueNetwork } from '@convene/core';
import { type Input, readVenueInput } from '@convene/ingest';
import type { Booking, Recommender } from '@convene/recommend';
import type { ExploreSettings } from '@convene/settings';
import { givenOrMade } from './evaluate-groups.ts';
import { type PosedNetwork, poseNetwork } from './problem/pose.ts';
import { fitRecommender } from './recommend/fit-recommender.ts';

/** All that the explorer shows. It holds exact homes, which are the explorer's to blur. */
export interface Explored extends PosedNetwork, Input {
  readonly network: VenueNetwork;
  readonly grouping: Grouping;
  readonly recommender: Recommender;
  /** One for each group. */
  readonly bookings: readonly Booking[];
}

export async function explore(settings: ExploreSettings, control: Control): Promise<Explored> {
  const input = await readVenueInput(settings, control);
  const { network } = input;
  const posed = poseNetwork(input, settings);
  const { grouping, notes } = await givenOrMade(input, posed, settings.threads, control);
  const fitted = await fitRecommender(network, memberLists(grouping), settings, control);
  const allNotes = [...network.report.notes, ...posed.notes, ...notes, ...fitted.notes];
  return { ...posed, ...input, ...fitted, grouping, notes: allNotes };
}
