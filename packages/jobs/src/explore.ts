import type { Control, Grouping, VenueNetwork } from '@convene/core';
import { type Input, readVenueInput } from '@convene/ingest';
import type { Recommender } from '@convene/recommend';
import type { ExploreSettings } from '@convene/settings';
import { givenOrMade } from './evaluate-groups.ts';
import { type PosedNetwork, poseNetwork } from './problem/pose.ts';
import { fitRecommender } from './recommend/fit-recommender.ts';

/** All that the explorer shows. It holds exact homes, which are the explorer's to blur. */
export interface Explored extends PosedNetwork, Input {
  readonly network: VenueNetwork;
  readonly grouping: Grouping;
  readonly recommender: Recommender;
}

export async function explore(settings: ExploreSettings, control: Control): Promise<Explored> {
  const input = await readVenueInput(settings, control);
  const { network } = input;
  const posed = poseNetwork(input, settings);
  const { grouping, notes } = await givenOrMade(input, posed, settings.threads, control);
  const recommender = await fitRecommender(network, settings, control);
  return { ...posed, ...input, grouping, recommender, notes: [...network.report.notes, ...posed.notes, ...notes] };
}
