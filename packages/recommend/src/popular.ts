import { listAt, listLength, sequence } from '@convene/core';
import { type City, wantedVenues } from './city/city.ts';
import { Reason, type Suggester, type Suggestion } from './suggestion.ts';

/** The baseline: the same ranking for everyone, less what each user knows already. */
class MostPopular implements Suggester {
  private readonly ranking: Int32Array;

  constructor(
    allowed: Int32Array,
    private readonly popularity: Int32Array,
    private readonly knownTo: (user: number) => Iterable<number>,
  ) {
    this.ranking = allowed.sort((a, b) => popularity[b] - popularity[a] || a - b);
  }

  suggest(user: number, top: number): Suggestion[] {
    const known = new Set(this.knownTo(user));
    return [...this.ranking.subarray(0, top + known.size)]
      .filter((item) => !known.has(item))
      .slice(0, top)
      .map((item) => ({ item, score: this.popularity[item], reason: Reason.Popular, detail: 0 }));
  }
}

/** By the number of different visitors. */
export function popularPlaces(city: City): Suggester {
  return new MostPopular(wantedVenues(city), city.venues.visitors, (user) => listAt(city.visits, user));
}

/** By the number of friends. */
export function popularPeople({ friends, userCount, takesPart }: City): Suggester {
  const users = sequence(userCount);
  return new MostPopular(
    users.filter((user) => takesPart[user]),
    users.map((user) => listLength(friends, user)),
    (user) => [user, ...listAt(friends, user)],
  );
}
