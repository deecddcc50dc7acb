import { type Draft, roomIn } from '@convene/grouping';
import type { Area } from '../plan/areas.ts';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Run } from '../run.ts';
import type { Trouble } from './mend-across.ts';

/** Turns positions in a part back into users. */
export function inUsers(drafts: readonly Draft[], members: ArrayLike<number>): Draft[] {
  return drafts.map((draft) => ({ seats: draft.seats, members: draft.members.map((at) => members[at]) }));
}

/** A part made of people who have no sound group, and of the groups that might help them. */
export interface RescuePart {
  readonly members: number[];
  readonly drafts: Draft[];
}

const TIMES_USUAL_SIZE = 2;
// Someone is shown this many possible mates besides their neighbours.
const MATES_SOUGHT = 16;
// All searches for such mates in one pass look at about this many pairs, for each user of the run.
const LOOKS_PER_USER = 100;

const MATES_IN_TURN = 4;
/** In the first pass one part sees to about this many free seats. Later, troubles that cancel out must come to share one. */
const SEATS_IN_PART = 8;

/** Sorts troubles into sets that each have about as many people standing as seats free. */
function inBalance(troubles: readonly Trouble[], seats: number): Trouble[][] {
  const sets: Trouble[][] = [[]];
  let [free, standing] = [0, 0];
  for (const trouble of troubles) {
    if (free >= seats && (free === standing || free >= 2 * seats)) {
      sets.push([]);
      [free, standing] = [0, 0];
    }
    sets[sets.length - 1].push(trouble);
    free += trouble.freeSeats;
    standing += trouble.standing.length;
  }
  return sets;
}

/** Gathers the parts of one pass. Nobody is in two. */
export class Gathering {
  readonly parts: RescuePart[] = [];
  private part: RescuePart = { members: [], drafts: [] };
  private readonly taken: Uint8Array;
  private readonly draftOf: (Draft | undefined)[];
  /** A part takes no more cases once it is this large, and stops at half as much again. */
  private readonly limit: number;
  /** The most candidates that one search looks at. */
  private readonly looks: number;
  private looksForWidening: number;

  constructor(
    private readonly run: Run,
    private readonly graph: NeighbourGraph,
    drafts: readonly Draft[],
    private readonly pass: number,
    /** About how many people will need mates. */
    seekers: number,
  ) {
    const { space } = run;
    const { users } = run.problem;
    this.taken = new Uint8Array(space.size);
    this.draftOf = new Array(space.size);
    for (const draft of drafts) for (const user of draft.members) this.draftOf[user] = draft;
    this.limit = TIMES_USUAL_SIZE * run.partUsers;
    this.looksForWidening = LOOKS_PER_USER * users.length;
    this.looks = Math.ceil(this.looksForWidening / (seekers || 1));
  }

  /** Those of an area whom another try could help. */
  private casesIn({ members, seated, tables }: Area, floatersToTry: { left: number }): Int32Array {
    const wasSolvedWhole =
      members.length === 1 || (seated.length === members.length && this.run.partCount(members.length) === 1);
    return members.filter((user) => {
      const draft = this.draftOf[user];
      // Then only someone who floats in could change anything, and there are only so many of those.
      if (wasSolvedWhole) return !draft && floatersToTry.left-- > 0;
      return !draft || (roomIn(draft) > 0 && !tables);
    });
  }

  /** The free seats and the unseated of one area's parts, with the groups of people whom they could sit with. */
  addTroubles({ members, seated }: Area, troubles: readonly Trouble[]): void {
    const isWhole = members.length <= 1.5 * this.limit;
    // Each part takes its own troubles first, so that no other part takes them as mates.
    const cores = (
      isWhole
        ? [troubles]
        : inBalance(this.pass % 2 === 0 ? troubles : troubles.toReversed(), SEATS_IN_PART * (1 + 2 * this.pass))
    ).map((own) => {
      const short = own.flatMap((trouble) => trouble.short);
      const seekers = [...own.flatMap(({ standing }) => standing), ...short.flatMap((draft) => draft.members)];
      this.part = { members: [], drafts: short.filter((draft) => draft.members.length === 0) };
      this.add(seekers);
      return this.part;
    });
    // Whoever waits may be just whom a group lacks.
    const waiting = members.filter((user) => seated.length < members.length && !this.draftOf[user]);
    for (const core of cores) {
      this.part = core;
      const seekers = isWhole ? [] : [...core.members];
      if (isWhole) this.add(members);
      // In turns, so that those who have few possible mates get them all.
      for (let wanted = seekers; wanted.length > 0 && core.members.length < this.limit; ) {
        wanted = wanted.filter((user) => {
          const mates = this.possibleMates(user, members, MATES_IN_TURN);
          if (core.members.length < this.limit)
            this.add([...mates, ...this.possibleMates(user, waiting, MATES_IN_TURN)]);
          return mates.length === MATES_IN_TURN;
        });
      }
      this.widen();
      this.close();
    }
  }

  /** Those with no seat or a short group in some areas, which are repaired together. */
  addUnseated(areas: readonly Area[]): void {
    const floatersToTry = { left: MATES_SOUGHT * areas[0].floating.length };
    const cases = areas.flatMap((area) => Array.from(this.casesIn(area, floatersToTry), (user) => ({ user, area })));
    if (cases.length === 0) return;
    if (areas.reduce((users, { members }) => users + members.length, 0) <= 1.5 * this.limit) {
      for (const { members } of areas) this.add(members);
    } else {
      // Each pass goes the other way, so that parts end in other places.
      for (const { user, area } of this.pass % 2 === 0 ? cases : cases.reverse()) {
        if (this.part.members.length >= this.limit) this.close();
        const sought = this.draftOf[user] ? [] : [area.floating, area.members];
        this.add([
          user,
          ...sought.flatMap((among) => this.possibleMates(user, among)),
          ...this.graph.neighboursOf(user),
        ]);
      }
      this.widen();
    }
    this.close();
  }

  /** Fills the part with ring after ring of groups, along which a free seat can travel to whoever needs it. */
  private widen(): void {
    const { members } = this.part;
    const { areas, areaOf } = this.graph;
    for (
      let at = 0;
      at < members.length && members.length < this.limit && this.looksForWidening > 0;
      at += this.run.groupSize
    ) {
      this.add(this.possibleMates(members[at], areas[areaOf[members[at]]].members));
    }
  }

  /** Adds some users, each with their group or party. */
  private add(users: Iterable<number>): void {
    const { members, drafts } = this.part;
    for (const user of users) {
      if (this.taken[user] || members.length >= 1.5 * this.limit) continue;
      const draft = this.draftOf[user];
      if (draft) drafts.push(draft);
      for (const member of draft?.members ?? this.run.rules.partyOf(user)) {
        this.taken[member] = 1;
        members.push(member);
      }
    }
  }

  private close(): void {
    if (this.part.members.length > 1) this.parts.push(this.part);
    this.part = { members: [], drafts: [] };
  }

  /** The first few free candidates with whom the user could sit, from a place that depends on the user and the pass. */
  private possibleMates(user: number, candidates: Int32Array, sought = MATES_SOUGHT): number[] {
    const party = this.run.rules.partyOf(user);
    const mates: number[] = [];
    let turn = 0;
    for (; turn < Math.min(this.looks, candidates.length) && mates.length < sought; turn++) {
      const other = candidates[(user + this.pass * this.looks + turn) % candidates.length];
      if (!this.taken[other] && this.run.couldMeet(other, party, this.draftOf[user] !== undefined)) mates.push(other);
    }
    if (this.draftOf[user]) this.looksForWidening -= turn;
    return mates;
  }
}
