import { listCount, listLength } from '@convene/core';
import type { City } from '../city/city.ts';
import { SparseAccumulator } from '../sparse/sparse-accumulator.ts';
import type { PeopleSignals } from './people-signals.ts';

/** The sums that tie another person to a user. */
export const Tie = {
  commonFriends: 0,
  adamicAdar: 1,
  /** Common friends, each counting 1 / their own number of friends. */
  resources: 2,
  /** Katz's paths of length 3, each discounted by the numbers of friends along it. */
  longPaths: 3,
  commonVenues: 4,
  /** Common venues, each counting 1 / its number of visitors. */
  rareVenues: 5,
  /** Common venues that both found at about the same time. */
  sameOutings: 6,
} as const;
export const TIE_WIDTH = 7;

/** Limits that keep the cost for one user bounded. Longer lists are read at even steps. */
const FRIENDS_READ = 200;
const CONTACTS_READ = 300;
const VENUES_READ = 100;
const VISITORS_READ = 150;
const OUTING_DAYS = 0.25;

/** How one user is tied to the people around them. `focus` moves it to another user. */
export class SocialTies {
  readonly ties: SparseAccumulator;

  constructor(
    private readonly city: City,
    private readonly signals: PeopleSignals,
  ) {
    this.ties = new SparseAccumulator(listCount(city.friends), TIE_WIDTH);
  }

  focus(user: number): void {
    this.ties.clear();
    this.meetFriendsOfFriends(user);
    this.meetTheirFriends(user);
    this.meetVisitors(user);
  }

  private meetFriendsOfFriends(user: number): void {
    const { friends } = this.city;
    const { ties } = this;
    const stride = Math.ceil(listLength(friends, user) / FRIENDS_READ);
    for (let entry = friends.start[user]; entry < friends.start[user + 1]; entry += stride) {
      const friend = friends.items[entry];
      const degree = listLength(friends, friend);
      const rarity = 1 / Math.log(Math.max(2, degree));
      const step = Math.ceil(degree / FRIENDS_READ);
      for (let at = friends.start[friend] + (user % step); at < friends.start[friend + 1]; at += step) {
        const row = ties.touch(friends.items[at]);
        ties.sums[row + Tie.commonFriends] += 1;
        ties.sums[row + Tie.adamicAdar] += rarity;
        ties.sums[row + Tie.resources] += 1 / degree;
      }
    }
  }

  private meetTheirFriends(user: number): void {
    const { friends } = this.city;
    const { ties } = this;
    const contacts = ties.count;
    const stride = Math.ceil(contacts / CONTACTS_READ);
    for (let row = 1; row <= contacts; row += stride) {
      const contact = ties.items[row];
      if (contact === user) continue;
      const degree = listLength(friends, contact);
      const weight = (stride * ties.sums[row * TIE_WIDTH + Tie.resources]) / Math.sqrt(degree);
      const step = Math.ceil(degree / FRIENDS_READ);
      for (let at = friends.start[contact]; at < friends.start[contact + 1]; at += step) {
        ties.sums[ties.touch(friends.items[at]) + Tie.longPaths] += weight;
      }
    }
  }

  private meetVisitors(user: number): void {
    const { visits, history } = this.city;
    const { start, items, weights: days } = this.signals.visitors;
    const { ties } = this;
    const end = visits.start[user + 1];
    for (let visit = Math.max(visits.start[user], end - VENUES_READ); visit < end; visit++) {
      const venue = visits.items[visit];
      const crowd = start[venue + 1] - start[venue];
      const day = history.day[visits.first[visit]];
      const step = Math.ceil(crowd / VISITORS_READ);
      for (let at = start[venue] + (user % step); at < start[venue + 1]; at += step) {
        const row = ties.touch(items[at]);
        ties.sums[row + Tie.commonVenues] += 1;
        ties.sums[row + Tie.rareVenues] += 1 / crowd;
        if (Math.abs(days[at] - day) < OUTING_DAYS) ties.sums[row + Tie.sameOutings] += 1 / Math.sqrt(crowd);
      }
    }
  }
}
