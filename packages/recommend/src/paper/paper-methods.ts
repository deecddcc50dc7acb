import { listAt } from '@convene/core';
import type { City } from '../city/city.ts';
import type { VenueClusters } from '../clusters/venue-clusters.ts';
import { Strangers } from '../people/strangers.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import { TopK } from '../sparse/top-k.ts';
import { Reason, type Suggester, type Suggestion, sharedHabits } from '../suggestion.ts';
import type { LayerProfiles } from './layer-profiles.ts';
import { SimilarUsers } from './similar-users.ts';

/** RC and DCC differ only in their clusters. */
export interface PaperModel {
  readonly clusters: VenueClusters;
  readonly profiles: LayerProfiles;
}

/** The most similar users, friends aside. */
export class PaperPeople implements Suggester {
  private readonly similar: SimilarUsers;
  private readonly strangers: Strangers;

  constructor(
    private readonly city: City,
    { profiles }: PaperModel,
  ) {
    this.similar = new SimilarUsers(profiles);
    this.strangers = new Strangers(city);
  }

  suggest(user: number, top: number): Suggestion[] {
    this.strangers.to(user);
    return this.similar
      .find(user, top, (other) => this.strangers.has(other))
      .map(({ item, score }) => ({ item, score, reason: sharedHabits(this.city, user), detail: 0 }));
  }
}

/** A venue scores Σ similarity × (1 + ln visits) over the similar users, times 1 + the user's share of its category. */
export class PaperPlaces implements Suggester {
  private readonly similar: SimilarUsers;
  private readonly votes: SparseAccumulator;
  private readonly utility: SparseAccumulator;

  constructor(
    private readonly city: City,
    { profiles }: PaperModel,
    private readonly similarUsers: number,
  ) {
    this.similar = new SimilarUsers(profiles);
    this.votes = new SparseAccumulator(city.venueCount);
    this.utility = new SparseAccumulator(city.categories.parent.length);
  }

  suggest(user: number, top: number): Suggestion[] {
    const { visits, venues, history } = this.city;
    const { votes, utility } = this;
    votes.clear();
    utility.clear();
    for (const { item: other, score } of this.similar.find(user, this.similarUsers, () => true)) {
      for (let at = visits.start[other]; at < visits.start[other + 1]; at++) {
        const checkins = visits.checkins[at];
        votes.add(visits.items[at], checkins === 1 ? score : score * (1 + Math.log(checkins)));
      }
    }
    const ownCheckins = history.end[user] - history.start[user];
    for (const [at, venue] of listAt(visits, user).entries()) {
      votes.add(venue, Number.NEGATIVE_INFINITY);
      const category = venues.category[venue];
      if (category >= 0) utility.add(category, visits.checkins[visits.start[user] + at] / ownCheckins);
    }
    const best = new TopK(top);
    for (let row = 1; row <= votes.count; row++) {
      const venue = votes.items[row];
      if (votes.sums[row] <= 0 || !venues.isWanted[venue]) continue;
      const category = venues.category[venue];
      best.offer(venue, votes.sums[row] * (1 + (category < 0 ? 0 : utility.get(category))));
    }
    return best.takeRanked().map(({ item, score }) => ({ item, score, reason: Reason.SimilarPeopleGo, detail: 0 }));
  }
}
