import type { Random } from '@convene/core';
import { BARRED, type CostMatrix } from '@convene/kernels';
import { type Draft, roomIn, without } from '../draft.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { sendHome } from './send-home.ts';

type Party = readonly number[];

interface Mending {
  readonly costs: CostMatrix;
  /** Soft constraints are held as hard ones here. */
  readonly rules: RuleSet;
  /** They are changed in place. */
  readonly drafts: readonly Draft[];
  /** Those who should have a seat and have none. Anyone else in no draft waits by lot, and is only a last resort. */
  readonly standing: readonly number[];
  /** 1 for those who should be the last to lose a seat. */
  readonly waited: Uint8Array;
  readonly random: Random;
  /** The search ends after this many steps for each user with no new best. */
  readonly patience: number;
}

/** A party tries to join this many drafts, those that look cheapest. */
const DRAFTS_TRIED = 8;
/** Once a party weighs more than this, each of its turns also moves some free seats about. */
const WEIGHT_BEFORE_MOVING = 2;
const SEATS_MOVED = 2;
/** Everyone else starts at 1. */
const WEIGHT_OF_WAITED = 20;
/** In `draftOf`. */
const STANDING = -1;
const BENCHED = -2;

/**
 * Guided ejection search (Nagata and Bräysy, 2009). Every draft stays one that could still be completed within the
 * rules. Whoever has no seat takes one by ejecting the people who weigh least, and gains weight each time. So those who
 * are hard to seat come to hold their tables, and those left standing are easy to seat.
 */
class EjectionSearch {
  private readonly weights: Int32Array;
  private readonly draftOf: Int32Array;
  private readonly standing: Party[] = [];
  /** The drafts that have free seats. */
  private readonly short: number[] = [];
  private freeSeats = 0;

  constructor(private readonly mending: Mending) {
    const { costs, rules, drafts, standing, waited, random } = mending;
    this.weights = Int32Array.from(waited, (hasWaited) => (hasWaited ? WEIGHT_OF_WAITED : 1));
    this.draftOf = new Int32Array(costs.size).fill(BENCHED);
    const fewestSeats = drafts.reduce((least, { seats }) => Math.min(least, seats), costs.size);
    // Someone with too few possible mates would hold a draft that can never be filled, for as long as the search lasts.
    const hopeful = (users: readonly number[]): number[] =>
      users.filter((user) => rules.partyOf(user).every((one) => this.hasMates(one, fewestSeats - 1)));
    this.stand(hopeful(standing));
    for (const [index, draft] of drafts.entries()) {
      const { seats } = draft;
      const members = hopeful(draft.members);
      const isSound = members.length <= seats && rules.couldComplete(members, [], seats);
      const centralFirst = (): Party[] =>
        rules
          .partiesAmong(members)
          .sort((a, b) => b.length - a.length || costs.toAll(a[0], members) - costs.toAll(b[0], members));
      draft.members = [];
      this.freeSeats += seats;
      this.seat(index, isSound ? members : this.keepWhoFit([], centralFirst(), seats));
      this.stand(without(members, draft.members));
    }
    random.shuffle(this.standing);
    for (const index of drafts.keys()) this.fill(index);
  }

  run(): void {
    const { drafts, random, costs } = this.mending;
    const { standing } = this;
    let fewest = this.freeSeats;
    let best = drafts.map(({ members }) => members);
    const patience = this.mending.patience * costs.size;

    for (let idle = 0; this.freeSeats > 0 && standing.length > 0 && idle < patience; idle++) {
      const [party] = standing.splice(random.below(standing.length), 1);
      for (const user of party) this.weights[user]++;
      this.insert(party);
      const moves = this.weights[party[0]] > WEIGHT_BEFORE_MOVING ? SEATS_MOVED : 0;
      for (let move = 0; move < moves; move++) this.moveFreeSeat(idle > patience / 2);
      if (this.freeSeats >= fewest) continue;
      fewest = this.freeSeats;
      best = drafts.map(({ members }) => members);
      idle = 0;
    }
    for (const [index, draft] of drafts.entries()) draft.members = best[index];
  }

  private stand(users: readonly number[]): void {
    for (const user of users) this.draftOf[user] = STANDING;
    this.standing.push(...this.mending.rules.partiesAmong(users));
  }

  private seat(index: number, members: number[]): void {
    const draft = this.mending.drafts[index];
    this.freeSeats += draft.members.length - members.length;
    draft.members = members;
    const listed = this.short.indexOf(index);
    if (listed < 0 && roomIn(draft) > 0) this.short.push(index);
    if (listed >= 0 && roomIn(draft) === 0) this.short.splice(listed, 1);
    for (const user of members) this.draftOf[user] = index;
  }

  private isBarred(party: Party, user: number): boolean {
    const { cells, stride } = this.mending.costs;
    for (let at = 0; at < party.length; at++) if (cells[party[at] * stride + user] === BARRED) return true;
    return false;
  }

  private hasMates(user: number, wanted: number): boolean {
    const { cells, stride, size } = this.mending.costs;
    let found = 0;
    for (let other = 0; other < size && found < wanted; other++)
      if (other !== user && cells[user * stride + other] !== BARRED) found++;
    return found === wanted;
  }

  private fits(party: Party, { members, seats }: Draft): boolean {
    if (members.length + party.length > seats) return false;
    for (let at = 0; at < members.length; at++) if (this.isBarred(party, members[at])) return false;
    return this.mending.rules.couldComplete(party, members, seats);
  }

  /** Gives the draft's free seats to anyone standing who fits. */
  private fill(index: number): void {
    const { standing } = this;
    const draft = this.mending.drafts[index];
    for (let at = standing.length - 1; at >= 0 && roomIn(draft) > 0; at--) {
      if (this.fits(standing[at], draft)) this.seat(index, [...draft.members, ...standing.splice(at, 1)[0]]);
    }
  }

  /** `first`, and each of the parties in turn who fits with all before. */
  private keepWhoFit(first: Party, parties: readonly Party[], seats: number): number[] {
    const kept = [...first];
    for (const party of parties) {
      if (kept.length + party.length <= seats && this.mending.rules.couldComplete(party, kept, seats))
        kept.push(...party);
    }
    return kept;
  }

  private weightOf(users: readonly number[]): number {
    let weight = 0;
    for (let at = 0; at < users.length; at++) weight += this.weights[users[at]];
    return weight;
  }

  /** No less than this must be ejected for the party to join. */
  private leastEjected(party: Party, draft: Draft): number {
    const { members } = draft;
    let weight = 0;
    let freed = roomIn(draft);
    let lightest = Number.POSITIVE_INFINITY;
    for (let at = 0; at < members.length; at++) {
      const own = this.weights[members[at]];
      if (this.isBarred(party, members[at])) {
        weight += own;
        freed++;
      } else if (own < lightest) lightest = own;
    }
    return freed >= party.length ? weight : weight + lightest * (party.length - freed);
  }

  /** Below 1, so that it only breaks ties between weights. */
  private remoteness(party: Party, { members }: Draft): number {
    const { cells, stride } = this.mending.costs;
    let cost = 0;
    for (let at = 0; at < members.length; at++) cost += cells[party[0] * stride + members[at]];
    return cost / (members.length * BARRED + 1);
  }

  /**
   * The few drafts with the least bounds on what the party would eject, least first. Ties go to the nearest, and by lot
   * once that has been tried.
   */
  private likeliestDrafts(party: Party): { index: number; bound: number }[] {
    const { drafts, random } = this.mending;
    const likeliest: { index: number; bound: number }[] = [];
    const wantsNear = this.weights[party[0]] <= WEIGHT_BEFORE_MOVING + 1;
    let worst = Number.POSITIVE_INFINITY;
    for (let turn = 0, first = random.below(drafts.length); turn < drafts.length; turn++) {
      const index = first + turn < drafts.length ? first + turn : first + turn - drafts.length;
      let bound = this.leastEjected(party, drafts[index]);
      if (wantsNear && bound < worst) bound += this.remoteness(party, drafts[index]);
      if (bound >= worst || party.length > drafts[index].seats) continue;
      likeliest.splice(likeliest.findLastIndex((other) => other.bound <= bound) + 1, 0, { index, bound });
      if (likeliest.length > DRAFTS_TRIED) likeliest.pop();
      if (likeliest.length === DRAFTS_TRIED) worst = likeliest[DRAFTS_TRIED - 1].bound;
    }
    return likeliest;
  }

  /** Seats the party where the least weight must be ejected. */
  private insert(party: Party): void {
    const { drafts, rules, random } = this.mending;
    const { weights } = this;
    let best: { index: number; kept: number[] } | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const { index, bound } of this.likeliestDrafts(party)) {
      const draft = drafts[index];
      if (bound >= least) break;
      if (!rules.couldComplete(party, [], draft.seats)) continue;
      const parties = rules
        .partiesAmong(draft.members)
        .filter((other) => !other.some((user) => this.isBarred(party, user)));
      const heaviestFirst = random.shuffle(parties).sort((a, b) => weights[b[0]] * b.length - weights[a[0]] * a.length);
      const kept = this.keepWhoFit(party, heaviestFirst, draft.seats);
      const ejected = this.weightOf(draft.members) + this.weightOf(party) - this.weightOf(kept);
      if (ejected < least) [best, least] = [{ index, kept }, ejected];
    }
    if (!best) {
      this.stand(party);
      return;
    }
    const ejected = without(drafts[best.index].members, best.kept);
    this.seat(best.index, best.kept);
    this.fill(best.index);
    for (const other of rules.partiesAmong(ejected)) {
      const index = this.short.find((short) => this.fits(other, drafts[short]));
      if (index === undefined) this.stand(other);
      else this.seat(index, [...drafts[index].members, ...other]);
    }
  }

  /** Gives a free seat to someone who fits it, which frees a seat that more people may fit. */
  private moveFreeSeat(mayUseBench: boolean): void {
    const { drafts, rules, random, costs } = this.mending;
    const { short } = this;
    if (short.length === 0) return;
    const index = short[random.below(short.length)];
    const draft = drafts[index];
    for (let turn = 0, first = random.below(costs.size); turn < costs.size; turn++) {
      const user = first + turn < costs.size ? first + turn : first + turn - costs.size;
      const from = this.draftOf[user];
      if (
        from === index ||
        from === STANDING ||
        (from === BENCHED && !mayUseBench) ||
        this.isBarred(draft.members, user)
      )
        continue;
      const party = rules.partyOf(user);
      if (!this.fits(party, draft)) continue;
      this.seat(index, [...draft.members, ...party]);
      if (from === BENCHED) return;
      this.seat(from, without(drafts[from].members, party));
      this.fill(from);
      return;
    }
  }
}

/**
 * Fills the drafts within the constraints, or as many of their seats as it can. Whoever is then in none has no seat.
 * The search takes no notice of distance, so the moves that proved needless are then undone.
 */
export function mend(mending: Mending): void {
  const before = mending.drafts.map(({ members }) => members);
  new EjectionSearch(mending).run();
  sendHome(mending.drafts, before, mending.rules);
}
