import { findInList, listAt, listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { squaredGap } from '../city/positions.ts';
import { type Scored, TopK } from '../sparse/top-k.ts';
import { ANONYMITY_THRESHOLD, Reason, type Suggester, type Suggestion } from '../suggestion.ts';
import type { PlaceCandidates } from './place-candidates.ts';
import type { PlaceScorer } from './place-scorer.ts';
import type { PlaceSignals } from './place-signals.ts';
import { type Spread, SURVEY_DEPTH } from './spread.ts';
import { Evidence } from './taste.ts';
import { LINK_WIDTH, Link } from './venue-links.ts';

type Why = Pick<Suggestion, 'reason' | 'detail'>;

const SOURCES_NAMED = 12;
const NEAR_KM = 1;
const NEARBY_KM = 50;

/** The ranker's lists, spread over the city's venues, with a reason for each. */
export class BlendPlaces implements Suggester {
  private readonly candidates: PlaceCandidates;
  private readonly signals: PlaceSignals;

  constructor(
    private readonly city: City,
    private readonly scorer: PlaceScorer,
    private readonly spread: Spread,
  ) {
    this.candidates = scorer.candidates;
    this.signals = scorer.signals;
  }

  suggest(user: number, top: number): Suggestion[] {
    const best = new TopK(top);
    for (const [rank, { item, score }] of this.ranked(user, top).entries()) {
      best.offer(item, rank < SURVEY_DEPTH ? score * this.spread.lift[item] : score);
    }
    return best.takeRanked().map(({ item, score }) => {
      const { reason, detail } =
        this.friendsGo(item) ?? this.goesWith(item) ?? this.ownHabit(item) ?? this.popular(item);
      return { item, score, reason, detail };
    });
  }

  /** Ranks nobody twice: the survey has the top of the list. Either way the user's taste comes into focus. */
  private ranked(user: number, top: number): Scored[] {
    const { survey } = this.spread;
    if (top > SURVEY_DEPTH || listLength(survey, user) === 0)
      return this.scorer.rank(user, Math.max(top, SURVEY_DEPTH));
    this.candidates.taste.focus(user);
    return Array.from(listAt(survey, user), (item, at) => ({ item, score: survey.amounts[survey.start[user] + at] }));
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
      // Nobody takes advice from the visitors of an airport.
      const at = this.city.venues.isTarget[source] ? findInList(links, source, venue) : -1;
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
    const isNearby =
      squaredGap(this.candidates.taste.haunts.anchors, 0, this.city.venues.points, venue) <= NEARBY_KM ** 2;
    return { reason: isNearby ? Reason.PopularNearby : Reason.Popular, detail: 0 };
  }
}
