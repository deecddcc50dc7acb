import { listLength, sequence, squaredChord } from '@convene/core';
import type { City } from '../city/city.ts';
import { LocalFavourites } from '../city/local-favourites.ts';
import { roughLog } from '../ranker/rough-log.ts';
import { TopK } from '../sparse/top-k.ts';
import type { PeopleSignals } from './people-signals.ts';
import { SocialTies, TIE_WIDTH, Tie } from './social-ties.ts';
import { Strangers } from './strangers.ts';

/** The features in their order, each with the weight that it has before anything is learned. */
const PRIOR = {
  commonFriends: 0,
  adamicAdar: 2,
  resources: 0.3,
  longPaths: 0.3,
  commonVenues: 0.3,
  rareVenues: 0.5,
  sameOutings: 0.5,
  homeDistance: -0.1,
  friends: 0.2,
  breadth: -0.2,
  userFriends: 0,
  userBreadth: 0,
};
export const PEOPLE_PRIOR: readonly number[] = Object.values(PRIOR);

const MOST_CANDIDATES = 100;
/** Brings each tie to a scale on which 1 is a noticeable amount. */
const TIE_SCALES = [1, 1, 20, 20, 1, 20, 5];
/** Stands for the distance to a home that is unknown. */
const UNKNOWN_KM = 10;
/** Homes closer than this look alike, so that a score cannot tell how close a neighbour lives. */
const BLUR_KM = 2;

/** Shortlists people for one user at a time, and describes them to the ranker. */
export class PeopleCandidates {
  readonly socialTies: SocialTies;
  private readonly strangers: Strangers;
  private readonly active: LocalFavourites;
  private readonly features = new Float32Array(MOST_CANDIDATES * PEOPLE_PRIOR.length);
  private readonly best = new TopK(MOST_CANDIDATES);

  constructor(
    private readonly city: City,
    signals: PeopleSignals,
  ) {
    this.socialTies = new SocialTies(city, signals);
    this.strangers = new Strangers(city);
    const breadth = sequence(city.userCount).map((user) => listLength(city.visits, user));
    const active = sequence(city.userCount).filter((user) => city.takesPart[user] && breadth[user] > 0);
    this.active = new LocalFavourites(city.homes, breadth, active);
  }

  /** The people most closely tied to the user. If they are fewer than `least`, active people nearby make up the number. */
  shortlist(user: number, least: number): Int32Array {
    const { socialTies, strangers, best } = this;
    socialTies.focus(user);
    strangers.to(user);
    const { items, sums, count } = socialTies.ties;
    for (let row = 1, at = TIE_WIDTH; row <= count; row++, at += TIE_WIDTH) {
      if (!strangers.has(items[row])) continue;
      const social = sums[at + Tie.adamicAdar] + sums[at + Tie.longPaths];
      best.offer(items[row], social + sums[at + Tie.rareVenues] + sums[at + Tie.sameOutings]);
    }
    const tied = best.takeItems();
    if (tied.length >= least) return tied;
    const others = this.active
      .around(this.city.homes.points, 3 * user)
      .filter((person) => strangers.has(person) && !socialTies.ties.has(person));
    return Int32Array.from([...tied, ...others.slice(0, least - tied.length)]);
  }

  /** A view that the next call spoils. It must follow `shortlist` for the same user. */
  describe(user: number, people: Int32Array): Float32Array {
    const { friends, visits, homes } = this.city;
    const { ties } = this.socialTies;
    const out = this.features;
    const ownFriends = Math.log1p(listLength(friends, user));
    const ownBreadth = Math.log1p(listLength(visits, user));
    let at = 0;
    for (const person of people) {
      const row = ties.find(person);
      for (let tie = 0; tie < TIE_WIDTH; tie++) out[at++] = roughLog(1 + TIE_SCALES[tie] * ties.sums[row + tie]);
      const squaredKm = squaredChord(homes.points, user, person);
      out[at++] = roughLog(BLUR_KM ** 2 + (Number.isNaN(squaredKm) ? UNKNOWN_KM ** 2 : squaredKm));
      out[at++] = roughLog(1 + listLength(friends, person));
      out[at++] = roughLog(1 + listLength(visits, person));
      out[at++] = ownFriends;
      out[at++] = ownBreadth;
    }
    return out.subarray(0, at);
  }
}
