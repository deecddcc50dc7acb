import { countShared, findInList, type Lists, listCount, listLength } from '@convene/core';
import { largestEigenvalue } from './eigenvalue.ts';

// Walks through someone with more friends than this are counted pair by pair, and never spread out.
const HUB_FRIENDS = 2000;

/** β is `decay` / λmax. */
export function katzBeta(friends: Lists, decay: number): number {
  return friends.items.length > 0 ? decay / largestEigenvalue(friends) : 0;
}

/** The index of two people who are not friends, from the numbers of walks between them of two and of three steps. */
export function walkScore(beta: number, ofTwo: number, ofThree: number): number {
  return Math.min(1, beta * ofTwo + beta * beta * ofThree);
}

/** The Katz index cut at three steps and divided by β: min(1, A + βA² + β²A³). */
export class Katz {
  /** Walks of two steps from `user` to each person, leaving out those through `hubs`. */
  private readonly twoSteps: Int32Array;
  private hubs: number[] = [];
  private user = -1;

  constructor(
    private readonly friends: Lists,
    readonly beta: number,
  ) {
    this.twoSteps = new Int32Array(listCount(friends));
  }

  /** Quickest when successive calls have the same `user`. */
  between(user: number, other: number): number {
    const { friends, twoSteps, beta } = this;
    if (listLength(friends, user) === 0 || listLength(friends, other) === 0) return 0;
    if (findInList(friends, user, other) >= 0) return 1;
    if (user !== this.user) this.turnTo(user);
    let ofTwo = twoSteps[other];
    let ofThree = 0;
    for (let at = friends.start[other]; at < friends.start[other + 1]; at++) ofThree += twoSteps[friends.items[at]];
    for (const hub of this.hubs) {
      if (findInList(friends, other, hub) >= 0) ofTwo++;
      ofThree += countShared(friends, hub, other);
    }
    return walkScore(beta, ofTwo, ofThree);
  }

  private turnTo(user: number): void {
    if (this.user >= 0) this.spread(this.user, -1);
    this.spread(user, 1);
    this.user = user;
  }

  private spread(user: number, change: number): void {
    const { start, items } = this.friends;
    this.hubs.length = 0;
    for (let at = start[user]; at < start[user + 1]; at++) {
      const friend = items[at];
      if (listLength(this.friends, friend) > HUB_FRIENDS) this.hubs.push(friend);
      else for (let next = start[friend]; next < start[friend + 1]; next++) this.twoSteps[items[next]] += change;
    }
  }
}
