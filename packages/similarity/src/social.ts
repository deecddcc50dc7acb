import { countShared, findInList, type Lists, listCount, listLength, type Network, sortDistinct } from '@convene/core';
import { Katz } from './katz.ts';

export interface SocialSettings {
  readonly katzDecay: number;
  readonly friendsShare: number;
  readonly venuesShare: number;
}

/** The distinct venues of each user who has friends. Nobody else's are ever compared. */
function venueSets({ checkins, friends, userIds }: Network): Lists {
  const start = new Int32Array(userIds.length + 1);
  const items = new Int32Array(checkins.venueKey.length);
  let length = 0;
  for (let user = 0; user < userIds.length; user++) {
    if (listLength(friends, user) > 0) {
      for (let row = checkins.start[user]; row < checkins.start[user + 1]; row++) {
        if (checkins.venueKey[row] !== 0) items[length++] = checkins.venueKey[row];
      }
    }
    start[user + 1] = length;
  }
  return sortDistinct({ start, items });
}

function jaccard(sets: Lists, a: number, b: number): number {
  const shared = countShared(sets, a, b);
  return shared === 0 ? 0 : shared / (listLength(sets, a) + listLength(sets, b) - shared);
}

/** Equation 6 of the grouping paper: the Katz index, and for friends their common friends and venues too. */
export class Social {
  readonly friends: Lists;
  readonly katz: Katz;
  readonly katzShare: number;
  /** The signal of each friendship between users, beside `friends.items`. */
  readonly ties: Float32Array;

  constructor(network: Network, { katzDecay, friendsShare, venuesShare }: SocialSettings) {
    const { friends } = network;
    const venues = venueSets(network);
    const userCount = listCount(venues);
    this.friends = friends;
    this.katz = new Katz(friends, katzDecay);
    this.katzShare = 1 - friendsShare - venuesShare;
    this.ties = new Float32Array(friends.items.length);
    for (let user = 0; user < userCount; user++) {
      for (let at = friends.start[user]; at < friends.start[user + 1] && friends.items[at] < user; at++) {
        const friend = friends.items[at];
        const common = friendsShare * jaccard(friends, user, friend) + venuesShare * jaccard(venues, user, friend);
        this.ties[at] = this.katzShare + common;
        this.ties[findInList(friends, friend, user)] = this.ties[at];
      }
    }
  }

  /** The signal for friends, and 0 for anyone else. */
  tie(user: number, other: number): number {
    const at = findInList(this.friends, user, other);
    return at < 0 ? 0 : this.ties[at];
  }

  between(user: number, other: number): number {
    return this.tie(user, other) || this.katzShare * this.katz.between(user, other);
  }
}
