import { deriveSeed, Random, sequence } from '@convene/core';
import type { ModelSettings } from '@convene/settings';
import { type City, cityUntil } from '../city/city.ts';
import { earliestCount } from '../city/history.ts';
import type { Ranker } from '../ranker/ranker.ts';
import { type Lesson, lessonOf, trainRanker } from '../ranker/train.ts';
import { PlaceCandidates } from './place-candidates.ts';
import { PLACE_PRIOR } from './place-features.ts';
import { placeSignals } from './place-signals.ts';

const KEPT_SHARES = [0.8];
const MOST_PUPILS = 6000;

/** Learns to rank by hiding the latest check-ins of some users, and finding their new venues from the rest. */
export function placeRanker(city: City, { seed, minVisitors }: Pick<ModelSettings, 'seed' | 'minVisitors'>): Ranker {
  const { history } = city;
  const random = new Random(deriveSeed(seed, 1));
  const lessons: Lesson[] = [];
  for (const share of KEPT_SHARES) {
    const cut = history.end.map((end, user) => history.start[user] + earliestCount(end - history.start[user], share));
    const all = random
      .shuffle(sequence(city.userCount).filter((user) => cut[user] < history.end[user]))
      .subarray(0, MOST_PUPILS);
    for (let fold = 0; fold < 1; fold++) {
      const pupils = all.filter((_, at) => at % 1 === fold);
      const end = history.end.slice();
      for (const user of pupils) end[user] = cut[user];
      const earlier = cityUntil(city, end, minVisitors);
      const candidates = new PlaceCandidates(earlier, placeSignals(earlier));
      for (const user of pupils) {
        const venues = candidates.shortlist(user);
        const chosen = new Set(history.venue.subarray(end[user], history.end[user]));
        lessons.push(...lessonOf(venues, candidates.describe(user, venues), chosen));
      }
    }
  }
  return trainRanker(lessons, PLACE_PRIOR, deriveSeed(seed, 2));
}
