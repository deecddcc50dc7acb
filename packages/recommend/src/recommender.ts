import type { VenueNetwork } from '@convene/core';
import type { PeopleMethod, PlaceMethod } from '@convene/settings';
import type { VenueClusters } from './clusters/venue-clusters.ts';
import type { Model, SuggestionSpec } from './model.ts';
import { reasonText } from './reason-text.ts';

export interface Recommendation {
  /** A venue or a user, by its number in the network. */
  readonly item: number;
  readonly score: number;
  readonly reason: string;
}

/** Answers for one user at a time, on the calling thread. Users and venues go by their numbers. */
export class Recommender {
  constructor(
    readonly network: VenueNetwork,
    private readonly model: Model,
  ) {}

  /** 1 for each venue that must never be shown at its exact position. */
  get isPrivate(): Uint8Array {
    return this.model.city.venues.isPrivate;
  }

  /** Wanted venues that are new to the user, best first. */
  places(user: number, method: PlaceMethod, top: number): Recommendation[] {
    return this.suggest({ kind: 'places', method }, user, top);
  }

  /** Users who are not yet the user's friends, best first. */
  people(user: number, method: PeopleMethod, top: number): Recommendation[] {
    return this.suggest({ kind: 'people', method }, user, top);
  }

  /** Every venue has a cluster, private ones too. */
  clusters(method: 'rc' | 'dcc'): VenueClusters {
    return this.model.component(method).clusters;
  }

  private suggest(spec: SuggestionSpec, user: number, top: number): Recommendation[] {
    return this.model
      .suggester(spec)
      .suggest(user, top)
      .map(({ item, score, reason, detail }) => ({ item, score, reason: reasonText(this.network, reason, detail) }));
  }
}
