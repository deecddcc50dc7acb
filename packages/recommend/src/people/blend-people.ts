import { findInList, listAt, listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { type Ranker, rankerShares } from '../ranker/ranker.ts';
import { TopK } from '../sparse/top-k.ts';
import { Reason, type Suggester, type Suggestion, sharedHabits } from '../suggestion.ts';
import { PeopleCandidates } from './people-candidates.ts';
import type { PeopleSignals } from './people-signals.ts';
import { Tie } from './social-ties.ts';

/** Ranks each user's shortlist. A score is the person's share of the chance of being the next new friend. */
export class BlendPeople implements Suggester {
  private readonly candidates: PeopleCandidates;

  constructor(
    private readonly city: City,
    signals: PeopleSignals,
    private readonly ranker: Ranker,
  ) {
    this.candidates = new PeopleCandidates(city, signals);
  }

  suggest(user: number, top: number): Suggestion[] {
    const people = this.candidates.shortlist(user, top);
    const shares = rankerShares(this.ranker, this.candidates.describe(user, people));
    const best = new TopK(top);
    for (let row = 0; row < people.length; row++) best.offer(people[row], shares[row]);
    return best.takeRanked().map(({ item, score }) => {
      const detail = this.commonFriends(user, item);
      return { item, score, reason: detail > 0 ? Reason.CommonFriends : this.weakerTie(user, item), detail };
    });
  }

  /** Counted afresh, because the search reads only a sample of very long lists. */
  private commonFriends(user: number, person: number): number {
    const { friends } = this.city;
    const [fewer, more] = listLength(friends, user) < listLength(friends, person) ? [user, person] : [person, user];
    let count = 0;
    for (const friend of listAt(friends, fewer)) if (findInList(friends, more, friend) >= 0) count++;
    return count;
  }

  private weakerTie(user: number, person: number): Reason {
    const { ties } = this.candidates.socialTies;
    const row = ties.find(person);
    if (ties.sums[row + Tie.longPaths] > 0) return Reason.WiderCircle;
    return ties.sums[row + Tie.commonVenues] > 0 ? sharedHabits(this.city, user) : Reason.Active;
  }
}
