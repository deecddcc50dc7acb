import {
  type AmountLists,
  countShared,
  findInList,
  indexesByLabel,
  type Lists,
  listLength,
  listsAmong,
  pickLists,
  renumberItems,
  withNeighbours,
} from '@convene/core';
import { Katz, katzBeta, walkScore } from '../graph/katz.ts';
import type { SignalInput, SignalKind, Similarity } from './signal.ts';

interface Friendships {
  /** Each person's friends, by their number in the whole network, with the signal of each friendship between users. */
  readonly friends: AmountLists;
  readonly beta: number;
  readonly katzShare: number;
}

type Slice = Friendships & { readonly members: Int32Array };

function jaccard(sets: Lists, a: number, b: number): number {
  const shared = countShared(sets, a, b);
  return shared === 0 ? 0 : shared / (listLength(sets, a) + listLength(sets, b) - shared);
}

function friendshipsOf({
  network,
  habits: { venues },
  settings: { katzDecay, friendsShare, venuesShare },
}: SignalInput): Friendships {
  const { friends } = network;
  const katzShare = 1 - friendsShare - venuesShare;
  const amounts = new Float32Array(friends.items.length);
  for (let user = 0; user < network.userIds.length; user++) {
    for (let at = friends.start[user]; at < friends.start[user + 1] && friends.items[at] < user; at++) {
      const friend = friends.items[at];
      const common = friendsShare * jaccard(friends, user, friend) + venuesShare * jaccard(venues, user, friend);
      amounts[at] = katzShare + common;
      amounts[findInList(friends, friend, user)] = amounts[at];
    }
  }
  return {
    friends: { start: friends.start, items: friends.items, amounts },
    beta: katzBeta(friends, katzDecay),
    katzShare,
  };
}

class Acquaintance implements Similarity {
  readonly ties: AmountLists;
  private katz?: Katz;

  constructor(private readonly data: Friendships) {
    this.ties = data.friends;
  }

  knows(user: number): boolean {
    return listLength(this.ties, user) > 0;
  }

  between(user: number, other: number): number {
    this.katz ??= new Katz(this.ties, this.data.beta);
    return this.roughly(user, other) || this.data.katzShare * this.katz.between(user, other);
  }

  /** Leaves out walks through friends. */
  roughly(user: number, other: number): number {
    const at = findInList(this.ties, user, other);
    return at < 0 ? 0 : this.ties.amounts[at];
  }
}

/** Friends, and friends of friends. Walks of three steps are too slight to steer a search. */
function listPairs(
  { members, friends, beta, katzShare }: Slice,
  add: (user: number, other: number, value: number) => void,
): void {
  const { numbers, numberOf, owner } = renumberItems(friends);
  const listings = indexesByLabel(numbers, numberOf.size);
  const commonFriends = new Int32Array(members.length);
  const reached = new Int32Array(members.length);
  for (let member = 0; member < members.length; member++) {
    let reachedCount = 0;
    for (let at = friends.start[member]; at < friends.start[member + 1]; at++) {
      for (let next = listings.start[numbers[at]]; owner[listings.items[next]] < member; next++) {
        const other = owner[listings.items[next]];
        if (commonFriends[other]++ === 0) reached[reachedCount++] = other;
      }
    }
    const asFriend = numberOf.get(members[member]);
    if (asFriend !== undefined) {
      for (let next = listings.start[asFriend]; next < listings.start[asFriend + 1]; next++) {
        const listing = listings.items[next];
        if (owner[listing] >= member) break;
        add(member, owner[listing], friends.amounts[listing]);
        commonFriends[owner[listing]] = 0;
      }
    }
    for (let at = 0; at < reachedCount; at++) {
      const other = reached[at];
      add(member, other, katzShare * walkScore(beta, commonFriends[other], 0));
      commonFriends[other] = 0;
    }
  }
}

/** Equation 6 of the grouping paper: the Katz index, and for friends their common friends and venues too. */
export const social: SignalKind<Friendships, Slice> = {
  kind: 'social',
  state: (input) => [
    { name: 'social', topic: 'friends', weight: input.settings.weights.social, data: friendshipsOf(input) },
  ],
  bind: (data) => new Acquaintance(data),
  // Every walk of three steps between two members stays among them and their friends.
  pick: (data, members) => ({ ...data, friends: listsAmong(data.friends, withNeighbours(data.friends, members)) }),
  slice: (data, members) => ({ ...data, members, friends: pickLists(data.friends, members) }),
  addCosts: (builder, slice, weight) => builder.addPairs((add) => listPairs(slice, add), weight),
};
