import { Random, sequence } from '@convene/core';
import type { ModelSettings } from '@convene/settings';
import { type City, cityUntil } from '../city/city.ts';
import { earliestCount } from '../city/history.ts';
import { exampleOf } from '../ranker/train.ts';
import { type OwnedExample, type TrustedRanker, trustedRanker } from '../ranker/trust.ts';
import { PlaceCandidates } from './place-candidates.ts';
import { PLACE_PRIOR, PLAIN_MODELS } from './place-features.ts';
import { isSmall, placeSignals } from './place-signals.ts';

/** The share of each training user's check-ins that stays in view. A further round is run only for want of examples. */
const KEPT_BY_ROUND = [0.8, 0.6];
const MOST_TRAINING_USERS = 10_000;
const ENOUGH_EXAMPLES = 2500;
const MOST_EXAMPLES = 4000;
const SMALL_CITY_RUNS = 5;
const REGIMEN = { prior: PLACE_PRIOR, hiddenUnits: 8, epochs: 16, damping: 0.25 };

/** Learns to rank by hiding the latest check-ins of some users, and finding their new venues from the rest. */
export function placeRanker(city: City, settings: ModelSettings): TrustedRanker {
  const { seed, minVisitors } = settings;
  const { history } = city;
  const random = Random.for(seed, 'place ranker');
  const examples: OwnedExample[] = [];
  for (const kept of KEPT_BY_ROUND) {
    if (examples.length >= ENOUGH_EXAMPLES) break;
    const cut = history.end.map((end, user) => history.start[user] + earliestCount(end - history.start[user], kept));
    const withSomeHidden = sequence(city.userCount).filter((user) => cut[user] < history.end[user]);
    const trainingUsers = random.shuffle(withSomeHidden).subarray(0, MOST_TRAINING_USERS);
    const end = history.end.slice();
    for (const user of trainingUsers) end[user] = cut[user];
    const earlier = cityUntil(city, end, minVisitors);
    const candidates = new PlaceCandidates(earlier, placeSignals(earlier, settings));
    for (const user of trainingUsers) {
      if (examples.length === MOST_EXAMPLES) break;
      const chosen = new Set(history.venue.subarray(end[user], history.end[user]));
      const venues = candidates.shortlist(user);
      if (venues.some((venue) => chosen.has(venue))) {
        examples.push(...exampleOf(venues, candidates.describe(user, venues), chosen).map((one) => ({ ...one, user })));
      }
    }
  }
  const runs = isSmall(city) ? SMALL_CITY_RUNS : 1;
  return trustedRanker(examples, { ...REGIMEN, plainModels: PLAIN_MODELS, seed, runs });
}
