import { deriveSeed, listAt, listLength, Random, sequence } from '@convene/core';
import type { City } from '../city/city.ts';
import type { Ranker } from '../ranker/ranker.ts';
import { type Lesson, lessonOf, trainRanker } from '../ranker/train.ts';
import { hideFriendships } from './hide-friendships.ts';
import { PEOPLE_PRIOR, PeopleCandidates } from './people-candidates.ts';
import { peopleSignals } from './people-signals.ts';

const HIDDEN_SHARE = 0.15;
const MOST_ROUNDS = 3;
const MOST_LESSONS = 4000;

/** Learns to rank by hiding some friendships and finding them again. A small network is used several times over. */
export function peopleRanker(city: City, { seed }: { seed: number }): Ranker {
  const signals = peopleSignals(city);
  const random = new Random(deriveSeed(seed, 3));
  const lessons: Lesson[] = [];
  for (let round = 0; round < MOST_ROUNDS && lessons.length < MOST_LESSONS; round++) {
    const { kept, hidden } = hideFriendships(city.friends, city.userCount, HIDDEN_SHARE, random.bits());
    const candidates = new PeopleCandidates({ ...city, friends: kept }, signals);
    for (const user of random.shuffle(sequence(city.userCount).filter((one) => listLength(hidden, one) > 0))) {
      if (lessons.length === MOST_LESSONS) break;
      const people = candidates.shortlist(user, 0);
      lessons.push(...lessonOf(people, candidates.describe(user, people), new Set(listAt(hidden, user))));
    }
  }
  return trainRanker(lessons, PEOPLE_PRIOR, random.bits());
}
