import type { Random } from '@convene/core';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Seating } from './seating.ts';

// In a large group only this many members are tried at a time, so that a step costs the same at any size.
const WINDOW = 8;

/** The moves of the search: a user, or a whole party, trades places with as many people in another group. */
export class Exchanges {
  /** The price of the swap that `bestPartner` last found. In an array, because a field would box it. */
  readonly price = new Float64Array(1);
  /** 1 for those who only move with their party. */
  private readonly tied: Uint8Array;
  private readonly mates: number[] = [];

  constructor(
    private readonly seating: Seating,
    private readonly rules: RuleSet,
    private readonly random: Random,
  ) {
    this.tied = Uint8Array.from(seating.groupOf, (_, user) => (rules.partyOf(user).length > 1 ? 1 : 0));
  }

  /** Moves the user into the group if that changes the total by less than `allowance` and breaks no rule. */
  attempt(user: number, target: number, allowance: number): boolean {
    if (this.tied[user]) return this.attemptWithParty(this.rules.partyOf(user), target, allowance);
    const partner = this.bestPartner(user, target);
    if (this.price[0] >= allowance) return false;
    if (this.rules.canRefuse && !(this.canReplace(user, partner) && this.canReplace(partner, user))) return false;
    this.seating.swap(user, partner);
    return true;
  }

  /** The member of `target` with whom the user is best swapped, or -1 at an infinite price. */
  bestPartner(user: number, target: number): number {
    const { sums, weights, groupOf, groups, costs } = this.seating;
    const { cells, stride } = costs;
    const home = groupOf[user];
    const homeSums = home * stride;
    const targetSums = target * stride;
    const homeWeight = weights[home];
    const targetWeight = weights[target];
    let first = groups.start[target];
    let end = groups.start[target + 1];
    if (end - first > WINDOW) {
      first = Math.min(first + WINDOW * this.random.below(Math.ceil((end - first) / WINDOW)), end - WINDOW);
      end = first + WINDOW;
    }
    let partner = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let seat = first; seat < end; seat++) {
      const member = groups.items[seat];
      const between = cells[user * stride + member];
      const change =
        homeWeight * (sums[homeSums + member] - between) - targetWeight * (sums[targetSums + member] + between);
      if (change < least && this.tied[member] === 0) {
        least = change;
        partner = member;
      }
    }
    this.price[0] = least + targetWeight * sums[targetSums + user] - homeWeight * sums[homeSums + user];
    return partner;
  }

  private canReplace(joining: number, leaving: number): boolean {
    const { groups, groupOf } = this.seating;
    const { mates } = this;
    let count = 0;
    for (let seat = groups.start[groupOf[leaving]]; seat < groups.start[groupOf[leaving] + 1]; seat++) {
      if (groups.items[seat] !== leaving) mates[count++] = groups.items[seat];
    }
    if (mates.length !== count) mates.length = count;
    return this.rules.admits(joining, mates);
  }

  private attemptWithParty(party: readonly number[], target: number, allowance: number): boolean {
    const { seating } = this;
    const home = seating.groupOf[party[0]];
    const others = this.drawWholeParties(target, party.length);
    if (!others || this.changeIn(home, party, others) + this.changeIn(target, others, party) >= allowance) return false;
    const staying = (group: number, leaving: readonly number[]): number[] =>
      Array.from(seating.membersOf(group)).filter((member) => !leaving.includes(member));
    if (!this.rules.admitsAll(party, staying(target, others)) || !this.rules.admitsAll(others, staying(home, party)))
      return false;
    for (let at = 0; at < party.length; at++) seating.swap(party[at], others[at]);
    return true;
  }

  /** Exactly `count` members of a group, splitting no party, taken from a random seat onwards. */
  private drawWholeParties(group: number, count: number): number[] | undefined {
    const { start, items } = this.seating.groups;
    const size = this.seating.sizeOf(group);
    const offset = this.random.below(size);
    const drawn: number[] = [];
    for (let turn = 0; turn < size && drawn.length < count; turn++) {
      const party = this.rules.partyOf(items[start[group] + ((offset + turn) % size)]);
      if (drawn.length + party.length <= count && !drawn.includes(party[0])) drawn.push(...party);
    }
    return drawn.length === count ? drawn : undefined;
  }

  private changeIn(group: number, leaving: readonly number[], joining: readonly number[]): number {
    const { sums, costs, weights } = this.seating;
    let change = 0;
    for (const user of leaving) change += costs.toAll(user, leaving) / 2 - sums[group * costs.stride + user];
    for (const user of joining) {
      change += sums[group * costs.stride + user] - costs.toAll(user, leaving) + costs.toAll(user, joining) / 2;
    }
    return weights[group] * change;
  }
}
