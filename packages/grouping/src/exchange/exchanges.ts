import type { Random } from '@convene/core';
import type { Seating } from '@convene/kernels';
import type { RuleSet } from '../rules/rule-set.ts';

/** The moves of the search: a user, or a whole party, trades places with as many people in another group. */
export class Exchanges {
  private readonly mates: number[] = [];
  private readonly joining = [0];

  constructor(
    private readonly seating: Seating,
    private readonly rules: RuleSet,
    private readonly random: Random,
  ) {}

  /** Makes the swap that the kernels last priced for the user, unless a rule refuses. A party has its own price. */
  complete(user: number, allowance: number): boolean {
    const { seating, rules } = this;
    if (seating.tied[user]) {
      const party = rules.partyOf(user);
      // A party gets one offer in each sweep, as a single user does.
      return party[0] === user && this.attemptWithParty(party, seating.target, allowance);
    }
    const { partner } = seating;
    if (rules.constraints.length > 0 && !(this.canReplace(user, partner) && this.canReplace(partner, user)))
      return false;
    seating.swap(user, partner);
    return true;
  }

  private canReplace(joining: number, leaving: number): boolean {
    const { groups, groupOf } = this.seating;
    const { mates } = this;
    let count = 0;
    for (let seat = groups.start[groupOf[leaving]]; seat < groups.start[groupOf[leaving] + 1]; seat++) {
      if (groups.items[seat] !== leaving) mates[count++] = groups.items[seat];
    }
    if (mates.length !== count) mates.length = count;
    this.joining[0] = joining;
    return this.rules.admits(this.joining, mates);
  }

  private attemptWithParty(party: readonly number[], target: number, allowance: number): boolean {
    const { seating } = this;
    const home = seating.groupOf[party[0]];
    const others = this.drawWholeParties(target, party.length);
    if (!others || seating.priceExchange(party, others) >= allowance) return false;
    const staying = (group: number, leaving: readonly number[]): number[] =>
      Array.from(seating.membersOf(group)).filter((member) => !leaving.includes(member));
    if (!this.rules.admits(party, staying(target, others)) || !this.rules.admits(others, staying(home, party)))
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
