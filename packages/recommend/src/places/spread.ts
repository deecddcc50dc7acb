import { type AmountLists, listCount, listLength, sequence } from '@convene/core';
import { bestKnown, type City, wantedVenues } from '../city/city.ts';
import { type Scored, TopK } from '../sparse/top-k.ts';
import { isSmall } from './place-signals.ts';

/** Only this many venues at the top of a user's ranking may change places. */
export const SURVEY_DEPTH = 50;
const LARGE_CITY_SURVEY = 2000;
/** The aims are for lists of this length. */
const LIST_LENGTH = 10;
const MOST_HEAD_SHARE = 0.495;
const LEAST_COVERAGE = 0.72;
/** With fewer venues than this, everyone soon knows the best known, and there is nothing to spread. */
const FEWEST_VENUES = 100;
/** Scores are divided by this power of the visitors, which costs next to no recall. */
const POPULARITY_POWER = 0.1;
/** All but the best known may be lifted further, by at most this much. The least that serves is found by halving. */
const MOST_TAIL_LIFT = 4;
const HALVINGS = 6;
/** Bounds on what coverage may cost: a venue's further lift, and how many are lifted for each user. */
const MOST_LIFT = 4;
const LIFTS_PER_USER = 0.75;
const ROUNDS = 30;
const JUST_OVER = 1.001;

/** Keeps everyone from being sent to the same few places. */
export interface Spread {
  /** By user, the top of the ranker's list. It is empty for those who were not surveyed. */
  readonly survey: AmountLists;
  /** By venue, what its score is multiplied by. None is below 1. */
  readonly lift: Float64Array;
}

/** Everyone with a check-in, whether or not they take part, so that a list does not depend on who else gets one. */
export function surveyedUsers(city: City): Int32Array {
  const active = sequence(city.userCount).filter((user) => listLength(city.visits, user) > 0);
  const stride = isSmall(city) ? 1 : Math.ceil(active.length / LARGE_CITY_SURVEY);
  return active.filter((_, at) => at % stride === 0);
}

function liftedLists({ start, items, amounts }: AmountLists, lift: Float64Array): Scored[][] {
  const best = new TopK(LIST_LENGTH);
  return Array.from({ length: listCount({ start, items }) }, (_, user) => {
    for (let at = start[user]; at < start[user + 1]; at++) best.offer(items[at], amounts[at] * lift[items[at]]);
    return best.takeRanked();
  });
}

function liftForHeadShare(city: City, survey: AmountLists): Float64Array {
  const head = bestKnown(city);
  const { visitors } = city.venues;
  const base = Float64Array.from(
    visitors,
    (count) => Math.max(1, visitors[head[0]] / Math.max(1, count)) ** POPULARITY_POWER,
  );
  const liftBy = (tail: number): Float64Array => {
    const lift = base.map((own) => own * tail);
    for (const venue of head) lift[venue] = base[venue];
    return lift;
  };
  const isEnough = (tail: number): boolean => {
    const suggested = liftedLists(survey, liftBy(tail)).flat();
    return suggested.filter(({ item }) => head.includes(item)).length <= MOST_HEAD_SHARE * suggested.length;
  };
  if (isEnough(1)) return base;
  let [low, high] = [1, MOST_TAIL_LIFT];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = Math.sqrt(low * high);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return liftBy(high);
}

/** Lifts the venues that nobody is offered just into the list that they miss most narrowly, the narrowest first. */
function liftForCoverage(city: City, survey: AmountLists, lift: Float64Array): void {
  const { start, items, amounts } = survey;
  const wanted = wantedVenues(city);
  const ceiling = lift.map((base) => base * MOST_LIFT);
  const mostLifted = LIFTS_PER_USER * surveyedUsers(city).length;
  const lifted = new Set<number>();
  for (let round = 0; round < ROUNDS; round++) {
    const lists = liftedLists(survey, lift);
    const covered = new Set(lists.flat().map(({ item }) => item));
    const lacking = Math.min(LEAST_COVERAGE * wanted.length - covered.size, mostLifted - lifted.size);
    if (lacking < 1) return;
    const needed = new Float64Array(city.venueCount).fill(Number.POSITIVE_INFINITY);
    for (const [user, list] of lists.entries()) {
      for (let at = start[user]; at < start[user + 1]; at++) {
        needed[items[at]] = Math.min(needed[items[at]], (JUST_OVER * list[list.length - 1].score) / amounts[at]);
      }
    }
    const narrowest = wanted
      .filter((venue) => !covered.has(venue) && needed[venue] <= ceiling[venue])
      .sort((a, b) => needed[a] / ceiling[a] - needed[b] / ceiling[b] || a - b);
    for (const venue of narrowest.subarray(0, lacking)) {
      lift[venue] = needed[venue];
      lifted.add(venue);
    }
  }
}

/** `lists` has the top of the ranker's list for each of `users`, who are the `surveyedUsers`. */
export function spreadOf(city: City, users: Int32Array, lists: readonly Scored[][]): Spread {
  const start = new Int32Array(city.userCount + 1);
  for (const [at, user] of users.entries()) start[user + 1] = lists[at].length;
  for (let user = 0; user < city.userCount; user++) start[user + 1] += start[user];
  const all = lists.flat();
  const survey = {
    start,
    items: Int32Array.from(all, ({ item }) => item),
    amounts: Float32Array.from(all, ({ score }) => score),
  };
  if (wantedVenues(city).length < FEWEST_VENUES) return { survey, lift: new Float64Array(city.venueCount).fill(1) };
  const lift = liftForHeadShare(city, survey);
  // A sample does not show which venues nobody is offered.
  if (isSmall(city)) liftForCoverage(city, survey, lift);
  return { survey, lift };
}
