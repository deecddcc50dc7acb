import { findInList } from '@convene/core';
import type { City } from '../city/city.ts';
import { squaredGap } from '../city/positions.ts';
import { type Ranker, rankerShares } from '../ranker/ranker.ts';
import { TopK } from '../sparse/top-k.ts';
import { ANONYMITY_THRESHOLD, Reason, type Suggester, type Suggestion } from '../suggestion.ts';
import { PlaceCandidates } from './place-candidates.ts';
import type { PlaceSignals } from './place-signals.ts';
import { Evidence } from './taste.ts';
import { LINK_WIDTH, Link } from './venue-links.ts';

type Why = Pick<Suggestion, 'reason' | 'detail'>;

const SOURCES_NAMED = 12;
const NEAR_KM = 1;
const NEARBY_KM = 50;

/** Ranks each user's shortlist. A score is the venue's share of the chance of being the next new one. */
export class BlendPlaces implements Suggester {
  private readonly candidates: PlaceCandidates;

  constructor(
    private readonly city: City,
    private readonly signals: PlaceSignals,
    private readonly ranker: Ranker,
  ) {
    this.candidates = new PlaceCandidates(city, signals);
  }

  suggest(user: number, top: number): Suggestion[] {
    const venues = this.candidates.shortlist(user);
    const shares = rankerShares(this.ranker, this.candidates.describe(user, venues), venues.length);
    const best = new TopK(top);
    for (let row = 0; row < venues.length; row++) best.offer(venues[row], shares[row]);
    return best.takeRanked().map(({ item, score }) => {
      const { reason, detail } =
        this.friendsGo(item) ?? this.goesWith(item) ?? this.ownHabit(item) ?? this.popular(item);
      return { item, score, reason, detail };
    });
  }

  private friendsGo(venue: number): Why | undefined {
    const { evidence, friendsAsked } = this.candidates.taste;
    const friends = evidence.sums[evidence.find(venue) + Evidence.friendCount];
    // Were it all of them, the user would learn where each one has been.
    const tellsOfNobody = friends >= ANONYMITY_THRESHOLD && friends < friendsAsked;
    return tellsOfNobody ? { reason: Reason.PopularWithFriends, detail: 0 } : undefined;
  }

  private goesWith(venue: number): Why | undefined {
    const { links } = this.signals;
    const { sources } = this.candidates.taste;
    let why: Why | undefined;
    let strongest = 0;
    for (let rank = 0; rank < Math.min(sources.length, SOURCES_NAMED); rank++) {
      const source = this.city.visits.items[sources[rank].item];
      const at = this.city.venues.isPrivate[source] ? -1 : findInList(links, source, venue);
      if (at < 0 || links.weights[at * LINK_WIDTH + Link.visitors] < ANONYMITY_THRESHOLD) continue;
      const strength = sources[rank].score * links.weights[at * LINK_WIDTH + Link.walk];
      if (strength <= strongest) continue;
      strongest = strength;
      why = { reason: Reason.GoesWith, detail: source };
    }
    return why;
  }

  private ownHabit(venue: number): Why | undefined {
    const { venues, visits } = this.city;
    const { sources, categories } = this.candidates.taste;
    // Nearness to a private venue would tell a reader of the list where the user lives.
    const isNear = sources.some(({ item }) => {
      const source = visits.items[item];
      return !venues.isPrivate[source] && squaredGap(venues.points, source, venues.points, venue) <= NEAR_KM ** 2;
    });
    if (isNear) return { reason: Reason.NearOwnPlaces, detail: 0 };
    const category = venues.category[venue];
    return category >= 0 && categories.has(category) ? { reason: Reason.LikedCategory, detail: category } : undefined;
  }

  private popular(venue: number): Why {
    if (!this.candidates.localFavourites().includes(venue)) return { reason: Reason.SimilarPeopleGo, detail: 0 };
    const isNearby = squaredGap(this.candidates.taste.anchors, 0, this.city.venues.points, venue) <= NEARBY_KM ** 2;
    return { reason: isNearby ? Reason.PopularNearby : Reason.Popular, detail: 0 };
  }
}
