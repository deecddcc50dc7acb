import { listAt, listLength, Random, sequence } from '@convene/core';
import type { City } from '../city/city.ts';
import type { Ranker } from '../ranker/ranker.ts';
import { exampleOf, type TrainingExample, trainRanker } from '../ranker/train.ts';
import { hideFriendships } from './hide-friendships.ts';
import { PEOPLE_PRIOR, PeopleCandidates } from './people-candidates.ts';
import { peopleSignals } from './people-signals.ts';

const HIDDEN_SHARE = 0.15;
const MOST_ROUNDS = 3;
const MOST_EXAMPLES = 4000;

/** Learns to rank by hiding some friendships and finding them again. A small network is used several times over. */
export function peopleRanker(city: City, { seed }: { seed: number }): Ranker {
  const signals = peopleSignals(city);
  const random = Random.for(seed, 'people ranker');
  const examples: TrainingExample[] = [];
  for (let round = 0; round < MOST_ROUNDS && examples.length < MOST_EXAMPLES; round++) {
    const { kept, hidden } = hideFriendships(city.friends, city.userCount, HIDDEN_SHARE, random.bits());
    const candidates = new PeopleCandidates({ ...city, friends: kept }, signals);
    for (const user of random.shuffle(sequence(city.userCount).filter((one) => listLength(hidden, one) > 0))) {
      if (examples.length === MOST_EXAMPLES) break;
      const people = candidates.shortlist(user, 0);
      examples.push(...exampleOf(people, candidates.describe(user, people), new Set(listAt(hidden, user))));
    }
  }
  return trainRanker(examples, { prior: PEOPLE_PRIOR, hiddenUnits: 16, epochs: 12, damping: 0.5 }, random.bits());
}
