import { type MemberLists, sum } from '@convene/core';
import { MEETING, meetingsIn, weightAt } from './meetings.ts';

type Users = readonly number[];

/** What a meeting adds if the pair also meets in the round before or after. */
const BACK_TO_BACK = MEETING / 4;
/** With fewer groups than seats in one, some must sit together twice running. It takes so many meetings to keep them few. */
const MEETINGS_IF_CROWDED = 3;

/** Some people of one group trade places with as many of another. */
export interface Trade {
  readonly round: number;
  readonly some: Users;
  readonly others: Users;
}

/** The groups of several rounds. Each meeting of a pair weighs more than its last, so the least total is the most even. */
export class Timetable {
  readonly rounds: Users[][];
  /** By round, from the run before the first to an empty one after the last. Everyone unplaced has a number of their own. */
  private readonly labels: Int32Array[];
  /** By pair, both ways. The levels also count the meetings of these rounds. */
  private readonly levels: Int16Array;
  private readonly recency: Uint8Array;
  private readonly backToBack: number;

  constructor(
    readonly size: number,
    rounds: readonly MemberLists[],
    history: readonly Int32Array[],
  ) {
    const { pairs, levels, recency } = meetingsIn(history, size);
    for (const pair of pairs) {
      const mirror = (pair % size) * size + Math.floor(pair / size);
      [levels[mirror], recency[mirror]] = [levels[pair], recency[pair]];
    }
    [this.levels, this.recency] = [levels, recency];
    const apart = (groupOf?: Int32Array): Int32Array =>
      Int32Array.from({ length: size }, (_, user) => (groupOf && groupOf[user] >= 0 ? groupOf[user] : ~user));
    this.labels = [apart(history.at(-1)), ...rounds.map(() => apart()), apart()];
    this.rounds = rounds.map((groups) => groups.map(() => []));
    for (const [round, groups] of rounds.entries())
      for (const [group, members] of groups.entries()) this.seat(round, group, members);
    const isCrowded = rounds[0].some(({ length }) => length > rounds[0].length);
    const usual = Math.round(sum(levels) / (size * size));
    this.backToBack = isCrowded ? MEETINGS_IF_CROWDED * (weightAt(usual + 1) - weightAt(usual)) : BACK_TO_BACK;
  }

  /** Negative for someone who waits. */
  groupOf(round: number, user: number): number {
    return this.labels[round + 1][user];
  }

  matesOf(round: number, user: number): Users {
    return this.rounds[round][this.groupOf(round, user)];
  }

  /** What the user's meetings in a round weigh, with the members of a group other than those `skipped`. */
  weightIn(round: number, user: number, members: Users, skipped: Users): number {
    const { levels, recency, backToBack } = this;
    const [before, now, after] = [this.labels[round], this.labels[round + 1], this.labels[round + 2]];
    const row = user * this.size;
    let total = 0;
    for (let seat = 0; seat < members.length; seat++) {
      const mate = members[seat];
      if (mate === skipped[0] || (skipped.length > 1 && skipped.includes(mate))) continue;
      total += weightAt(levels[row + mate] - (now[mate] === now[user] ? 1 : 0)) + recency[row + mate];
      if (before[mate] === before[user]) total += backToBack;
      if (after[mate] === after[user]) total += backToBack;
    }
    return total;
  }

  /** How a trade would change the total. */
  priceOf(round: number, some: Users, others: Users): number {
    const [home, away] = [this.matesOf(round, some[0]), this.matesOf(round, others[0])];
    let change = 0;
    for (let at = 0; at < some.length; at++) {
      change += this.weightIn(round, some[at], away, others) - this.weightIn(round, some[at], home, some);
      change += this.weightIn(round, others[at], home, some) - this.weightIn(round, others[at], away, others);
    }
    return change;
  }

  /** The same trade undoes it. */
  trade({ round, some, others }: Trade): void {
    const [home, away] = [this.groupOf(round, some[0]), this.groupOf(round, others[0])];
    const traded = (group: number, leaving: Users, joining: Users): Users =>
      this.rounds[round][group].map((member) => joining[leaving.indexOf(member)] ?? member);
    const [atHome, atAway] = [traded(home, some, others), traded(away, others, some)];
    this.seat(round, home, atHome);
    this.seat(round, away, atAway);
  }

  private seat(round: number, group: number, members: Users): void {
    this.count(this.rounds[round][group], -1);
    this.count(members, 1);
    this.rounds[round][group] = members;
    for (const user of members) this.labels[round + 1][user] = group;
  }

  private count(members: Users, change: number): void {
    for (const user of members)
      for (const mate of members) if (mate !== user) this.levels[user * this.size + mate] += change;
  }
}
