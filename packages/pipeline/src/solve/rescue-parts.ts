import { type Draft, roomIn, seatedIn } from '@convene/grouping';
import type { Area } from '../plan/areas.ts';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Run } from '../run.ts';

/** A part made of people who have no seat or a short group, and of the groups that might help them. */
export interface RescuePart {
  readonly members: number[];
  readonly drafts: Draft[];
}

const TIMES_USUAL_SIZE = 2;
// Someone is shown this many possible mates besides their neighbours.
const MATES_SOUGHT = 16;
// All searches for such mates in one pass look at about this many pairs, for each user of the run.
const LOOKS_PER_USER = 100;

/** Gathers the parts of one pass. Nobody is in two. */
class Gathering {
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
  ) {
    const { space } = run;
    const { users } = run.problem;
    this.taken = new Uint8Array(space.size);
    this.draftOf = new Array(space.size);
    for (const draft of drafts) for (const user of draft.members) this.draftOf[user] = draft;
    this.limit = TIMES_USUAL_SIZE * run.partUsers;
    this.looksForWidening = LOOKS_PER_USER * users.length;
    this.looks = Math.ceil(this.looksForWidening / (users.length - seatedIn(drafts) || 1));
  }

  /** Those of an area whom another try could help. */
  private casesIn({ members, seated }: Area, floatersToTry: { left: number }): Int32Array {
    const wasSolvedWhole =
      members.length === 1 || (seated.length === members.length && this.run.partCount(members.length) === 1);
    return members.filter((user) => {
      const draft = this.draftOf[user];
      // Then only someone who floats in could change anything, and there are only so many of those.
      if (wasSolvedWhole) return !draft && floatersToTry.left-- > 0;
      return !draft || roomIn(draft) > 0;
    });
  }

  /** Areas that compete for the same floating people are mended together. */
  addAreas(areas: readonly Area[]): void {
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
  private possibleMates(user: number, candidates: Int32Array): number[] {
    const party = this.run.rules.partyOf(user);
    const mates: number[] = [];
    let turn = 0;
    for (; turn < Math.min(this.looks, candidates.length) && mates.length < MATES_SOUGHT; turn++) {
      const other = candidates[(user + this.pass * this.looks + turn) % candidates.length];
      if (!this.taken[other] && this.run.couldMeet(other, party)) mates.push(other);
    }
    if (this.draftOf[user]) this.looksForWidening -= turn;
    return mates;
  }
}

export function gatherRescueParts(
  run: Run,
  graph: NeighbourGraph,
  drafts: readonly Draft[],
  pass: number,
): RescuePart[] {
  const rivals = new Map<unknown, Area[]>();
  for (const area of graph.areas) {
    const key = area.floating.length > 0 ? area.floating : area;
    if (rivals.has(key)) rivals.get(key)?.push(area);
    else rivals.set(key, [area]);
  }
  const gathering = new Gathering(run, graph, drafts, pass);
  for (const areas of rivals.values()) gathering.addAreas(areas);
  return gathering.parts;
}
