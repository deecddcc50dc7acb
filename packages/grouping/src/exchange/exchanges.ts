import type { Random } from '@convene/core';
import type { Seating } from '@convene/kernels';
import type { RuleSet } from '../rules/rule-set.ts';
import { Sieves } from './sieves.ts';

type Users = readonly number[];

/** The moves of the search: a user, or a whole party, trades places with as many people in another group. */
export class Exchanges {
  private readonly sieves: Sieves;
  private readonly staying: number[] = [];
  private readonly one = [0];
  private readonly other = [0];

  constructor(
    private readonly seating: Seating,
    private readonly rules: RuleSet,
    private readonly random: Random,
  ) {
    this.sieves = new Sieves(seating, rules);
  }

  /** Makes the swap that the kernels last priced for the user, unless a rule refuses. A party has its own price. */
  complete(user: number, allowance: number): boolean {
    const { seating, rules } = this;
    const home = seating.groupOf[user];
    const { target } = seating;
    if (seating.tied[user]) {
      const party = rules.partyOf(user);
      // A party gets one offer in each sweep, as a single user does.
      if (party[0] !== user || !this.attemptWithParty(party, target, allowance)) return false;
    } else {
      const { partner } = seating;
      if (!this.allows(user, partner)) return false;
      seating.swap(user, partner);
    }
    this.sieves.update(home);
    this.sieves.update(target);
    return true;
  }

  allows(user: number, partner: number): boolean {
    this.one[0] = user;
    this.other[0] = partner;
    return this.allowsExchange(this.one, this.other);
  }

  /** No hard constraint may be broken, and the soft ones no further than they were. */
  private allowsExchange(some: Users, others: Users): boolean {
    const { rules } = this;
    if (rules.allConstraints.length === 0) return true;
    if (!rules.admits(some, this.stayingBeside(others)) || !rules.admits(others, this.stayingBeside(some)))
      return false;
    return rules.softConstraints.length === 0 || this.softChange(some, others) + this.softChange(others, some) <= 0;
  }

  private softChange(leaving: Users, joining: Users): number {
    const staying = this.stayingBeside(leaving);
    return this.rules.softBreach(joining, staying) - this.rules.softBreach(leaving, staying);
  }

  /** The rest of their group. The list is used again by the next call. */
  private stayingBeside(leaving: Users): Users {
    const { groups, groupOf } = this.seating;
    const { staying } = this;
    const group = groupOf[leaving[0]];
    let count = 0;
    for (let seat = groups.start[group]; seat < groups.start[group + 1]; seat++) {
      const member = groups.items[seat];
      if (member !== leaving[0] && (leaving.length === 1 || !leaving.includes(member))) staying[count++] = member;
    }
    if (staying.length !== count) staying.length = count;
    return staying;
  }

  private attemptWithParty(party: Users, target: number, allowance: number): boolean {
    const { seating } = this;
    const others = this.drawWholeParties(target, party.length);
    if (!others || seating.priceExchange(party, others) >= allowance || !this.allowsExchange(party, others))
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
}
