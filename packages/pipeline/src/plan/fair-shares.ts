import type { Random } from '@convene/core';
import type { Run } from '../run.ts';
import type { PlannedPart } from './parts.ts';

const PASSES = 3;
// Of this many people who could come the other way, the most similar is taken.
const CANDIDATES = 6;
const DRAWS = 48;
const PARTS_TRIED = 3;

/** How many people with each value of one column are in each part. */
class Tally {
  private readonly byLabel = new Map<number, Map<number, number>>();
  /** For each value, a level that every part was seen to reach, so that a balanced value costs no more scans. */
  private readonly nowhereBelow = new Map<number, number>();

  constructor(
    private readonly labels: Int32Array,
    private readonly parts: readonly PlannedPart[],
  ) {
    for (const [part, { members }] of parts.entries()) for (const user of members) this.add(part, user, 1);
  }

  move(user: number, from: number, to: number): void {
    this.add(from, user, -1);
    this.add(to, user, 1);
  }

  /** A few parts in which the user would meet fewer of their like than at home. */
  emptierParts(home: number, user: number, random: Random): number[] {
    const met = this.alikeMet(home, user, 1);
    const label = this.labels[user];
    const emptier: number[] = [];
    if (met <= (this.nowhereBelow.get(label) ?? 0)) return emptier;
    const first = random.below(this.parts.length);
    for (let turn = 0; turn < this.parts.length && emptier.length < PARTS_TRIED; turn++) {
      const part = (first + turn) % this.parts.length;
      if (this.alikeMet(part, user, 0) < met) emptier.push(part);
    }
    if (emptier.length === 0) this.nowhereBelow.set(label, met);
    return emptier;
  }

  private add(part: number, user: number, change: number): void {
    const counts = this.byLabel.get(this.labels[user]) ?? new Map<number, number>();
    this.byLabel.set(this.labels[user], counts.set(part, (counts.get(part) ?? 0) + change));
  }

  /** With the part's groups filled evenly, how many like the user a newcomer would meet; or, with `self` 1, a member. */
  private alikeMet(part: number, user: number, self: 0 | 1): number {
    const count = this.labels[user] < 0 ? self : (this.byLabel.get(this.labels[user])?.get(part) ?? 0);
    return Math.floor((count - self) / this.parts[part].sizes.length);
  }

  /** The change in pairs who must agree, if two people in different parts trade places. */
  changeBySwap(user: number, home: number, other: number, away: number): number {
    if (this.labels[user] === this.labels[other]) return 0;
    const met = this.alikeMet(away, user, 0) + this.alikeMet(home, other, 0);
    return met - this.alikeMet(home, user, 1) - this.alikeMet(away, other, 1);
  }
}

/**
 * Trades people between an area's parts until each has its share of every value that is to be spread. Without this a
 * value that goes with a taste or a district would be even within each part, and uneven between them.
 */
export function shareFairly(run: Run, parts: readonly PlannedPart[], random: Random): void {
  const { rules, space } = run;
  const tallies = [
    ...rules.allConstraints.flatMap(({ shortcuts: { spread } }) => (spread ? [spread] : [])),
    ...rules.objectives.flatMap(({ spread }) => spread),
  ].map((labels) => new Tally(labels, parts));
  const isFree = (user: number): boolean => rules.partyOf(user).length === 1;

  const findTrade = (user: number, home: number, away: number): number | undefined => {
    const { members } = parts[away];
    let best: number | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let draw = 0, found = 0; draw < DRAWS && found < CANDIDATES && members.length > 0; draw++) {
      const seat = random.below(members.length);
      const other = members[seat];
      const change = tallies.reduce((sum, tally) => sum + tally.changeBySwap(user, home, other, away), 0);
      // Two who could sit together can each live in the other's part.
      if (change >= 0 || !isFree(other) || !run.couldMeet(user, [other], true)) continue;
      found++;
      const distance = space.roughDistance(user, other);
      if (distance < least) [best, least] = [seat, distance];
    }
    return best;
  };

  const tradeAway = (tally: Tally, home: number, seat: number): boolean => {
    const user = parts[home].members[seat];
    if (!isFree(user)) return false;
    for (const away of tally.emptierParts(home, user, random)) {
      const awaySeat = findTrade(user, home, away);
      if (awaySeat === undefined) continue;
      const other = parts[away].members[awaySeat];
      for (const each of tallies) {
        each.move(user, home, away);
        each.move(other, away, home);
      }
      parts[home].members[seat] = other;
      parts[away].members[awaySeat] = user;
      return true;
    }
    return false;
  };

  for (let pass = 0, traded = true; traded && pass < PASSES; pass++) {
    traded = false;
    for (const tally of tallies) {
      for (const [home, { members }] of parts.entries()) {
        for (let seat = 0; seat < members.length; seat++) traded = tradeAway(tally, home, seat) || traded;
      }
    }
  }
}
